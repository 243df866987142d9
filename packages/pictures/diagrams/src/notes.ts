import { isStep, showPart, showValue } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { applyChanges, type Change, type StatePath, type Step } from '@ringleader/simulator';
import { showAmendment } from '@ringleader/traces';
import type { Field } from './fields.js';
import type { Moment } from './outline.js';

/** What is written over a process's line: the coins of a step, or the news of a field. */
export interface Note {
  /** The field's name, or undefined for coins. */
  readonly field?: string;
  /** Undefined for the value that a field has when the window opens. */
  readonly at?: Moment;
  readonly brief: string;
  readonly full: string;
}

/** Roughly the characters of a long value that are written. Its tooltip has more. */
const BRIEF = 12;

const leadsTo = (start: StatePath, path: StatePath): boolean =>
  start.length <= path.length && start.every((key, depth) => String(key) === String(path[depth]));

function valueAt(state: unknown, path: StatePath): unknown {
  const partOf = (value: unknown, key: string | number): unknown =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
  return path.reduce(partOf, state);
}

/** Takes the notes of one process, from its steps in order. */
export class NoteTaker {
  private state: unknown = undefined;
  private taken: Note[] | undefined = undefined;

  /** `drawnRing` is the same ring with the names that are drawn. */
  constructor(
    private readonly fields: readonly Field[],
    private readonly ring: Ring,
    private readonly drawnRing: Ring,
  ) {}

  get notes(): Note[] {
    const known = (): Field[] => this.fields.filter(({ path }) => valueAt(this.state, path) !== undefined);
    return (this.taken ??= known().map((field) => this.valueOf(field)));
  }

  /** A step before the window. */
  pass({ changes }: Step): void {
    if (this.fields.length > 0) this.state = applyChanges(this.state, changes);
  }

  take(step: Step, at: Moment): void {
    const { notes, ring } = this;
    const { move, changes = [] } = step;
    if (isStep(move) && move.coins?.length) {
      const coins = showValue(move.coins, ring).slice(1, -1);
      notes.push({ at, brief: coins, full: `p${at.process} draws ${coins}` });
    }
    const holders = (path: StatePath): Change[] => changes.filter((change) => leadsTo(change.path, path));
    const textOf = (path: StatePath): string => JSON.stringify(valueAt(this.state, path));
    // A change to what holds a field may leave the field as it was.
    const before = this.fields.map(({ path }) => holders(path.slice(0, -1)).length > 0 && textOf(path));
    this.pass(step);
    this.fields.forEach((field, index) => {
      const own = changes.filter(({ path }) => leadsTo(field.path, path));
      if (own.length === 0 && (before[index] === false || before[index] === textOf(field.path))) return;
      const amendments = own.map(
        (each) => each.path.length === field.path.length && showAmendment(each, this.drawnRing),
      );
      const isAmended = own.length > 0 && amendments.every(Boolean);
      notes.push({ ...this.valueOf(field), at, ...(isAmended && { brief: amendments.join(' ') }) });
    });
  }

  private valueOf({ name, path }: Field): Note {
    const value = valueAt(this.state, path);
    return {
      field: name,
      brief: showPart(value, this.drawnRing, BRIEF),
      full: `${name} is ${showPart(value, this.ring)}`,
    };
  }
}
