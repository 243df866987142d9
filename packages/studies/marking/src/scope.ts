import { check, type CheckOptions } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import { fixedBy } from '@ringleader/model';
import { CLASS_DESCRIPTIONS, classify, whyOutside } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import { underExercise, type Exercise } from './exercise.js';
import { labelCounts } from './large/rings.js';

/** The options of a check. Each overrides the exercise's field of that name. */
export type MarkOptions = Omit<CheckOptions, 'assume' | 'overlook'>;

/** The exercise's options, with those that are given in their place. */
export function scopeOf(exercise: Exercise, given: MarkOptions): MarkOptions {
  const isSampled = exercise.randomised && !(given.odds ?? given.interleavings);
  return { ...given, ...fixedBy({ ...exercise, samples: isSampled ? exercise.samples : undefined }, given) };
}

/** Throws an `InputError` for what is wrong with the exercise or the options, which no student should be blamed for. */
export function admitExercise(exercise: Exercise, given: MarkOptions = {}): void {
  const options = scopeOf(exercise, given);
  const outside = options.ring && whyOutside(options.ring, classify(options.ring), exercise.rings);
  if (outside) {
    const terms = `The exercise is for ${CLASS_DESCRIPTIONS[exercise.rings]}`;
    throw new InputError(`${outside}.\n${terms}. A run with ${mention('force')} shows what breaks.`);
  }
  const empty = exercise.large?.find((n) => labelCounts(n, exercise, exercise).length === 0);
  if (empty !== undefined)
    throw new InputError(`"large" has ${empty}, but no ring of that size fits the exercise's class, k and labels`);
  if (options.crashes && exercise.termination === 'explicit' && !exercise.waives?.includes('not-halted')) {
    throw new InputError(
      'no submission could pass, since a leader can crash after all have halted: with crashes, make "termination" ' +
        '"implicit", or add "waives": ["not-halted"]',
    );
  }
  // A submission that does nothing meets every such refusal, and then fails on its first ring.
  const idle = {
    ...exercise,
    name: 'a submission',
    params: options.params,
    costs: {},
    expectedCosts: undefined,
    start: () => ({}),
    receive() {},
  };
  check({ algorithm: underExercise(idle, exercise), trusted: true }, { ...options, maxStates: 1 });
}
