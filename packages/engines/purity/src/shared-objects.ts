// A search takes steps on copies, and a copy of an object that the module holds is no longer that object. So the copy
// is frozen, as a mark, and the object itself is put back in its place for each step.
//
// With `const PING = {}` in the module, one step sends PING and the next asks `message === PING`. Given a copy, that
// would be false in the search and in the fresh module alike, and nothing would show. With PING put back it is true in
// the search, as in a real run, and false in the fresh module.
import { freezeDeeply, objectsIn } from '@ringleader/model';

/** A module has a few constants. Only one that caches objects without end has more, and they would fill the memory. */
const MOST_KEPT = 10_000;

/** Works in place, as far as the value is not frozen. */
function replaceParts(value: unknown, replace: (part: object) => object | undefined): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const replaced = replace(value);
  if (replaced) return replaced;
  let result = value;
  for (const [key, part] of Object.entries(value)) {
    const next = replaceParts(part, replace);
    if (next === part) continue;
    if (Object.isFrozen(result)) result = Object.assign(Array.isArray(value) ? [] : {}, value);
    Reflect.set(result, key, next);
  }
  return result === value ? value : Object.freeze(result);
}

/** The objects that outlive a step which was given copies alone. */
export class SharedObjects {
  private readonly seen = new WeakSet<object>();
  private readonly byText = new Map<string, object>();
  /** Those that the step under way was given, with what they held. */
  private lent = new Map<object, string>();

  /** What the module's variables hold is known at once. Anything else is known when a second step shows it. */
  constructor(variables: readonly unknown[]) {
    const open = [...variables];
    while (open.length > 0) {
      const value = open.pop();
      if (typeof value !== 'object' || value === null || this.seen.has(value) || ArrayBuffer.isView(value)) continue;
      this.seen.add(value);
      for (const { value: part } of Object.values(Object.getOwnPropertyDescriptors(value))) open.push(part);
    }
  }

  /** Before a step. */
  putBack<Given>(given: Given): Given {
    if (this.byText.size === 0) return given;
    this.lent = new Map();
    return replaceParts(given, (part) => {
      const text = Object.isFrozen(part) ? JSON.stringify(part) : '';
      const shared = this.byText.get(text);
      if (shared) this.lent.set(shared, text);
      return shared;
    }) as Given;
  }

  /** Whether the step has changed one of them. */
  get wereChanged(): boolean {
    return [...this.lent].some(([shared, text]) => JSON.stringify(shared) !== text);
  }

  /** After a step. Returns the state, with a marked copy in place of each. */
  mark(state: unknown, sent: readonly unknown[]): unknown {
    const parts = objectsIn([state, sent]);
    const shared = new Set(parts.filter((part) => this.seen.has(part)));
    for (const part of parts) this.seen.add(part);
    if (shared.size === 0) return state;
    for (const part of shared) if (this.byText.size < MOST_KEPT) this.byText.set(JSON.stringify(part), part);
    return replaceParts(state, (part) => (shared.has(part) ? freezeDeeply(structuredClone(part)) : undefined));
  }
}
