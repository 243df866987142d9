import { relax } from './strict.js';

export const isPlainLeaf = (value: unknown): boolean =>
  typeof value === 'number'
    ? Number.isFinite(value)
    : typeof value === 'string' || typeof value === 'boolean' || value === null;

function isPlainContainer(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === Array.prototype || prototype === null;
}

// The large parts of messages that have been checked and frozen all through. Being frozen is no proof of that, since
// `Object.freeze` is shallow. Small parts are quicker to check again than to remember.
const sealed = new WeakSet<object>();
/** A part with fewer values is as quick to go through again as to look up. */
const WORTH_REMEMBERING = 32;

export interface Plainness {
  /** Called unless the value is a tree which JSON would keep whole. */
  readonly onNotPlain: () => never;
  /** An object cannot be in two places even if it is frozen, where only `===` would tell it from two copies. */
  readonly isExact?: boolean;
}

/** One walk through a state or a message. */
class Walk {
  values = 0;
  private seen: Set<object> | undefined = undefined;

  constructor(
    private readonly plainness: Plainness,
    private readonly freeze: boolean,
  ) {}

  visit(value: unknown): void {
    const before = this.values++;
    if (isPlainLeaf(value)) return;
    if (!isPlainContainer(value) && !relax(value)) return this.plainness.onNotPlain();
    const frozen = Object.isFrozen(value);
    if (before > 0 && (!frozen || this.plainness.isExact)) {
      // A copy made through JSON would no longer share it, and so would behave differently.
      if (this.seen?.has(value)) this.plainness.onNotPlain();
      (this.seen ??= new Set()).add(value);
    }
    if (frozen && sealed.has(value)) return;
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        if (isPlainLeaf(value[index])) this.values++;
        else this.visit(value[index]);
      }
    } else for (const field in value) if (value[field] !== undefined) this.visit(value[field]);
    if (this.freeze && !frozen) Object.freeze(value);
    if (this.freeze && this.values - before > WORTH_REMEMBERING) sealed.add(value);
  }
}

/** The number of fields in a record that has only plain leaves, as most states have. Otherwise 0. */
function countFlatFields(state: unknown): number {
  // Reading `constructor` takes a fraction of the time of asking for the prototype.
  if (typeof state !== 'object' || state?.constructor !== Object) return 0;
  let fields = 0;
  for (const field in state) {
    if (!isPlainLeaf((state as Record<string, unknown>)[field])) return 0;
    fields++;
  }
  return fields;
}

/** Tests that a state is plain data. Returns the number of values that it looked at. */
export function checkState(state: unknown, plainness: Plainness): number {
  const fields = countFlatFields(state);
  if (fields > 0) return fields;
  const walk = new Walk(plainness, false);
  walk.visit(state);
  return walk.values;
}

/** Tests that a message is plain data, and freezes it all through. */
export function sealMessage(message: unknown, plainness: Plainness): void {
  if (countFlatFields(message) > 0) Object.freeze(message);
  else new Walk(plainness, true).visit(message);
}
