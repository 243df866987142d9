import { acceptableLeaders, leadersOf, type Ending, type Violation } from '@ringleader/judge';
import { METRICS, outcomeBits, type Costs } from '@ringleader/metrics';
import { judgeEveryOrder, testClaims, type Instance } from '@ringleader/model';
import { counted } from '@ringleader/text';
import type { Election } from './elections.js';
import type { Runner } from './runner.js';

export interface RunResult extends Costs {
  /** The run is complete and violates nothing. */
  readonly ok: boolean;
  readonly ending: Ending;
  readonly violations: readonly Violation[];
  readonly leaders: readonly number[];
  /** As written. Null unless the leaders are acceptable. */
  readonly leaderLabel: string | null;
  /** Every process said "impossible". */
  readonly impossible: boolean;
  readonly steps: number;
  /** Messages left for a process that had stopped. */
  readonly unread: number;
  /** Faults that struck. */
  readonly faults: number;
  /** The processes that crashed, in order. */
  readonly crashed: readonly number[];
  /** If any did: the first election, and the one after each crash. */
  readonly elections?: readonly Election[];
  /** In an endless run, the last configuration is the one after this many steps. */
  readonly cycleStart?: number;
}

/** A violation stands even in a run that was cut short. Without one, such a run decides nothing. */
export type Verdict = 'holds' | 'violated' | 'undecided';

export function verdictOf({ ok, violations }: Pick<RunResult, 'ok' | 'violations'>): Verdict {
  if (ok) return 'holds';
  return violations.length > 0 ? 'violated' : 'undecided';
}

/** How far a run got before its budget ran out. Timers can spend that without a message. */
export function describeProgress({ messages, steps }: Pick<RunResult, 'messages' | 'steps'>): string {
  return steps > 2 * messages ? counted(steps, 'step') : counted(messages, 'message');
}

/** A violation that stands from earlier is often found again at the end. */
function firstOfEach(violations: readonly Violation[]): Violation[] {
  return violations.filter(
    (each, place) =>
      violations.findIndex(({ property, claim }) => property === each.property && claim === each.claim) === place,
  );
}

export function concludeRun(
  instance: Instance,
  { processes, tally, finished, roundUnderWay, path }: Omit<Runner, 'inTransit' | 'advance' | 'fingerprint'>,
  cycleStart?: number,
  brokenInvariants: readonly Violation[] = [],
): RunResult {
  const { algorithm, problem, size, setup } = instance;
  const ending: Ending = finished
    ? 'complete'
    : cycleStart === undefined || path?.network.awaitsNotice
      ? 'unfinished'
      : 'endless';
  const elections = path?.elections.all ?? [];
  const atTheEnd = judgeEveryOrder(instance, processes, ending, roundUnderWay);
  const violations = path?.network.standing.length ? firstOfEach([...path.network.standing, ...atTheEnd]) : atTheEnd;
  const leaders = leadersOf(processes);
  const elected = acceptableLeaders(leaders, processes, problem.weak);
  const result = {
    ok: false,
    ending,
    violations,
    leaders,
    leaderLabel: elected ? setup.ring.names[setup.ring.ranks[leaders[0]]] : null,
    impossible: processes.every((process) => process.impossible || process.dead),
    time: tally.time,
    messages: tally.messages,
    bitsSent: algorithm.messageBits ? tally.bitsSent : null,
    memoryBits: algorithm.stateBits ? tally.stateBits + outcomeBits(size.b) : null,
    longestQueue: tally.longestQueue,
    steps: tally.steps,
    unread: tally.unread,
    faults: tally.faults,
    crashed: elections.flatMap(({ after }) => after ?? []),
    elections: elections.length > 0 ? elections : undefined,
    cycleStart,
  };
  if (path?.lapses.length) violations.push(...path.lapses);
  if (brokenInvariants.length > 0) violations.push(...brokenInvariants);
  // Bounds are promised only where nothing is disturbed.
  if (tally.faults === 0 && elections.length === 0)
    for (const metric of METRICS) violations.push(...testClaims(instance, metric, result[metric] ?? 0));
  result.ok = finished && violations.length === 0;
  return result;
}
