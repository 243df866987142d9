import type { Crash, Ending, Violation } from '@ringleader/judge';
import { testClaims } from './claims/table.js';
import type { Instance } from './instance.js';
import { AFTER_ELECTION, type Process } from './process.js';
import { showLabelsIn } from './showing.js';
import { afterCrashes } from './survivors.js';

/** The two facts about order that the judge needs. */
interface Order {
  readonly simultaneous: (process: Process) => boolean;
  readonly haltedEarly: (process: Process) => boolean;
}

function judgeBy(order: Order, instance: Instance, processes: readonly Process[], ending: Ending): Violation[] {
  const simultaneousLeaders: number[] = [];
  const haltedBeforeElection: number[] = [];
  const crashes: Crash[] = [];
  let dead: number[] | undefined;
  processes.forEach((process, index) => {
    if (process.dead) {
      (dead ??= []).push(index);
      return;
    }
    if (order.simultaneous(process)) simultaneousLeaders.push(index);
    if (process.halted && order.haltedEarly(process)) haltedBeforeElection.push(index);
    if (process.crash !== undefined)
      crashes.push({ process: index, detail: showLabelsIn(process.crash, instance.setup.ring) });
  });
  return testClaims(dead ? afterCrashes(instance, dead) : instance, 'ends', {
    ending,
    statuses: processes,
    simultaneousLeaders,
    haltedBeforeElection,
    crashes,
  });
}

/** With no resignation before either of two elections, some schedule has both and no resignation. */
const CAUSAL: Order = {
  simultaneous: ({ electedAt }) => electedAt !== undefined,
  haltedEarly: ({ marks }) => (marks & AFTER_ELECTION) === 0,
};

/** Rounds order the steps of a synchronous algorithm, with or without a message between them. */
function inRounds(processes: readonly Process[], roundUnderWay: number): Order {
  let [firstElection, firstResignation] = [roundUnderWay, Infinity];
  for (const { electedAt = Infinity, resignedAt = Infinity } of processes) {
    firstElection = Math.min(firstElection, electedAt, resignedAt);
    firstResignation = Math.min(firstResignation, resignedAt);
  }
  return {
    simultaneous: ({ electedAt = Infinity }) => electedAt < firstResignation,
    haltedEarly: ({ clock }) => clock < firstElection,
  };
}

/**
 * Judges an execution together with all that differ from it only in the order of unrelated steps. In the round that is
 * under way, an election may still come and excuse a halt.
 */
export function judgeEveryOrder(
  instance: Instance,
  processes: readonly Process[],
  ending: Ending,
  roundUnderWay = Infinity,
): Violation[] {
  const order = instance.assumptions.synchronous ? inRounds(processes, roundUnderWay) : CAUSAL;
  return judgeBy(order, instance, processes, ending);
}

/** Judges one configuration as it stands, for a search that goes through the other orders itself. */
export function judgeAsItStands(
  instance: Instance,
  processes: readonly Process[],
  ending: Ending,
  midRound: boolean,
): Violation[] {
  const excused = midRound || processes.some(({ leader, resigned }) => leader || resigned);
  return judgeBy({ simultaneous: () => false, haltedEarly: () => !excused }, instance, processes, ending);
}
