import { InputError } from '@ringleader/core';
import { isRecord, isTagKey, tagOf } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { applyChanges, type StatePath, type Step } from '@ringleader/simulator';
import { escapeControls } from '@ringleader/text';
import { showPath } from '@ringleader/traces';

/** A part of the processes' states that a diagram follows. */
export interface Field {
  /** As narration writes it, such as `runs[0].mode`. */
  readonly name: string;
  readonly path: StatePath;
}

const MOST_FIELDS = 8;
const MOST_LISTED = 30;
const DEEPEST_LISTED = 3;

/** A set or the like is followed only as a whole. */
const partsOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null && !tagOf(value)
    ? Object.entries(value).filter(([key]) => !isTagKey(key))
    : [];

/** Where the part with that name is, in a value that lies at `path`. The whole is `state`, unless a field is. */
function locate(name: string, value: unknown, path: StatePath, ring: Ring): StatePath | undefined {
  const here = showPath(path, ring);
  const mayHoldIt = path.length === 0 || name.startsWith(`${here}.`) || name.startsWith(`${here}[`);
  for (const [key, part] of mayHoldIt ? partsOf(value) : []) {
    const found = locate(name, part, [...path, key], ring);
    if (found) return found;
  }
  return here === name ? path : undefined;
}

/** The paths of a value and of its fields. The plain items of a list are not worth naming. */
function pathsIn(value: unknown, path: StatePath): StatePath[] {
  const parts = partsOf(path.length < DEEPEST_LISTED ? value : null).slice(0, MOST_LISTED + 1);
  const named = parts.filter(([, part]) => isRecord(value) || (typeof part === 'object' && part !== null));
  return [
    ...(path.length === 0 && isRecord(value) && !tagOf(value) ? [] : [path]),
    ...named.flatMap(([key, part]) => pathsIn(part, [...path, key])),
  ];
}

/** Looks for fields by name, in every state of a run. A field may be there only late, and only at one process. */
export class FieldFinder {
  private readonly missing: Set<string>;
  private readonly paths = new Map<string, StatePath>();
  private readonly states = new Map<number, unknown>();
  /** The depth of each field that has been seen, by name. */
  private readonly seen = new Map<string, number>();

  constructor(
    private readonly names: readonly string[],
    private readonly ring: Ring,
  ) {
    this.missing = new Set(names);
    if (this.missing.size > MOST_FIELDS) throw new InputError(`a diagram shows at most ${MOST_FIELDS} fields`);
  }

  isLooking(): boolean {
    return this.missing.size > 0;
  }

  take({ move: { process }, changes }: Step): void {
    const { missing, states, seen, ring } = this;
    if (!this.isLooking() || !changes) return;
    const state = applyChanges(states.get(process), changes);
    states.set(process, state);
    for (const name of missing) {
      const path = locate(name, state, [], ring);
      if (path && missing.delete(name)) this.paths.set(name, path);
    }
    for (const change of changes) {
      if (!('to' in change) || (change.path.length > 1 && seen.size > MOST_LISTED)) continue;
      for (const path of pathsIn(change.to, change.path)) seen.set(showPath(path, ring), path.length);
    }
  }

  /** To be called after the last step. It refuses a name that no state had. */
  fields(): Field[] {
    return [...new Set(this.names)].map((name) => ({ name, path: this.paths.get(name) ?? this.refuse(name) }));
  }

  private refuse(name: string): never {
    if (this.states.size === 0) {
      throw new InputError('no field can be shown, because this run was recorded without its states; record it again');
    }
    const names = [...this.seen].sort((a, b) => a[1] - b[1]).map(([each]) => each);
    const list = names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');
    throw new InputError(
      `no state has the field "${escapeControls(name)}"; ${list ? `the fields are ${list}` : 'they have none'}`,
    );
  }
}
