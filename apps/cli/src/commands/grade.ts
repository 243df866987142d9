import { basename, resolve } from 'node:path';
import { InputError } from '@ringleader/core';
import { formatGrades, nameSome, type Grade } from '@ringleader/marking';
import { feedbackOutputs, gradeSubmissions, listSubmissions, readExercise } from '@ringleader/node/jobs';
import { marksOutput, writeOutput } from '@ringleader/node/outputs';
import { withFlags } from '@ringleader/reports';
import { formatFeedback } from '@ringleader/reports/feedback';
import { marksReport } from '@ringleader/reports/marks';
import { counted } from '@ringleader/text';
import { checkSettingsOf, type CheckCommandOptions } from '../options/check.js';
import { prepareOutputs } from '../options/outputs.js';
import { storageOf } from '../options/results.js';
import { limitsOf } from '../options/shared.js';
import { printReport } from '../printing/output.js';
import { withProgress } from '../printing/progress.js';

const NOT_FOR_MARKING = ['rings', 'termination', 'trace', 'shard', 'odds'];

/** `check --spec`: many submissions against one exercise. */
export async function grade(paths: readonly string[], spec: string, options: CheckCommandOptions): Promise<void> {
  const { out, feedback, overwrite, jobs, maxSeconds } = options;
  const stray = NOT_FOR_MARKING.find((name) => name in options);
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
  async function store(graded: readonly Grade[]): Promise<void> {
    const grades = graded.map((each) => ({ ...each, reason: each.reason && withFlags(each.reason) }));

    // The marks may have taken long, so they are printed even if a file cannot be written.
    printReport(marksReport(grades, settings, { ...options, spec, exercise }), options);
    const unmarked = strays.filter((file) => resolve(file) !== resolve(spec));
    if (unmarked.length > 0) console.error(`not marked, since they are in no student's folder: ${nameSome(unmarked)}`);
    if (table) await writeOutput(table, formatGrades(grades, exercise));
    // A student's command must work in their own folder, once the lecturer's files are put there.
    const [channel, file] = [settings.channel, options.file].map((path) => path && basename(path));
    const source = { ...options, file, spec: basename(spec) };
    for (const [index, output] of handedBack.entries()) {
      await writeOutput(output, formatFeedback(grades[index], exercise, { ...settings, channel }, source));
    }
  }

  await withProgress((progress) =>
    gradeSubmissions(submissions, exercise, settings, {
      ...limitsOf(options),
      ...storageOf(options),
      jobs,
      maxSeconds,
      onGraded: (done) =>
        progress.show(() => `${done} of ${counted(submissions.length, 'submission')}`, {
          share: done / submissions.length,
        }),
      store: (graded) => (progress.end(), store(graded)),
    }),
  );
}
