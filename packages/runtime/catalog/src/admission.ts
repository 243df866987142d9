import { InputError, type Algorithm } from '@ringleader/core';
import { mustElect } from '@ringleader/judge';
import { estimateEffort, mostMessages, whyTooCostly, workloadOf } from '@ringleader/metrics';
import { whyToldFalsely, whyWrongRing } from '@ringleader/model';
import { inClass } from '@ringleader/ring';
import { hasFastPath, type Instance } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import { algorithms } from './algorithms.js';

/** A sentence has room for so many. */
const MOST_SUGGESTIONS = 3;
/** Some seconds of work. */
const QUICK_STEPS = 3e8;
/** How much more a step costs, in time and in memory, where every step is taken in the scheduler's order. */
const IN_ORDER = 30;
/** A label that is kept counts as so many steps, which holds what is quick to some hundreds of megabytes. */
const LABEL_HELD = 10;

interface Alternative extends Pick<Algorithm, 'name' | 'randomised'> {
  readonly steps: number;
}

/** The built-in algorithms that elect on the instance's ring, and quickly. */
function alternatives(instance: Instance): Alternative[] {
  const { setup, classes, faults } = instance;
  const { k = classes.multiplicity, bounds = instance.told.bounds } = setup;
  const told = { ...instance.told, k: Math.max(k, classes.multiplicity), bounds, params: {} };
  return algorithms
    .filter((algorithm) => inClass(classes, algorithm.rings) && mustElect(algorithm, classes, told))
    .map((algorithm) => {
      const workload = workloadOf(algorithm, instance, told);
      const { steps, labels } = estimateEffort(workload);
      const slowdown = hasFastPath({ assumptions: algorithm, faults }) ? 1 : IN_ORDER;
      return { ...algorithm, steps: slowdown * (steps || mostMessages(workload)) + LABEL_HELD * labels };
    })
    .filter(({ steps }) => steps <= QUICK_STEPS);
}

function suggest(choices: readonly Alternative[]): string {
  const names = choices
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name, randomised }) => name + (randomised ? ' (random)' : ''));
  return names.length > 0 ? `Try ${mention('algorithm')} ${names.join(' or ')}. ` : '';
}

/**
 * Throws an `InputError`, with the reason and what would work, for a run that should not go ahead unless forced. An
 * exercise binds every algorithm alike, so under one no other is suggested.
 */
export function admit(instance: Instance, exercise?: object): void {
  const others = (): Alternative[] => (exercise ? [] : alternatives(instance));
  const wrongRing = whyWrongRing(instance);
  if (wrongRing) {
    throw new InputError(`${wrongRing}.\n${suggest(others())}${mention('force')} runs it and shows what breaks.`);
  }
  const falsehood = whyToldFalsely(instance);
  if (falsehood) throw new InputError(`${falsehood}.\n${mention('force')} runs it and shows what breaks.`);
  const tooCostly = whyTooCostly(instance);
  if (tooCostly) {
    const cheapest = others().sort((a, b) => Number(!!a.randomised) - Number(!!b.randomised) || a.steps - b.steps);
    throw new InputError(`${tooCostly}.\n${suggest(cheapest)}${mention('force')} runs it anyway.`);
  }
}
