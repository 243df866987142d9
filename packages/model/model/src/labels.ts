import type { Label } from '@ringleader/core';
import type { Ring } from '@ringleader/ring';

/**
 * A simulated process's label is this plus its rank. That is still a small integer to the JavaScript engine, and far
 * from any counter, so the labels inside any message or state can be found and shown as the user wrote them.
 */
export const LABEL_BASE = 1_000_000_000;

export function simulatedLabels(ring: Ring): Label[] {
  return ring.ranks.map((rank) => LABEL_BASE + rank);
}

/** The label as written, if the value is one of the ring's simulated labels. */
export function labelName(value: unknown, { names }: Ring): string | undefined {
  return typeof value === 'number' && value >= LABEL_BASE ? names.at(value - LABEL_BASE) : undefined;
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
