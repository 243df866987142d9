import type { Property } from '@ringleader/judge';
import { isStep } from '@ringleader/model';
import type { Step } from '@ringleader/simulator';
import type { FieldFinder } from './fields.js';
import type { Reading } from './reading.js';
import { violationToMark, type Conclusion } from './run.js';

/** `time` is the longest chain of messages, as in the costs. `steps` shows the order that the scheduler chose. */
export const AXES = ['time', 'steps'] as const;
export type Axis = (typeof AXES)[number];

export const columnOf = (step: Step, index: number, axis: Axis): number => (axis === 'time' ? step.time : index + 1);

/** One step of one process. */
export interface Moment {
  readonly index: number;
  readonly process: number;
  readonly column: number;
}

/** What one reading of a run tells, before anything of it is kept. */
export interface Outline extends Conclusion {
  readonly steps: number;
  readonly messages: number;
  readonly lastColumn: number;
  readonly twoWay: boolean;
  readonly flipsCoins: boolean;
  /** The first messages, from which to judge how much room each needs. */
  readonly sample: readonly unknown[];
  /** The numbers of the steps at which a violation shows. */
  readonly blamed: ReadonlySet<number>;
  /** The violation, or else the last crash, or else the election, or else the last step. */
  readonly focus: Moment;
  /** The step asked for, unless that is the end. */
  readonly present?: Moment;
  /** The processes that have moved since the run last came to the column of that step. */
  readonly moving: ReadonlySet<number>;
}

const SAMPLE = 200;

type Milestone = 'elect' | 'resign' | 'latest';

/** Any other violation is marked at the latest step of each process at fault. */
const MARKED_AT: Partial<Record<Property, Milestone>> = { 'several-leaders': 'elect', resigned: 'resign' };

export function* readOutline(axis: Axis, upTo?: number, finder?: FieldFinder): Reading<Outline> {
  const milestones: Record<Milestone, Map<number, Moment>> = { elect: new Map(), resign: new Map(), latest: new Map() };
  let [steps, messages, lastColumn] = [0, 0, 0];
  let present: Moment = { index: 0, process: 0, column: 0 };
  const sample: unknown[] = [];
  const moving = new Set<number>();
  let [twoWay, flipsCoins] = [false, false];
  let election: Moment | undefined;
  let crash: Moment | undefined;
  function read(step: Step): void {
    finder?.take(step);
    const { process, kind } = step.move;
    const moment = { index: steps, process, column: columnOf(step, steps, axis) };
    if (!step.unread && isStep(step.move)) milestones.latest.set(process, moment);
    if (kind === 'crash') crash = moment;
    for (const declaration of step.declared) {
      if (declaration.kind === 'elect') milestones.elect.set(process, (election = moment));
      if (declaration.kind === 'resign') milestones.resign.set(process, moment);
    }
    if (steps++ < (upTo ?? Infinity)) {
      if (moment.column !== present.column) moving.clear();
      if (upTo !== undefined) moving.add(process);
      present = moment;
    }
    lastColumn = Math.max(lastColumn, moment.column);
    messages += step.sent.length;
    twoWay ||= step.sent.some(({ backwards }) => backwards);
    flipsCoins ||= 'coins' in step.move;
    if (sample.length < SAMPLE && step.sent.length > 0) sample.push(step.sent[0].message);
  }
  const { violations, ending } = yield Object.assign(read, {
    changes: finder?.isLooking() && (() => finder.isLooking()),
  });
  const violation = violationToMark(violations);
  const blamed =
    violation?.processes.flatMap(
      (process) => milestones[MARKED_AT[violation.property] ?? 'latest'].get(process) ?? [],
    ) ?? [];
  return {
    ...{ steps, messages, lastColumn, twoWay, flipsCoins, sample, moving, violations, ending },
    blamed: new Set(blamed.map(({ index }) => index)),
    focus: blamed.at(0) ?? crash ?? election ?? present,
    present: (upTo ?? steps) < steps ? present : undefined,
  };
}
