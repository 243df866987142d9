import { InputError } from '@ringleader/core';
import { isRecord } from '@ringleader/model';

/** The fields and positions that lead to a part of a state. It is empty for the whole state. */
export type StatePath = readonly (string | number)[];

/** A list or a text. */
export type Sequence = readonly unknown[] | string;

/**
 * One difference between a process's states before and after a step. A value is replaced, where a missing `from` or `to`
 * means that the field was or is absent. Or items are added or removed: at a position, or else at the end.
 */
export type Change =
  | { readonly path: StatePath; readonly from?: unknown; readonly to?: unknown }
  | { readonly path: StatePath; readonly added: Sequence; readonly at?: number }
  | { readonly path: StatePath; readonly removed: Sequence; readonly at?: number };

const isPlainLeaf = (value: unknown): boolean =>
  Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean' || (value ?? null) === null;

function inWordsUnlessPlain(_: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  const kind = Object.prototype.toString.call(value);
  return isPlainLeaf(value) || kind === '[object Object]' || kind === '[object Array]' ? value : kind;
}

/** A copy that shares nothing and is plain data, even of a state that breaks that rule and so ends in a crash. */
export function plainCopy(value: unknown): unknown {
  if (isPlainLeaf(value)) return value;
  try {
    return JSON.parse(JSON.stringify(value, inWordsUnlessPlain));
  } catch {
    return '[not plain data]';
  }
}

const misfit = (): InputError => new InputError('a change in the steps does not fit the state that it changes');

function changed(value: unknown, change: Change): unknown {
  if (!('added' in change) && !('removed' in change)) return plainCopy(change.to);
  const [added, removed] = 'added' in change ? [change.added, 0] : ['', change.removed.length];
  if (typeof value !== 'string' && !Array.isArray(value)) throw misfit();
  const at = change.at ?? value.length - removed;
  if (at < 0 || at + removed > value.length) throw misfit();
  if (typeof value === 'string') return value.slice(0, at) + String(added) + value.slice(at + removed);
  const rest: unknown[] = value.splice(at).slice(removed);
  for (const item of added) value.push(plainCopy(item));
  for (const item of rest) value.push(item);
  return value;
}

function changedBelow(value: unknown, change: Change, depth: number): unknown {
  const key = change.path.at(depth);
  if (key === undefined) return changed(value, change);
  if (!(Array.isArray(value) ? typeof key === 'number' && key < value.length : isRecord(value))) throw misfit();
  const parts = value as Record<string | number, unknown>;
  // A path may come from a file, and must not lead into a prototype.
  const isOwn = Object.hasOwn(parts, key);
  const part = changedBelow(isOwn ? parts[key] : undefined, change, depth + 1);
  if (part === undefined) Reflect.deleteProperty(parts, key);
  else if (isOwn) parts[key] = part;
  else Object.defineProperty(parts, key, { value: part, writable: true, enumerable: true, configurable: true });
  return value;
}

/** The state after a step, from the one before it, which is changed in place. There is none before a start. */
export function applyChanges(state: unknown, changes: readonly Change[] = []): unknown {
  return changes.reduce((before, change) => changedBelow(before, change, 0), state);
}
