import { describeCrashes, describeWaivers, describeSettings } from '@ringleader/checker';
import {
  ASPECTS,
  describeImports,
  type Exercise,
  type Failure,
  type Grade,
  type Mark,
  type Marks,
} from '@ringleader/marking';
import { showRing } from '@ringleader/ring';
import { counted, formatCount, formatFigure } from '@ringleader/text';
import { checkJson } from './check.js';
import { repeatCommand, type NamedCheck, type RingSource } from './command-line.js';
import { counterexampleJson, executionBlocks } from './counterexample.js';
import { blocks, fact, gap, heading, line, table, type Block, type Blocks, type Report } from './report.js';
import { violationFacts } from './run.js';

type Settings = Omit<NamedCheck, 'algorithm'>;

export interface MarkingSource extends RingSource {
  readonly spec: string;
  readonly exercise: Exercise;
  /** The folder of the students' feedback. Failures that are told there are left out of the report. */
  readonly feedback?: string;
}

export function failureBlocks(failure: Failure, job: NamedCheck, source: MarkingSource): Blocks {
  const { counterexample, foundAt } = failure;
  const n = counterexample.settings.ring.ranks.length;
  const size = foundAt === undefined ? '' : ` (n = ${n}${n < foundAt ? `, shrunk from ${foundAt}` : ''})`;
  return [
    fact('violated', `on ${describeSettings(counterexample.settings)}${size}`),
    violationFacts(counterexample.violations),
    executionBlocks(counterexample, repeatCommand(failure, job, source)),
  ];
}

function findingOf({ failures, reason = '', builtIns }: Marks): string {
  const found = failures.map(({ counterexample: { property, settings, crashed }, foundAt }) => {
    const { ring } = settings;
    const where = foundAt === undefined ? `on ${showRing(ring).replaceAll(',', ' ')}` : `at n = ${ring.ranks.length}`;
    return `${property} ${where}${crashed ? ` after ${counted(crashed.length, 'crash', 'crashes')}` : ''}`;
  });
  return [...found, reason.replaceAll('\n', ' '), describeImports({ builtIns })].filter(Boolean).join('; ');
}

function marksTable(grades: readonly Grade[]): Block {
  const aspects = ASPECTS.filter((aspect) => grades.some((grade) => grade.aspects[aspect]));
  const hasExpectations = grades.some(({ greatest }) => greatest.expectedMessages);
  const word = (mark?: Mark): string => (mark === 'holds' ? 'ok' : (mark ?? ''));
  const rows = grades.map((grade) => {
    const { file, student = file, verdict, greatest } = grade;
    const marks = aspects.map((aspect) => (verdict === 'refused' ? '' : word(grade.aspects[aspect])));
    const most = greatest.messages ? `${formatCount(greatest.messages.cost)} at n = ${greatest.messages.n}` : '';
    const mean = greatest.expectedMessages;
    const expected = hasExpectations ? [mean ? `${formatFigure(mean.cost)} at n = ${mean.n}` : ''] : [];
    return [student, word(verdict), ...marks, most, ...expected, findingOf(grade)];
  });
  const who = grades.some(({ student }) => student !== undefined) ? 'student' : 'file';
  return table({
    headings: [who, 'verdict', ...aspects, 'most messages', ...(hasExpectations ? ['expected messages'] : [])],
    rows,
  });
}

function summarise(grades: readonly Grade[], { crashesWhen }: Settings): string[] {
  const count = (wanted: Mark): number => grades.filter(({ verdict }) => verdict === wanted).length;
  const sizes = [...new Set(grades.flatMap(({ large }) => large?.sizes ?? []))].sort((a, b) => a - b);
  const waives = grades.find(({ result }) => result)?.result?.approach.claims.waives;
  const crashes = grades.map(({ result }) => result?.approach.crashes).find(Boolean);
  return [
    ...(crashes ? [`Checked with ${describeCrashes(crashes, crashesWhen)}. Costs are of runs with no crash.`] : []),
    ...(waives ? [describeWaivers(waives)] : []),
    ...(sizes.length > 0 ? [`Large rings (n = ${sizes.join(', ')}) were tried, not exhausted.`] : []),
    ...(count('sampled') > 0
      ? [`${counted(count('sampled'), 'submission was', 'submissions were')} only sampled, which is not a pass.`]
      : []),
    `${count('holds')} of ${counted(grades.length, 'submission')} passed. That each is pure was tested, not proved.`,
  ];
}

function gradeJson(grade: Grade, settings: Settings, source: MarkingSource): Record<string, unknown> {
  const { file, student, verdict, aspects, failures, reason, greatest, large, result } = grade;
  const job = { ...settings, algorithm: file };
  const counterexamples = failures.map((failure) => ({
    ...counterexampleJson(failure.counterexample, repeatCommand(failure, job, source)),
    foundAt: failure.foundAt,
  }));
  return {
    file,
    student,
    ...(result ? checkJson(job, result, source) : { ok: false, verdict }),
    counterexample: counterexamples.at(0),
    reason,
    ...aspects,
    greatest,
    builtIns: grade.builtIns,
    large: large && { ...large, exhausted: false },
    counterexamples,
  };
}

/** What the submissions printed is for their feedback alone. */
export function marksReport(grades: readonly Grade[], settings: Settings, source: MarkingSource): Report {
  const some = (...wanted: Mark[]): boolean => grades.some(({ verdict }) => wanted.includes(verdict));
  const told = (source.feedback === undefined ? grades : []).map(({ file, failures }) =>
    failures.map((failure) => [heading(file), failureBlocks(failure, { ...settings, algorithm: file }, source), gap]),
  );
  return {
    verdict: some('violated', 'refused')
      ? 'violated'
      : some('undecided')
        ? 'undecided'
        : some('sampled')
          ? 'sampled'
          : 'holds',
    blocks: blocks(told, marksTable(grades), gap, summarise(grades, settings).map(line)),
    data: {
      ok: grades.every(({ verdict }) => verdict === 'holds'),
      rows: grades.map((grade) => gradeJson(grade, settings, source)),
    },
  };
}
