import { fieldsOf, isRecord, rankOfLabel, showMessage, showValue, tagOf } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import type { NumberedMessage } from '@ringleader/simulator';

/** A message or a notice as it is drawn. */
export interface Token {
  /** Its values without their names, such as `3,1`. */
  readonly brief: string;
  readonly full: string;
  /** The names left out of `brief`, such as `label, count`. */
  readonly fields: string;
  /** Of the first label in it, whose colour it takes. */
  readonly rank?: number;
  readonly notice?: true;
}

/** The first item of a list, a set or the like. Any other value is its own. */
function firstIn(value: unknown): unknown {
  const tag = tagOf(value);
  const items = tag ? (value as Record<string, unknown>)[tag] : value;
  return Array.isArray(items) ? items[0] : items;
}

/** `drawnRing` is the same ring with the names that are drawn. */
export function tokenOf(message: unknown, ring: Ring, drawnRing: Ring): Token {
  const entries = fieldsOf(message);
  const tuple = isRecord(message) && Array.isArray(message.$tuple) ? (message.$tuple as unknown[]) : undefined;
  const values = entries?.map(([, value]) => value) ?? tuple ?? [message];
  const rank = values.map((value) => rankOfLabel(firstIn(value), ring)).find((found) => found !== undefined);
  const separator = (index: number): string => (index === 0 ? '' : typeof values[index - 1] === 'string' ? ' ' : ',');
  return {
    brief: values.map((value, index) => separator(index) + showValue(value, drawnRing)).join(''),
    full: showMessage(message, ring),
    fields: entries?.map(([name]) => name).join(', ') ?? '',
    rank,
  };
}

/** The same for what may be a notice. */
export function tokenOnLink({ id, message, notice }: NumberedMessage, ring: Ring, drawnRing: Ring): Token {
  if (!notice) return tokenOf(message, ring, drawnRing);
  const full = `notice that p${id} (label ${showValue(message, ring)}) has crashed`;
  return { brief: `†${showValue(message, drawnRing)}`, full, fields: '', notice };
}

/** Says how to read the tokens, if all have the same several fields. */
export function explainTokens(all: readonly Token[]): string[] {
  const tokens = all.filter(({ notice }) => !notice);
  const fields = tokens.at(0)?.fields ?? '';
  return fields.includes(',') && tokens.every((token) => token.fields === fields)
    ? [`Each message shows its ${fields.replace(/, (?=[^,]*$)/, ' and ')}.`]
    : [];
}
