import {
  cutScene,
  takeSnapshot,
  type DrawnRun,
  type Scene,
  type SceneOptions,
  type Snapshot,
} from '@ringleader/diagrams';
import type { BoundedCost } from '@ringleader/metrics';
import { escapeKey, fieldsOf, showValue } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { reportRun, type Execution, type Step } from '@ringleader/simulator';
import { counted } from '@ringleader/text';
import { narrateStep, showPath } from '@ringleader/traces';
import { offersIn, victimIn, type Offer, type Victim } from './adversary.js';
import type { Timeline } from './timeline.js';

export interface View {
  /** The number of steps taken. */
  readonly at: number;
  /** The steps after this many are news. */
  readonly since: number;
  readonly origin?: number;
  /** The process whose crash the reader is considering. */
  readonly victim?: number;
  /** The window of the space-time diagram, if there is one. */
  readonly window?: Pick<SceneOptions, 'width' | 'overview' | 'steady' | 'pan' | 'show'>;
}

interface ProcessRow {
  readonly fields: readonly { readonly name: string; readonly value: string; readonly changed: boolean }[];
  readonly leaderLabel: string | null;
}

/** All that a page shows of one moment. It is data and not markup, since the worker may be running anyone's code. */
export interface Frame {
  readonly at: number;
  /** It names every rule that is broken by now. */
  readonly snapshot: Snapshot;
  readonly scene?: Scene;
  readonly narration: readonly string[];
  /** These three are empty for a trace whose algorithm is not at hand. */
  readonly processes: readonly ProcessRow[];
  readonly offers: readonly Offer[];
  readonly costs: readonly BoundedCost[];
  readonly victim?: Victim;
}

/** The narration of one stop must fit under the ring. */
const MOST_LINES = 4;
/** A state that is used as a table has keys without end, and these are offered in a menu. */
const MOST_FIELDS = 40;

/** Where a round has too many steps to tell, the weightiest are told. */
function weight({ move, declared, droppedOut, crash }: Step): number {
  if (move.kind === 'crash' || crash !== undefined || declared.some(({ kind }) => kind === 'elect')) return 2;
  return droppedOut === true || declared.length > 0 ? 1 : 0;
}

function narrate(steps: readonly Step[], ring: Ring): string[] {
  const most = steps.length > MOST_LINES ? MOST_LINES - 1 : MOST_LINES;
  const told = new Set(steps.toSorted((a, b) => weight(b) - weight(a)).slice(0, most));
  const lines = steps.filter((step) => told.has(step)).map((step) => narrateStep(step, ring));
  return steps.length > most ? [...lines, `and ${counted(steps.length - most, 'other step')}`] : lines;
}

function describeProcess(execution: Execution, process: number, ring: Ring, news: readonly Step[]): ProcessRow {
  const { state, leaderLabel, label } = execution.process(process);
  const fields = fieldsOf(state);
  const entries: [string, unknown][] = fields ?? [['state', state]];
  const changes = news.flatMap(({ move, changes = [] }) =>
    move.process === process && move.kind !== 'start' ? changes : [],
  );
  const hasChanged = (name: string): boolean => changes.some(({ path }) => !fields || path[0] === escapeKey(name));
  return {
    fields: entries
      .filter(([name, value]) => value !== undefined && !(name === 'label' && value === label))
      .map(([name, value]) => ({ name, value: showValue(value, ring), changed: hasChanged(name) })),
    leaderLabel: leaderLabel === null ? null : showValue(leaderLabel, ring),
  };
}

/** The fields of the state that some step changes. A start only sets them. */
export function changingFields(steps: readonly Step[], ring: Ring): string[] {
  const keys = new Set<string | number | undefined>();
  for (const { changes = [] } of steps) for (const { path } of changes) keys.add(path.at(0));
  return [...keys].flatMap((key) => (typeof key === 'string' ? showPath([key], ring) : [])).slice(0, MOST_FIELDS);
}

export function frameOf(run: DrawnRun & { steps: readonly Step[] }, view: View, timeline?: Timeline): Frame {
  const { ring } = run;
  const { at, since, origin, window } = view;
  const execution = timeline?.windTo(at);
  const result = timeline?.resultSoFar();
  const snapshot = takeSnapshot(run, { upTo: at, since, origin, violations: result?.violations });
  const news = run.steps.slice(since, at);
  const seen = {
    at,
    snapshot,
    scene: window && cutScene(run, { upTo: at, origin, ...window }),
    narration: narrate(news, ring),
  };
  if (!execution || !result) return { ...seen, processes: [], offers: [], costs: [] };
  return {
    ...seen,
    processes: ring.ranks.map((_, process) => describeProcess(execution, process, ring, news)),
    offers: offersIn(execution),
    victim: victimIn(execution, view.victim),
    // The costs count a message from when it is sent, but the player's clock has not reached its arrival.
    costs: reportRun(execution.instance, execution.finished ? result : { ...result, time: snapshot.time }).costs,
  };
}
