import type { Algorithm, Told } from '@ringleader/core';
import type { Classification } from '@ringleader/ring';
import { conditionsOf, type Condition } from './conditions.js';
import { fitOf, type Fit } from './fit.js';
import { possibilitiesOf, type Possibility } from './possibilities.js';
import { situationOf, type Question } from './situation.js';

export interface Advice {
  readonly classes: Classification;
  readonly told: Told;
  readonly possibilities: readonly Possibility[];
  readonly conditions: readonly Condition[];
  /** In the order in which they were given. */
  readonly algorithms: readonly Fit[];
}

/** What is possible on a ring, and with which of these algorithms. It runs none of them, and takes linear time. */
export function advise(question: Question, algorithms: readonly Algorithm[]): Advice {
  const situation = situationOf(question);
  const fits = algorithms.map((algorithm) => fitOf(algorithm, situation));
  const electing = algorithms.filter((_, index) => fits[index].elects);
  return {
    classes: situation.classes,
    told: situation.told,
    possibilities: possibilitiesOf(situation, electing),
    conditions: conditionsOf(situation),
    algorithms: fits,
  };
}
