import type { Algorithm } from '@ringleader/core';
import { asSubmission, guardAlgorithm } from '@ringleader/guard';
import { adapted, asExercise, underExercise } from '@ringleader/marking';
import type { Code } from '@ringleader/purity';
import type { UserParts } from './parts.js';

export function codeUnderExercise(code: Code, terms: object): Code {
  const exercise = asExercise(terms);
  return adapted(code, (algorithm) => underExercise(algorithm, exercise));
}

/** The same parts, with every algorithm under an exercise's terms. Those may come from a trace, so they are validated. */
export function withExercise(parts: UserParts, terms: object): UserParts {
  const exercise = asExercise(terms);
  function algorithm(name: string): Algorithm {
    const module = parts.module(name);
    if (!module) return underExercise(parts.algorithm(name), exercise);
    const copy = module.evaluate(asSubmission);
    return guardAlgorithm(underExercise(copy.exported as Algorithm, exercise), module.watchOf(copy));
  }
  return { ...parts, algorithm, freshAlgorithm: algorithm };
}
