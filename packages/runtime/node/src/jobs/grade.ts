import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { builtIn } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import {
  admitExercise,
  concludeMarks,
  noFindings,
  type Exercise,
  type Grade,
  type Submission,
} from '@ringleader/marking';
import { withDefaults, type Limits } from '@ringleader/supervisor';
import { escapeControls } from '@ringleader/text';
import pLimit from 'p-limit';
import { inFolderOf } from '../files/canvas.js';
import { isWithin, stateOfFiles } from '../files/submissions.js';
import { requirePythonFor } from '../programs/python.js';
import { fingerprintOfJob } from '../results/fingerprint.js';
import { withMarkingJournal, type Remember } from '../results/marking-journal.js';
import type { StoredJobOptions } from '../results/stored-job.js';
import { withBundles } from '../users/bundles.js';
import { isUserFile } from '../users/paths.js';
import type { CheckJob } from '../users/subject.js';
import { Marker, type Marked } from './submission.js';

export interface GradeOptions extends Limits, Pick<StoredJobOptions, 'restart' | 'onResume'> {
  /** The most submissions that are marked at once. It is never more than the cores, so that each has its full time. */
  readonly jobs?: number;
  /** For all the work on one submission. */
  readonly maxSeconds?: number;
  readonly onGraded?: (done: number) => void;
  /** Where the marks will go. With the same path, a marking that was stopped goes on from the journal beside it. */
  readonly out?: string;
  /** Writes the marks. The journal is kept until this has succeeded. */
  readonly store?: (grades: readonly Grade[]) => void | Promise<void>;
}

export const DEFAULT_MAX_SECONDS = 600;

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
  const { jobs = Infinity, maxSeconds = DEFAULT_MAX_SECONDS } = options;
  const limits = withDefaults(options);
  admitExercise(exercise, overrides);
  requirePythonFor(submissions.filter(({ refusal }) => refusal === undefined).map(({ entry }) => entry));
  const channel = await admitChannel(overrides.channel);
  const students = submissions.filter(({ student }) => student !== undefined).map(({ folder }) => folder);

  const unmarked = (error: unknown): Marked => ({
    ...concludeMarks(noFindings(exercise), error as Error),
    printed: '',
  });

  async function markIn(cwd: string, submission: Submission, remember: Remember): Promise<Marked> {
    const { file, entry } = submission;
    const job = { ...overrides, channel, algorithm: isUserFile(file) && !isUserFile(entry) ? `./${entry}` : entry };
    const others = students.filter((other) => !isWithin(cwd, other));
    const marker = new Marker({ job, exercise }, cwd, limits, maxSeconds);
    try {
      const files = await marker.files().catch(unmarked);
      if (!(files instanceof Map)) return files;
      if (files.get(job.algorithm)?.some(({ path }) => others.some((folder) => isWithin(path, folder))))
        return unmarked(new InputError("it imports a file from another student's folder"));
      const terms = [file, stateOfFiles(submission), job, exercise, limits, maxSeconds];
      return await remember(fingerprintOfJob([...files.values()].flat(), terms), () => marker.mark());
    } finally {
      await marker.close();
    }
  }

  async function gradeOne(submission: Submission, remember: Remember): Promise<Grade> {
    const { file, folder } = submission;
    const refusal = submission.refusal ?? (existsSync(folder) ? undefined : `there is no ${escapeControls(file)}`);
    if (refusal !== undefined) return { ...submission, ...unmarked(new InputError(refusal)) };
    return { ...submission, ...(await inFolderOf(submission, (cwd) => markIn(cwd, submission, remember), unmarked)) };
  }

  return withMarkingJournal(options, async (remember) => {
    let done = 0;
    const limit = pLimit(Math.min(jobs, availableParallelism()));
    const grades = await limit
      .map(submissions, (submission) => gradeOne(submission, remember).finally(() => options.onGraded?.(++done)))
      .finally(() => limit.clearQueue());
    await options.store?.(grades);
    return grades;
  });
}
