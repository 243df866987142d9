import { NoVerdict } from '@ringleader/core';
import { createDecimals, DOUBLES, type Arithmetic } from './arithmetic.js';
import { forEachComponent, NO_CHOICE, type Policy } from './components.js';
import type { DecisionProcess } from './decision-process.js';
import { Evaluation, type Objective } from './evaluation.js';
import { findTrap } from './trap.js';

/** Over all schedulers, from state 0. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

const MOST_POLICIES = 10_000;

function firstChoices(process: DecisionProcess, { endValue }: Objective): Policy {
  const ends = (state: number): boolean =>
    endValue(state) !== undefined || process.firstOf(state) === process.firstOf(state + 1);
  return new Int32Array(process.size).map((_, state) => (ends(state) ? NO_CHOICE : process.firstOf(state)));
}

/**
 * Policy iteration: solves the equations of one policy, and changes its choices for better ones until there are none.
 * Unlike value iteration, it has no rule for stopping early. The policy is improved in place.
 */
function iterate<N>(
  process: DecisionProcess,
  objective: Objective,
  aim: keyof Range,
  policy: Policy,
  arithmetic: Arithmetic<N>,
): N[] {
  const { exceeds } = arithmetic;
  for (let tried = 0; tried < MOST_POLICIES; tried++) {
    const evaluation = new Evaluation(process, objective, policy, arithmetic);
    const { values } = evaluation;
    let changes = 0;
    const improve = (state: number): void => {
      if (policy[state] === NO_CHOICE) return;
      for (const choice of process.choicesOf(state)) {
        if (choice === policy[state] && changes === 0) continue;
        const value = evaluation.valueOfChoice(choice);
        if (!(aim === 'max' ? exceeds(value, values[state]) : exceeds(values[state], value))) continue;
        if (choice !== policy[state]) changes++;
        [values[state], policy[state]] = [value, choice];
      }
    };
    // From the ends backwards, so that one pass settles all that lies on no cycle.
    if (process.hasChoices) forEachComponent(process, (states) => states.forEach(improve));
    if (changes === 0) return values;
  }
  throw new NoVerdict('the search for the best and worst schedules did not settle');
}

type Optimise = (objective: Objective, aim: keyof Range, policy?: Policy) => number;

/**
 * A choice that is better by less than rounding still matters if it is made very often. So where a scheduler can make
 * a path long, the policy that doubles have found is improved further with more digits.
 */
function optimiserFor(process: DecisionProcess): Optimise {
  const moves: Objective = { cost: () => 1, endValue: () => undefined, forEver: Infinity };
  const mostMoves = process.hasChoices
    ? iterate(process, moves, 'max', firstChoices(process, moves), DOUBLES).reduce((a, b) => Math.max(a, b))
    : 0;
  const decimals = mostMoves > DOUBLES.mostMoves ? createDecimals() : undefined;
  if (decimals && mostMoves > decimals.mostMoves && mostMoves < Infinity)
    throw new NoVerdict('a schedule can last too long for its odds to be told from those of the others');
  return (objective, aim, policy = firstChoices(process, objective)) => {
    const [rough] = iterate(process, objective, aim, policy, DOUBLES);
    return decimals ? iterate(process, objective, aim, policy, decimals)[0].toNumber() : rough;
  };
}

const free = (): number => 0;

/**
 * The probability of coming to a bad state, or to no end. `trap` marks where a scheduler may go on for ever: any other
 * cycle is one that it has to leave. One changed choice cannot make a path endless, so policy iteration would not find
 * the trap by itself.
 */
export function probabilityOfFailure(
  process: DecisionProcess,
  isBad: (state: number) => boolean,
  trap = findTrap(process),
): Range {
  const optimise = optimiserFor(process);
  const failing = (fails: (state: number) => boolean, forEver: number): Objective => ({
    cost: free,
    endValue: (state) => (fails(state) ? 1 : undefined),
    forEver,
  });
  const max = optimise(
    failing((state) => isBad(state) || trap[state] === 1, 0),
    'max',
  );
  return { min: Math.min(1, optimise(failing(isBad, 1), 'min')), max: Math.min(1, max) };
}

/** The expected sum of the costs along a path. It may be infinite. */
export function expectedCost(process: DecisionProcess, cost: (branch: number) => number): Range {
  const optimise = optimiserFor(process);
  const max = optimise({ cost, endValue: () => undefined, forEver: 0 }, 'max');
  // To go on for ever at no cost is as good as to end.
  const idle = findTrap(process, (branch) => cost(branch) === 0);
  const endValue = (state: number): number | undefined => (idle[state] === 1 ? 0 : undefined);
  // Among infinite values none is better than another, so the search starts from a policy that ends where any does.
  const ending = { cost: free, endValue, forEver: 1 };
  const policy = firstChoices(process, ending);
  if (max === Infinity) optimise(ending, 'min', policy);
  return { min: optimise({ cost, endValue, forEver: 0 }, 'min', policy), max };
}
