import type { OnProgress } from '@ringleader/metrics';
import { instantiate, type Setup } from '@ringleader/model';
import { Rounds } from '@ringleader/simulator';

/** Steps and comparisons of states: some seconds. The report says how many rounds were compared. */
const MOST_WORK = 2_000_000;

export interface TwinTest {
  readonly rounds: number;
  readonly compared: number;
  /** The first process that was not in its twin's state, if any was not. */
  readonly differing?: { readonly process: number; readonly round: number };
}

export interface Twinning {
  readonly large: Setup;
  /** The ring on which the twins are. Without it, they are the first `period` processes of the large ring. */
  readonly small?: Setup;
  /** The twin of process i is process i mod `period`. */
  readonly period: number;
  readonly lastRound: number;
  /** Excuses the processes that may have heard of what makes the rings differ. */
  readonly hasHeard?: (process: number, round: number) => boolean;
}

/** What a process holds and has declared. */
function stateOf({ ring }: Rounds, process: number): string {
  const { state, leader, leaderLabel, halted, impossible } = ring.process(process);
  return JSON.stringify([state, leader, leaderLabel, halted, impossible]);
}

/** Tests what the proofs rest on: after each round, a process is in the state of its twin. */
export function compareTwins(
  { large, small, period, lastRound, hasHeard }: Twinning,
  onProgress?: OnProgress,
): TwinTest {
  const ours = new Rounds(instantiate(large));
  const theirs = small ? new Rounds(instantiate(small)) : ours;
  let compared = 0;
  for (;;) {
    const { round } = ours;
    const twins = Array.from({ length: period }, (_, process) => stateOf(theirs, process));
    for (let process = small ? 0 : period; process < large.ring.ranks.length; process++) {
      if (hasHeard?.(process, round)) continue;
      compared++;
      if (stateOf(ours, process) !== twins[process % period])
        return { rounds: round, compared, differing: { process, round } };
    }
    if (round >= lastRound || compared + ours.steps > MOST_WORK) return { rounds: round, compared };
    onProgress?.({ done: ours.steps, share: Math.max(round / lastRound, (compared + ours.steps) / MOST_WORK) });
    ours.playRound();
    if (small) theirs.playRound();
  }
}
