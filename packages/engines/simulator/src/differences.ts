import { isRecord, tagOf } from '@ringleader/model';
import { applyChanges, plainCopy, type Change, type StatePath } from './changes.js';

/** Below this depth a value is replaced whole, so that a chain that shifts along is one change and not one for each link. */
const DEEPEST = 6;
/** A list or a text of up to this length is easier to read whole. */
const SHORT = { list: 4, text: 32 };
/** The most items that a queue or a window is expected to drop in one step. */
const MOST_SLIDE = 8;

const fieldOf = (record: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** How many items of `before`, counted from `offset`, are the first of `after`. All the time goes into this loop. */
function commonStart(before: readonly unknown[], after: readonly unknown[], offset = 0): number {
  const most = Math.min(before.length - offset, after.length);
  let count = 0;
  for (;;) {
    while (count < most && before[offset + count] === after[count]) count++;
    if (count === most || !same(before[offset + count], after[count])) return count;
    count++;
  }
}

function commonEnd(before: readonly unknown[], after: readonly unknown[], most: number): number {
  let count = 0;
  while (count < most && same(before.at(-1 - count), after.at(-1 - count))) count++;
  return count;
}

function same(before: unknown, after: unknown): boolean {
  if (before === after) return true;
  if (Array.isArray(before)) {
    return Array.isArray(after) && before.length === after.length && commonStart(before, after) === before.length;
  }
  if (!isRecord(before) || !isRecord(after)) return false;
  for (const key in before) if (!same(before[key], fieldOf(after, key))) return false;
  for (const key in after) if (after[key] !== undefined && !Object.hasOwn(before, key)) return false;
  return true;
}

function replacement(from: unknown, after: unknown, path: StatePath): Change[] {
  const to = plainCopy(after);
  return same(from, to) ? [] : [{ path, ...(from !== undefined && { from }), ...(to !== undefined && { to }) }];
}

/** The change that takes `removed` out of a list at `at`, and the one that puts `added` there. */
function splice(path: StatePath, removed: unknown[], added: unknown[], at?: number): Change[] {
  const place = at === undefined ? {} : { at };
  return [
    ...(removed.length > 0 ? [{ path, removed, ...place }] : []),
    ...(added.length > 0 ? [{ path, added: added.map((item) => plainCopy(item) ?? null), ...place }] : []),
  ];
}

/** A queue or a window drops its oldest items and takes new ones. */
function slide(before: unknown[], after: unknown[], path: StatePath, mostItems: number): Change[] | undefined {
  for (let dropped = 1; dropped <= MOST_SLIDE && dropped < before.length; dropped++) {
    const kept = before.length - dropped;
    if (dropped + after.length - kept > mostItems || commonStart(before, after, dropped) < kept) continue;
    return [...splice(path, before.slice(0, dropped), [], 0), ...splice(path, [], after.slice(kept))];
  }
  return undefined;
}

function listDifferences(before: unknown[], after: unknown[], path: StatePath): Change[] {
  const head = commonStart(before, after);
  if (head === before.length) return splice(path, [], after.slice(head));
  const tail = commonEnd(before, after, Math.min(before.length, after.length) - head);
  const [removed, added] = [before, after].map((list) => list.slice(head, list.length - tail));
  const isShort = Math.max(before.length, after.length) <= SHORT.list;
  const slid = isShort ? undefined : slide(before, after, path, (removed.length + added.length) / 2);
  if (slid) return slid;
  if (removed.length === added.length) {
    const places = removed.flatMap((item, index) => (same(item, added[index]) ? [] : head + index));
    const isNested = typeof removed[0] === 'object' && removed[0] !== null;
    if (isNested || (!isShort && places.length <= Math.max(2, removed.length / 4))) {
      return places.flatMap((place) => differences(before[place], after[place] ?? null, [...path, place]));
    }
  }
  if (isShort || head + tail === 0) return replacement(before, after, path);
  return splice(path, removed, added, tail > 0 ? head : undefined);
}

function recordDifferences(before: Record<string, unknown>, after: Record<string, unknown>, path: StatePath): Change[] {
  const changes: Change[] = [];
  function compare(key: string, was: unknown, is: unknown): void {
    if (was !== is) for (const change of differences(was, is, [...path, key])) changes.push(change);
  }
  for (const key in before) compare(key, before[key], fieldOf(after, key));
  for (const key in after) if (!Object.hasOwn(before, key)) compare(key, undefined, after[key]);
  return changes;
}

/** A set is not a record with other fields, and a constant such as `Infinity` has no parts. */
function areAlike(before: Record<string, unknown>, after: Record<string, unknown>): boolean {
  const tag = tagOf(before);
  return tag === tagOf(after) && tag !== '$is' && tag !== '$same' && before.$class === after.$class;
}

/** The changes that turn `before`, which is plain data, into `after`. They share nothing with `after`. */
export function differences(before: unknown, after: unknown, path: StatePath = []): Change[] {
  if (path.length < DEEPEST) {
    if (Array.isArray(before) && Array.isArray(after)) return listDifferences(before, after, path);
    if (isRecord(before) && isRecord(after) && areAlike(before, after)) return recordDifferences(before, after, path);
  }
  if (typeof before === 'string' && typeof after === 'string' && before.length > SHORT.text) {
    if (after.length > before.length && after.startsWith(before)) return [{ path, added: after.slice(before.length) }];
  }
  return same(before, after) ? [] : replacement(before, after, path);
}

/**
 * Finds what steps change. States change in place, so it keeps a copy of each, and brings that up to date with the changes
 * alone. A step then costs one reading of its state, and copies only what is new.
 */
export class StateWatcher {
  private readonly copies = new Map<number, unknown>();

  /** To be called before a step whose changes are wanted. */
  remember(process: number, state: unknown): void {
    if (!this.copies.has(process)) this.copies.set(process, plainCopy(state));
  }

  /** To be called before any other step. */
  forget(process: number): void {
    this.copies.delete(process);
  }

  changesTo(process: number, state: unknown): Change[] {
    const copy = this.copies.get(process);
    const changes = differences(copy, state);
    if (changes.length > 0) this.copies.set(process, applyChanges(copy, changes));
    return changes;
  }
}
