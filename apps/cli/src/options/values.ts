import { kinds, type Kind } from '@ringleader/model';
import { InvalidArgumentError } from 'commander';

export function parserOf<Value>(kind: Kind<Value>): (text: string) => Value {
  return (text) => {
    const value = kind.read(text);
    const fault = kind.fault(value, true);
    if (fault === undefined) return value as Value;
    throw new InvalidArgumentError(kind.choices ? `Choose from ${kind.choices.join(', ')}.` : `It ${fault}.`);
  };
}

export function wholeNumber(least?: number, most?: number): (text: string) => number {
  return parserOf(kinds.wholeNumber(least, most));
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return parserOf(kinds.oneOf(choices));
}

export function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0.');
}

export function listOf<Item>(parse: (text: string) => Item): (text: string) => Item[] {
  return (text) => text.split(',').map((item) => parse(item.trim()));
}
