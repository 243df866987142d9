import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { builtIn } from '@ringleader/catalog';
import { InputError, NoVerdict } from '@ringleader/core';
import type { Input } from '@ringleader/loader';
import {
  admitExercise,
  concludeMarks,
  MOST_PRINTED,
  noFindings,
  type Exercise,
  type Findings,
  type Grade,
  type Marks,
  type Submission,
} from '@ringleader/marking';
import { describeLimit, withDefaults, type Limits } from '@ringleader/supervisor';
import { escapeControls, mention } from '@ringleader/text';
import pLimit from 'p-limit';
import { isWithin } from '../files/submissions.js';
import { outputOf, type Reply, type Request } from '../pool/protocol.js';
import { SupervisedProcess } from '../pool/supervised-process.js';
import type { CheckJob } from '../users/subject.js';
import { withBundles } from '../users/bundles.js';
import { isUserFile } from '../users/paths.js';
import type { GradeRequest } from './submission.js';

export interface GradeOptions extends Limits {
  /** The most submissions that are marked at once. It is never more than the cores, so that each has its full time. */
  readonly jobs?: number;
  /** For all the work on one submission. */
  readonly maxSeconds?: number;
  readonly onGraded?: (done: number) => void;
}

export const DEFAULT_MAX_SECONDS = 600;
const LONGEST_TIMER = 2 ** 31 - 1;

/** At which ring a leak is noticed is a matter of timing, which must not show in the marks. */
function withoutTiming(error: Error, limits: Limits): Error {
  const outgrown = describeLimit('memory', '', withDefaults(limits));
  return error instanceof NoVerdict && error.message.endsWith(outgrown)
    ? new NoVerdict(`in the end${outgrown}`)
    : error;
}

async function markInProcess(
  request: GradeRequest,
  cwd: string,
  others: readonly string[],
  { maxSeconds = DEFAULT_MAX_SECONDS, ...limits }: GradeOptions,
): Promise<Marks & Pick<Grade, 'printed'>> {
  let printed = '';
  const onPrinted = (text: string): void => void (printed += text.slice(0, MOST_PRINTED + 1 - printed.length));
  const files = [request.job.algorithm, request.job.channel].filter((name): name is string => isUserFile(name));
  const marker = new SupervisedProcess('worker.js', { files, limits: withDefaults(limits), cwd, onPrinted });
  const timer = setTimeout(
    () => void marker.stop(new NoVerdict(`the marking had not ended after ${maxSeconds} s (${mention('maxSeconds')})`)),
    Math.min(1000 * maxSeconds, LONGEST_TIMER),
  );
  async function ask(task: string): Promise<unknown> {
    marker.send({ task, input: request } satisfies Request);
    return outputOf((await marker.receive()) as Reply);
  }
  let findings = noFindings(request.exercise);
  let stoppedBy: Error | undefined;
  try {
    const inputs = (await ask('submission/files')) as Input[];
    if (inputs.some(({ path }) => others.some((folder) => isWithin(path, folder))))
      throw new InputError("it imports a file from another student's folder");
    while (!findings.finished) findings = (await ask('submission')) as Findings;
  } catch (error) {
    stoppedBy = withoutTiming(error as Error, limits);
  }
  clearTimeout(timer);
  await marker.stop();
  return { ...concludeMarks(findings, stoppedBy), printed };
}

/** A channel that cannot be used is the lecturer's mistake. Returns a name that holds in any folder. */
async function admitChannel(channel: string | undefined): Promise<string | undefined> {
  if (channel === undefined || !isUserFile(channel)) return channel && builtIn.channel(channel).name;
  await withBundles({ uses: [channel] });
  return resolve(channel);
}

/** Marks each submission against one exercise. Whatever is wrong with one, or it does, spoils only its own row. */
export async function gradeSubmissions(
  submissions: readonly Submission[],
  exercise: Exercise,
  overrides: Omit<CheckJob, 'algorithm'> = {},
  options: GradeOptions = {},
): Promise<Grade[]> {
  const { jobs = Infinity } = options;
  admitExercise(exercise, overrides);
  const channel = await admitChannel(overrides.channel);
  const students = submissions.filter(({ student }) => student !== undefined).map(({ folder }) => folder);

  async function gradeOne(submission: Submission): Promise<Grade> {
    const { file, folder, entry } = submission;
    const refusal = submission.refusal ?? (existsSync(folder) ? undefined : `there is no ${escapeControls(file)}`);
    if (refusal !== undefined)
      return { ...submission, ...concludeMarks(noFindings(exercise), new InputError(refusal)), printed: '' };
    const job = { ...overrides, channel, algorithm: isUserFile(file) && !isUserFile(entry) ? `./${entry}` : entry };
    const others = students.filter((other) => !isWithin(folder, other));
    return { ...submission, ...(await markInProcess({ job, exercise }, folder, others, options)) };
  }

  let done = 0;
  return pLimit(Math.min(jobs, availableParallelism())).map(submissions, (submission) =>
    gradeOne(submission).finally(() => options.onGraded?.(++done)),
  );
}
