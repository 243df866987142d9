import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { builtIn } from '@ringleader/catalog';
import { InputError, NoVerdict } from '@ringleader/core';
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
import type { GraderRequest } from '../grader.js';
import { outputOf, type Reply } from '../pool/protocol.js';
import type { CheckJob } from '../users/subject.js';
import { withBundles } from '../users/bundles.js';
import { isUserFile } from '../users/paths.js';

export interface GradeOptions extends Limits {
  /** The most submissions that are marked at once. It is never more than the cores, so that each has its full time. */
  readonly jobs?: number;
  /** For all the work on one submission. */
  readonly maxSeconds?: number;
  readonly onGraded?: (done: number) => void;
}

export const DEFAULT_MAX_SECONDS = 600;
const LONGEST_TIMER = 2 ** 31 - 1;
/** A program that a submission has started may hold its pipes open. */
const PATIENCE_WITH_PIPES = 2000;

/** Reads a stream to its end, and keeps the beginning. */
function beginningOf(stream: Readable | null): () => string {
  let text = '';
  stream?.setEncoding('utf8').on('data', (chunk: string) => {
    if (text.length <= MOST_PRINTED) text = (text + chunk).slice(0, MOST_PRINTED + 1);
  });
  return () => text;
}

/** At which ring a leak is noticed is a matter of timing, which must not show in the marks. */
function withoutTiming(error: Error, limits: Limits): Error {
  const outgrown = describeLimit('memory', '', withDefaults(limits));
  return error instanceof NoVerdict && error.message.endsWith(outgrown)
    ? new NoVerdict(`in the end${outgrown}`)
    : error;
}

/** A thread would share its signals, descriptors and fatal errors with every other, so a submission gets a process. */
function markInProcess(
  request: GraderRequest,
  cwd: string,
  maxSeconds: number,
): Promise<Marks & Pick<Grade, 'printed'>> {
  const child = fork(new URL('grader.js', import.meta.url), {
    cwd,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  const printed = [child.stdout, child.stderr].map(beginningOf);
  let findings = noFindings(request.exercise);
  let marks: Marks | undefined;
  function conclude(stoppedBy?: Error): Marks {
    clearTimeout(timer);
    child.kill('SIGKILL');
    return (marks ??= concludeMarks(findings, stoppedBy && withoutTiming(stoppedBy, request.limits)));
  }
  const timer = setTimeout(
    () => conclude(new NoVerdict(`the marking had not ended after ${maxSeconds} s (${mention('maxSeconds')})`)),
    Math.min(1000 * maxSeconds, LONGEST_TIMER),
  );
  child.on('message', (reply: Reply) => {
    try {
      findings = outputOf(reply) as Findings;
      if (findings.finished) conclude();
    } catch (error) {
      conclude(error as Error);
    }
  });
  child.on('error', ({ code }: NodeJS.ErrnoException) =>
    conclude(new NoVerdict(`its process could not start: ${code}`)),
  );
  child.on('exit', () => {
    setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), PATIENCE_WITH_PIPES).unref();
  });
  if (child.connected) child.send(request);
  return new Promise((done) => {
    child.on('close', (code, signal) => {
      const ended = new NoVerdict(`the process that ran your code ended early (${signal ?? `exit code ${code}`})`);
      done({ ...conclude(ended), printed: printed.map((text) => text()).join('') });
    });
  });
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
  const { jobs = Infinity, maxSeconds = DEFAULT_MAX_SECONDS, maxStepSeconds, maxMemoryMb } = options;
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
    const request = { job, exercise, others, limits: { maxStepSeconds, maxMemoryMb } };
    return { ...submission, ...(await markInProcess(request, folder, maxSeconds)) };
  }

  let done = 0;
  return pLimit(Math.min(jobs, availableParallelism())).map(submissions, (submission) =>
    gradeOne(submission).finally(() => options.onGraded?.(++done)),
  );
}
