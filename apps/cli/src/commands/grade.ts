import { basename, resolve } from 'node:path';
import { InputError } from '@ringleader/core';
import { formatFeedback, formatGrades, nameSome } from '@ringleader/marking';
import { feedbackOutputs, gradeSubmissions, listSubmissions, readExercise } from '@ringleader/node/jobs';
import { marksOutput, writeOutput } from '@ringleader/node/outputs';
import { withFlags } from '@ringleader/reports';
import { failureForStudent, marksReport } from '@ringleader/reports/marks';
import { counted } from '@ringleader/text';
import { checkSettingsOf, type CheckCommandOptions } from '../options/check.js';
import { prepareOutputs } from '../options/outputs.js';
import { limitsOf } from '../options/shared.js';
import { printReport } from '../printing/output.js';
import { withProgress } from '../printing/progress.js';

const FIXED_BY_THE_EXERCISE = ['rings', 'termination', 'trace', 'shard', 'restart'];

/** `check --spec`: many submissions against one exercise. */
export async function grade(paths: readonly string[], spec: string, options: CheckCommandOptions): Promise<void> {
  const { out, feedback, overwrite, jobs, maxSeconds } = options;
  const stray = FIXED_BY_THE_EXERCISE.find((name) => name in options);
  if (stray) throw new InputError(`--${stray} does not go with --spec`);
  const exercise = readExercise(spec);
  const { submissions, strays } = listSubmissions(paths, exercise, feedback);
  const settings = await checkSettingsOf(options);
  const handedBack = feedback === undefined ? [] : feedbackOutputs(feedback, submissions);
  const table = out === undefined ? undefined : { ...marksOutput(out, exercise, submissions), overwrite };
  await prepareOutputs(
    table ? [table, ...handedBack] : handedBack,
    { code: [options.channel, ...submissions.map(({ file }) => file)], data: [spec, options.file] },
    options,
  );
  const graded = await withProgress((progress) => {
    const onGraded = (done: number): void =>
      progress.show(() => `${done} of ${counted(submissions.length, 'submission')}`, {
        share: done / submissions.length,
      });
    return gradeSubmissions(submissions, exercise, settings, { ...limitsOf(options), jobs, maxSeconds, onGraded });
  });
  const grades = graded.map((each) => ({ ...each, reason: each.reason && withFlags(each.reason) }));

  // The marks may have taken long, so they are printed even if a file cannot be written.
  printReport(marksReport(grades, settings, { ...options, spec }), options);
  const unmarked = strays.filter((file) => resolve(file) !== resolve(spec));
  if (unmarked.length > 0) console.error(`not marked, since they are in no student's folder: ${nameSome(unmarked)}`);
  if (table) await writeOutput(table, formatGrades(grades, exercise));
  // A student's command must work in their own folder, once the lecturer's files are put there.
  const [channel, file] = [settings.channel, options.file].map((path) => path && basename(path));
  for (const [index, output] of handedBack.entries()) {
    const tell = failureForStudent(grades[index], { ...settings, channel }, { ...options, file, spec: basename(spec) });
    await writeOutput(output, formatFeedback(grades[index], exercise, settings, tell));
  }
}
