import type { Algorithm } from '@ringleader/core';
import { asSubmission, guardAlgorithm } from '@ringleader/guard';
import { asExercise, underExercise } from '@ringleader/marking';
import type { UserParts } from './parts.js';

/** The same parts, with every algorithm under an exercise's terms. Those may come from a trace, so they are validated. */
export function withExercise(parts: UserParts, terms: object): UserParts {
  const exercise = asExercise(terms);
  function algorithm(name: string): Algorithm {
    const module = parts.module(name);
    if (!module) return underExercise(parts.algorithm(name), exercise);
    return guardAlgorithm(underExercise(module.evaluate(asSubmission).exported as Algorithm, exercise), module.watch);
  }
  return { ...parts, algorithm, freshAlgorithm: algorithm };
}
