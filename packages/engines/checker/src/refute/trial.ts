import { InputError, isTwoWay } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import { whyTooCostly, type OnProgress } from '@ringleader/metrics';
import { instantiate, type Setup } from '@ringleader/model';
import { messageBudget, Rounds, Run, type RunResult } from '@ringleader/simulator';
import { mention } from '@ringleader/text';

/** A synchronous run that the argument rests on. */
export interface Trial {
  readonly setup: Setup;
  readonly result: RunResult;
  /** Those that count against the claim. */
  readonly violations: readonly Violation[];
}

function runInRounds(setup: Setup, onProgress?: OnProgress): RunResult {
  const instance = instantiate(setup);
  const tooCostly = whyTooCostly(instance);
  const smaller = setup.bounds ? `smaller ${mention('bounds')}` : `a smaller ${mention('k')} or ${mention('n')}`;
  if (tooCostly) throw new InputError(`${tooCostly}; use ${smaller}`);
  if (!isTwoWay(setup.algorithm)) return new Run(instance).finish(onProgress);
  const most = Math.min(messageBudget(instance), 5_000_000);
  const rounds = new Rounds(instance);
  while (!rounds.ring.finished && rounds.steps + rounds.round <= most) {
    onProgress?.({ done: rounds.steps, share: rounds.steps / most, atLeast: true });
    rounds.playRound();
  }
  return rounds.result();
}

/** With `mustElect`, the claim is that a leader is elected, so even a rightful "impossible" counts against it. */
export function runTrial(setup: Setup, mustElect: boolean, onProgress?: OnProgress): Trial {
  const result = runInRounds(setup, onProgress);
  if (mustElect && result.impossible && result.leaders.length === 0) {
    const detail = 'every process says "impossible", so none is elected';
    return { setup, result, violations: [{ property: 'no-leader', claim: 'election', detail, processes: [] }] };
  }
  // Only the election is in question here, not the algorithm's own claims. Nor is "impossible" asked of it.
  const silent = mustElect && result.ending === 'complete' && result.leaders.length === 0;
  const violations = result.violations
    .filter(({ claim }) => claim === 'election')
    .map((violation): Violation =>
      silent && violation.property === 'wrong-verdict'
        ? { ...violation, property: 'no-leader', detail: 'the ring fell silent with no leader', processes: [] }
        : violation,
    );
  return { setup, result, violations };
}
