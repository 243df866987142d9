import { InputError, type Algorithm, type Label } from '@ringleader/core';
import { quoteLabel, type Ring } from '@ringleader/ring';

/**
 * A simulated process's label is this plus its rank. That is still a small integer to the JavaScript engine, and far
 * from any counter, so the labels inside any message or state can be found and shown as the user wrote them.
 */
export const LABEL_BASE = 1_000_000_000;

/** The ring as an algorithm has it. For a `numeric` one, it throws an `InputError` unless the labels are whole numbers. */
export function ringFor({ name, numeric = false }: Pick<Algorithm, 'name' | 'numeric'>, ring: Ring): Ring {
  if (numeric === (ring.numeric ?? false)) return ring;
  const { ranks, names } = ring;
  if (!numeric) return { ranks, names };
  const isWhole = (text: string): boolean => /^\+?\d+(\.0+)?$/.test(text) && Number.isSafeInteger(Number(text));
  const refusal = (why: string): InputError => new InputError(`${name} is numeric, so its labels must be ${why}`);
  const stray = names.find((text) => !isWhole(text));
  if (stray !== undefined) throw refusal(`whole numbers from 0 to 2^53 − 1, and ${quoteLabel(stray)} is not`);
  if (names.some((text, rank) => rank > 0 && Number(text) <= Number(names[rank - 1])))
    throw refusal('read as numbers, not as text');
  return { ranks, names, numeric };
}

/** What the processes get for their labels. */
export function simulatedLabels({ ranks, names, numeric }: Ring): Label[] {
  return numeric ? ranks.map((rank) => Number(names[rank])) : ranks.map((rank) => LABEL_BASE + rank);
}

/** The rank of a value that is one of those labels. On a numeric ring, a count that equals one is taken for it. */
export function rankOfLabel(value: unknown, ring: Ring): number | undefined {
  if (!Number.isInteger(value)) return undefined;
  const rank = ring.numeric ? ring.names.findIndex((name) => Number(name) === value) : Number(value) - LABEL_BASE;
  return rank >= 0 && rank < ring.names.length ? rank : undefined;
}

/** The label as written, if the value stands in for one. The labels of a numeric ring stand for themselves. */
export function labelName(value: unknown, { names, numeric }: Ring): string | undefined {
  return typeof value === 'number' && value >= LABEL_BASE && !numeric ? names.at(value - LABEL_BASE) : undefined;
}

/** Replaces each label that an algorithm has put into a text. */
export function replaceLabels(text: string, ring: Ring, write: (name: string) => string): string {
  return text.replace(/\b\d{10}\b/g, (digits) => {
    const name = labelName(Number(digits), ring);
    return name === undefined ? digits : write(name);
  });
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A copy of plain data in which each label, as a value or as a key, is the text that the user wrote. */
export function withLabelNames(value: unknown, ring: Ring): unknown {
  if (Array.isArray(value)) return value.map((item) => withLabelNames(item, ring));
  if (typeof value === 'string') return replaceLabels(value, ring, String);
  if (!isRecord(value)) return labelName(value, ring) ?? value;
  return Object.fromEntries(Object.entries(value).map((entry) => withLabelNames(entry, ring) as [string, unknown]));
}
