import type { Property } from '@ringleader/judge';
import type { Move, Setup } from '@ringleader/model';
import { Execution, type RunResult, type Step } from '@ringleader/simulator';

/** The moves of an execution that a search has found. */
export interface Witness {
  readonly property: Property;
  readonly moves: readonly Move[];
  /** The moves lead to a configuration in which nothing more can happen. */
  readonly terminal: boolean;
  /** The moves end a round, and the time passes only with the first step of the next, which may be any. */
  readonly thenOneStep?: boolean;
  /** The last configuration is the one after this many moves. */
  readonly cycleStart?: number;
  /** No execution on this ring shows the violation in fewer moves. */
  readonly shortest: boolean;
  /** The moves include the arrivals of messages at processes that have stopped. */
  readonly keepsUnread: boolean;
}

export interface Played {
  /** With their changes. */
  readonly steps: readonly Step[];
  readonly result: RunResult;
  /** As it stands after the last step. */
  readonly execution: Execution;
}

/**
 * Makes a witness's moves in the simulator, which tells what they do and judges them afresh. If it cannot make them,
 * the algorithm is not pure, and there is no answer.
 */
export function play(setup: Setup, witness: Witness): Played | undefined {
  const execution = new Execution(setup, { changes: true });
  const steps: Step[] = [];
  const isUnread = (move: Move): boolean => move.kind === 'deliver' && execution.hasStopped(move.process);
  // Messages that the search forgot must arrive here, for a run to end or to repeat.
  const settle = (): void => {
    if (witness.keepsUnread) return;
    for (let move; (move = execution.moves().find(isUnread));) steps.push(execution.make(move));
  };
  let cycleStart: number | undefined;
  for (const [index, move] of witness.moves.entries()) {
    if (index === witness.cycleStart) {
      settle();
      cycleStart = steps.length;
    }
    if (!execution.canMake(move)) return undefined;
    steps.push(execution.make(move));
  }
  const next = witness.thenOneStep && execution.next();
  if (next) steps.push(next);
  if (witness.terminal || cycleStart !== undefined) settle();
  return { steps, result: execution.result(cycleStart), execution };
}
