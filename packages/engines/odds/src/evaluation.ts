import { NoVerdict } from '@ringleader/core';
import type { Arithmetic } from './arithmetic.js';
import { forEachComponent, NO_CHOICE, type Policy } from './components.js';
import type { DecisionProcess } from './decision-process.js';

/** What a path is worth: the costs of its branches, and the value of its end. None is negative. */
export interface Objective {
  readonly cost: (branch: number) => number;
  /** The value of a state in which a path ends, though it may have choices. Undefined for the others. */
  readonly endValue: (state: number) => number | undefined;
  /** In place of that, for a path that never ends. */
  readonly forEver: number;
}

/** value = (gain + Σ weight × the value of another state) / (exit + Σ weight) */
interface Equation<N> {
  gain: N;
  /** The probability of leaving the component. */
  exit: N;
  readonly weights: Map<number, N>;
  /** The equations that have a weight for this one's state. */
  readonly users: Set<Equation<N>>;
}

// A few gigabytes of weights would follow.
const MOST_WEIGHTS = 3e7;

/** The expected worth of each state under a policy. Every target must be a state of the process. */
export class Evaluation<N> {
  readonly values: N[];
  private readonly zero: N;

  constructor(
    private readonly process: DecisionProcess,
    private readonly objective: Objective,
    private readonly policy: Policy,
    private readonly arithmetic: Arithmetic<N>,
  ) {
    this.zero = arithmetic.of(0);
    this.values = new Array<N>(process.size).fill(this.zero);
    forEachComponent(process, (states) => this.solve(states), policy);
  }

  valueOfChoice(choice: number): N {
    const { process, objective, values } = this;
    const { of, plus, times, over } = this.arithmetic;
    let [value, total] = [this.zero, this.zero];
    for (let branch = choice, end = process.after(choice); branch < end; branch++) {
      const probability = of(process.probability(branch));
      value = plus(value, times(probability, plus(of(objective.cost(branch)), values[process.target(branch)])));
      total = plus(total, probability);
    }
    // The probabilities come rounded, so they need not add up to 1.
    return over(value, total);
  }

  private solve(states: number[]): void {
    const { process, values } = this;
    const [first] = states;
    const choice = this.policy[first];
    if (choice === NO_CHOICE) values[first] = this.arithmetic.of(this.objective.endValue(first) ?? 0);
    else if (states.length === 1 && process.everyBranch(choice, (branch) => process.target(branch) !== first)) {
      values[first] = this.valueOfChoice(choice);
    } else this.eliminate(this.equationsOf(states));
  }

  private equationsOf(states: number[]): Map<number, Equation<N>> {
    const { process, zero } = this;
    const { of, plus, times } = this.arithmetic;
    const equations = new Map<number, Equation<N>>(
      states.map((state) => [state, { gain: zero, exit: zero, weights: new Map(), users: new Set() }]),
    );
    for (const [state, equation] of equations) {
      for (let branch = this.policy[state], end = process.after(branch); branch < end; branch++) {
        const [target, probability] = [process.target(branch), of(process.probability(branch))];
        const inside = equations.get(target);
        const worth = plus(of(this.objective.cost(branch)), inside ? zero : this.values[target]);
        equation.gain = plus(equation.gain, times(probability, worth));
        if (inside) equation.weights.set(target, plus(equation.weights.get(target) ?? zero, probability));
        else equation.exit = plus(equation.exit, probability);
        inside?.users.add(equation);
      }
    }
    return equations;
  }

  /**
   * Solves a component's equations by eliminating one state after another. As in the method of Grassmann, Taksar and
   * Heyman, 1 − p is always a sum of the other probabilities. With no subtraction, no digits are lost to cancellation,
   * however seldom the component is left.
   */
  private eliminate(equations: ReadonlyMap<number, Equation<N>>): void {
    const { values, zero } = this;
    const { of, plus, times, over, exceeds } = this.arithmetic;
    let weights = 0;
    for (const [state, equation] of equations) {
      equation.weights.delete(state);
      equation.users.delete(equation);
      let total = equation.exit;
      for (const weight of equation.weights.values()) total = plus(total, weight);
      if (exceeds(total, zero))
        [equation.gain, equation.exit] = [over(equation.gain, total), over(equation.exit, total)];
      else
        [equation.gain, equation.exit] = [of(exceeds(equation.gain, zero) ? Infinity : this.objective.forEver), of(1)];
      for (const [other, weight] of equation.weights) {
        equation.weights.set(other, over(weight, total));
        equations.get(other)?.users.delete(equation);
      }
      for (const user of equation.users) {
        const share = user.weights.get(state) ?? zero;
        user.weights.delete(state);
        user.gain = plus(user.gain, times(share, equation.gain));
        user.exit = plus(user.exit, times(share, equation.exit));
        for (const [other, weight] of equation.weights) {
          if (!user.weights.has(other)) weights++;
          user.weights.set(other, plus(user.weights.get(other) ?? zero, times(share, weight)));
          equations.get(other)?.users.add(user);
        }
      }
      if (weights > MOST_WEIGHTS) throw new NoVerdict('the equations for the odds are too many to solve');
    }
    for (const [state, equation] of [...equations].reverse()) {
      values[state] = equation.gain;
      for (const [other, weight] of equation.weights) values[state] = plus(values[state], times(weight, values[other]));
    }
  }
}
