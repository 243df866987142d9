import type { Port } from '@ringleader/core';
import { requireCrashable, showMessage, showValue, describeThrown, type Envelope } from '@ringleader/model';
import type { Execution, Move } from '@ringleader/simulator';

export interface Offer {
  readonly move: Move;
  readonly words: string;
}

/** What the crash of one process would meet at this moment. */
export interface Victim {
  readonly process: number;
  /** By port, the messages on their way to it, oldest first. Notices are never lost, and are not among them. */
  readonly waiting: readonly (readonly string[])[];
  /** Why its crash is not a move. */
  readonly whyNot?: string;
}

const FAULT_VERBS = { lose: 'Lose', duplicate: 'Duplicate', overtake: 'Hurry' };

/** The moves that can be made now, in words. Crashes are too many to list, and are offered a victim at a time. */
export function offersIn(execution: Execution): Offer[] {
  const { ring } = execution.instance.setup;
  const name = ({ message, notice }: Envelope): string =>
    notice ? `the notice that ${showValue(message, ring)} crashed` : showMessage(message, ring);
  return execution.moves().flatMap((move) => {
    const process = `p${move.process}`;
    const waiting = (port: Port, place: number): string => name(execution.onTheWay(move.process, port)[place]);
    switch (move.kind) {
      case 'start':
        return { move, words: `Start ${process}` };
      case 'timeout':
        return { move, words: `Fire the timer of ${process}` };
      case 'deliver':
        return { move, words: `Deliver ${waiting(move.port, 0)} to ${process}` };
      case 'fault':
        return {
          move,
          words: `${FAULT_VERBS[move.fault.kind]} ${waiting(move.port, move.fault.at)} on its way to ${process}`,
        };
      case 'crash':
        return [];
    }
  });
}

function whyNoCrash(execution: Execution, process: number): string | undefined {
  const { algorithm, assumptions, setup } = execution.instance;
  try {
    requireCrashable(algorithm.name, assumptions);
  } catch (error) {
    return describeThrown(error);
  }
  const mustWait = setup.crashesWhen === 'silent' && !execution.finished;
  return execution.whyNoCrash(process) ?? (mustWait ? 'in this run, crashes wait until the ring is silent' : undefined);
}

/** The process that is asked for if it is on the ring, or else the leader, or else the first that is alive. */
export function victimIn(execution: Execution, asked?: number): Victim {
  const { ring } = execution.instance.setup;
  const all = execution.configuration().processes;
  const alive = [...all.keys()].filter((each) => !all[each].crashed);
  const process = asked !== undefined && asked in all ? asked : (alive.find((each) => all[each].leader) ?? alive[0]);
  const waiting = all[process].inboxes.map((inbox) => inbox.map((message) => showMessage(message, ring)));
  return { process, waiting, whyNot: whyNoCrash(execution, process) };
}
