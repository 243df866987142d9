import type { Bounds } from '@ringleader/core';

/** The type of a setting's value: how it is spelt in a flag, a link or a field, and which values are sound. */
export interface Kind<Value = unknown> {
  /** What the text spells, whether or not that is sound. */
  read(text: string): unknown;
  write(value: Value): string;
  /** Such as `must be true or false`. Upper limits catch slips of the finger, so they bind only what was `typed`. */
  fault(value: unknown, typed?: boolean): string | undefined;
  /** Of a whole number. */
  readonly range?: { readonly least: number; readonly most: number };
  /** Of one word among several. */
  readonly choices?: readonly string[];
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function firstFault(kind: Kind, values: readonly unknown[], typed?: boolean): string | undefined {
  return values.map((value) => kind.fault(value, typed)).find(Boolean);
}

/** Its flag takes no value. */
export const yesOrNo: Kind<boolean> = {
  read: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  write: String,
  fault: (value) => (typeof value === 'boolean' ? undefined : 'must be true or false'),
};

export const anyText: Kind<string> = {
  read: String,
  write: String,
  fault: (value) => (typeof value === 'string' ? undefined : 'must be text'),
};

/** Also spelt as 1_000 or 1e3. */
export function wholeNumber(least = 1, most = Number.MAX_SAFE_INTEGER): Kind<number> {
  return {
    range: { least, most },
    read: (text) => (/^\s*\d+(_\d{3})*(e\d+)?\s*$/i.test(text) ? Number(text.replaceAll('_', '')) : NaN),
    write: String,
    fault(value, typed) {
      const isCapped = typed === true && most < Number.MAX_SAFE_INTEGER;
      if (Number.isSafeInteger(value) && Number(value) >= least && !(isCapped && Number(value) > most)) return;
      return `must be a whole number${isCapped ? ` from ${least} to ${most}` : `, at least ${least}`}`;
    },
  };
}

/** In any letter case. */
export function oneOf<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return {
    choices,
    read: (text) => choices.find((choice) => choice.toLowerCase() === text.trim().toLowerCase()) ?? text,
    write: String,
    fault: (value) => (choices.includes(value as Choice) ? undefined : `must be one of ${choices.join(', ')}`),
  };
}

/** A value of the first kind or, failing that, of the second. */
export function either<A, B>(first: Kind<A>, second: Kind<B>, misspelt: string): Kind<A | B> {
  const isFirst = (value: unknown): value is A => first.fault(value) === undefined;
  return {
    read: (text) => (isFirst(first.read(text)) ? first : second).read(text),
    write: (value) => (isFirst(value) ? first.write(value) : second.write(value)),
    fault: (value) => (isFirst(value) || second.fault(value) === undefined ? undefined : misspelt),
  };
}

/** Spelt with commas. */
export function listOf<Item>(item: Kind<Item>): Kind<readonly Item[]> {
  return {
    read: (text) => text.split(',').map((each) => item.read(each)),
    write: (items) => items.map((each) => item.write(each)).join(),
    fault: (value, typed) => (Array.isArray(value) ? firstFault(item, value, typed) : 'must be a list'),
  };
}

/** Spelt as `m,M`. */
export function boundsOf(end: Kind<number>): Kind<Bounds> {
  const misspelt = 'must be m,M with m ≤ M, such as 4,7';
  return {
    read(text) {
      const ends = text.split(',').map((each) => end.read(each));
      return ends.length === 2 ? { min: ends[0], max: ends[1] } : text;
    },
    write: ({ min, max }) => `${min},${max}`,
    fault(value, typed) {
      if (!isObject(value)) return misspelt;
      const isReversed = typed === true && Number(value.min) > Number(value.max);
      return firstFault(end, [value.min, value.max], typed) ?? (isReversed ? misspelt : undefined);
    },
  };
}

/** Values by name. Each has a flag, a part of a link or a field to itself, so `read` is of one of them. */
export function byName<Item>(item: Kind<Item>): Kind<Readonly<Record<string, Item>>> {
  return {
    read: (text) => item.read(text),
    write: (values) => JSON.stringify(values),
    fault: (value, typed) =>
      isObject(value) && !Array.isArray(value) ? firstFault(item, Object.values(value), typed) : 'must be by name',
  };
}

export const kinds = { yesOrNo, anyText, wholeNumber, oneOf, either, listOf, boundsOf, byName };
