import { subjectOf, type CheckHooks, type Subject } from '@ringleader/checker';
import { InputError, NoVerdict, type Algorithm } from '@ringleader/core';
import { asSubmission } from '@ringleader/guard';
import { underExercise, type Exercise } from './exercise.js';
import { noFindings, type Findings } from './findings.js';
import { tryLargeRings } from './large/large-rings.js';
import { concludeMarks, type Marks } from './marks.js';
import { admitExercise, scopeOf, type MarkOptions } from './scope.js';
import { checkSmallRings } from './small-rings.js';
import { adapted, notingElection } from './adapters.js';

/**
 * Marks a submission, and yields the findings whenever there is news. Whoever has to stop a submission that hangs then
 * still has what was found before. The last findings are `finished`.
 */
export function* markInStages(
  submission: Algorithm | Subject,
  exercise: Exercise,
  given: MarkOptions = {},
  hooks: Pick<CheckHooks, 'onRing'> = {},
): Generator<Findings, void> {
  const code = { ...subjectOf(submission), trusted: false };
  asSubmission(code.algorithm);
  const options = scopeOf(exercise, given);
  const findings = noFindings(exercise);
  const subject = adapted(code, (algorithm) => notingElection(underExercise(algorithm, exercise), findings));
  yield* checkSmallRings(subject, options, findings, hooks);
  if (!options.ring) yield* tryLargeRings(subject, exercise.large ?? [], options, findings, hooks);
  findings.finished = true;
  yield findings;
}

/** Marks one submission in this thread. It throws only if the exercise or the options are at fault. */
export function mark(submission: Algorithm | Subject, exercise: Exercise, options: MarkOptions = {}): Marks {
  admitExercise(exercise, options);
  let findings = noFindings(exercise);
  try {
    for (findings of markInStages(submission, exercise, options));
    return concludeMarks(findings);
  } catch (error) {
    if (error instanceof InputError || error instanceof NoVerdict) return concludeMarks(findings, error);
    throw error;
  }
}
