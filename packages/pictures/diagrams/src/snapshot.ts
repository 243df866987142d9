import type { Port } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import type { Ring } from '@ringleader/ring';
import type { SentMessage } from '@ringleader/simulator';
import { counted } from '@ringleader/text';
import { CrashLog } from './crashes.js';
import { COMPETING, marksOf, standingAfter, type Standing } from './marks.js';
import { nicknamed } from './nicknames.js';
import { readRun, type Reading } from './reading.js';
import { noteOmissions, violationToMark, type DrawnRun } from './run.js';
import { tokenOnLink, type Token } from './token.js';
import { Transit } from './transit.js';
import { checkProcess, checkStep, chooseProcesses, firstAround, type Span } from './window.js';

export interface SnapshotOptions {
  /** The ring is shown after this many steps, or else at the end. */
  readonly upTo?: number;
  /** Shades each process that a chain of messages from this one has reached. */
  readonly origin?: number;
  readonly processes?: Span;
  /** Messages sent after this many steps get the class `fresh`, by which a page can set them moving. */
  readonly since?: number;
  /** What is already broken after `upTo` steps. Without it, a violation is marked only at the end of the run. */
  readonly violations?: readonly Violation[];
}

/** One process, as the picture of the ring shows it. */
export interface Seat {
  readonly process: number;
  readonly standing: Standing;
  readonly informed: boolean;
  /** It was a leader before it was informed, whether or not it has been informed since. */
  readonly ledUninformed: boolean;
  readonly blamed: boolean;
}

export interface Queue {
  readonly to: number;
  readonly port: Port;
  readonly backwards: boolean;
  readonly length: number;
  /** The oldest few, oldest first. */
  readonly tokens: readonly (Token & { readonly fresh: boolean })[];
}

/** The ring at one moment, as plain data. */
export interface Snapshot {
  readonly ring: Ring;
  readonly steps: number;
  readonly time: number;
  readonly twoWay: boolean;
  readonly seats: readonly Seat[];
  readonly queues: readonly Queue[];
  readonly origin?: number;
  /** Those so far, in words. */
  readonly crashes: readonly string[];
  readonly violations: readonly Violation[];
  readonly omitted?: string;
}

interface InTransit {
  readonly sent: SentMessage;
  readonly informed: boolean;
  readonly fresh: boolean;
}

const ROOM = { whole: 400, part: 40 };
const MOST_TOKENS = 3;

export function* readSnapshot(ring: Ring, options: SnapshotOptions): Reading<Snapshot> {
  const { upTo, origin, since = Infinity } = options;
  const n = ring.ranks.length;
  const drawnRing = nicknamed(ring);
  checkProcess(origin, n);
  const standings = new Array<Standing>(n).fill(COMPETING);
  const informed = new Set([origin]);
  const ledUninformed = new Set<number>();
  const transit = new Transit<InTransit>();
  let [steps, length, time, latest] = [0, 0, 0, 0];
  const crashes = new CrashLog(ring);
  let twoWay = false;
  const conclusion = yield (step) => {
    twoWay ||= step.sent.some(({ backwards }) => backwards);
    if (length++ >= (upTo ?? Infinity)) return;
    latest = step.move.process;
    const tagOf = (sent: SentMessage, old?: InTransit): InTransit => ({
      sent,
      informed: old?.informed ?? informed.has(latest),
      fresh: steps >= since,
    });
    crashes.take(step, steps);
    transit.crash(step, tagOf);
    if (transit.take(step)?.informed && step.move.kind === 'deliver' && !step.unread) informed.add(latest);
    for (const sent of step.sent) transit.send(tagOf(sent));
    standings[latest] = standingAfter(standings[latest], marksOf(step));
    if (standings[latest].role === 'elect' && !informed.has(latest)) ledUninformed.add(latest);
    time = Math.max(time, step.time);
    steps++;
  };
  checkStep(upTo, length);

  const violations = options.violations ?? (steps === length ? conclusion.violations : []);
  const blamed = new Set(violationToMark(violations)?.processes);
  const leader = standings.findIndex(({ role }) => role === 'elect');
  const focus = [...blamed].at(0) ?? (leader < 0 ? latest : leader);
  const shown = new Set(chooseProcesses(n, firstAround(n, focus, ROOM), ROOM, options.processes));
  const seats = [...shown].map((process) => ({
    process,
    standing: standings[process],
    informed: informed.has(process),
    ledUninformed: ledUninformed.has(process),
    blamed: blamed.has(process),
  }));
  const queues = transit.waiting().flatMap((waiting): Queue[] => {
    const { to, port, backwards = false } = waiting[0].sent;
    if (!shown.has(to)) return [];
    const tokens = waiting
      .slice(0, MOST_TOKENS)
      .map(({ sent, fresh }) => ({ ...tokenOnLink(sent, ring, drawnRing), fresh }));
    return [{ to, port, backwards, length: waiting.length, tokens }];
  });
  const [first, last, missing] = [seats[0].process, seats[seats.length - 1].process, n - seats.length];
  const window = `Showing p${first} to p${last}. Left out: ${counted(missing, 'process', 'processes')}.`;
  const omitted = noteOmissions(conclusion, missing > 0 && window);
  return { ring, steps, time, twoWay, seats, queues, origin, crashes: crashes.sentences, violations, omitted };
}

export function takeSnapshot(run: DrawnRun, options: SnapshotOptions = {}): Snapshot {
  return readRun(run, readSnapshot(run.ring, options));
}
