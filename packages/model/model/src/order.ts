import { isTwoWay, type Assumptions, type Goal } from '@ringleader/core';

/** What a ring runs under. An instance is one of these. */
export interface Conditions {
  readonly assumptions: Pick<Assumptions, 'links' | 'synchronous' | 'randomised'>;
  /** None of either unless given. */
  readonly faults?: number;
  readonly crashes?: number;
}

/** Whether the adversary has moves of its own, beside choosing the order of the steps. */
export const isDisturbed = ({ faults = 0, crashes = 0 }: Conditions): boolean => faults + crashes > 0;

/**
 * Whether the order of the moves can change what a process does. With one FIFO input it cannot: each process reads the
 * same messages in the same order under every schedule. Rounds leave no order to choose.
 */
export function orderMatters(conditions: Conditions): boolean {
  const { assumptions } = conditions;
  return !assumptions.synchronous && (isTwoWay(assumptions) || isDisturbed(conditions));
}

/** Whether all executions have the same end and the same costs, so that one stands for all. */
export function oneRunSettles(conditions: Conditions): boolean {
  return !orderMatters(conditions) && !isDisturbed(conditions) && !conditions.assumptions.randomised;
}

/**
 * Causality shows whether two can lead at once only up to the first resignation. Where that is no violation, a run has
 * to watch for them, and a search has to go through the orders of what comes after.
 */
export function leadersMayOverlap({ termination }: Assumptions, { waives }: Goal): boolean {
  return termination === 'explicit' && waives?.includes('resigned') === true;
}
