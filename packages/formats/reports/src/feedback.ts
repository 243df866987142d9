import { describeCrashes, describeMethod, describeScope } from '@ringleader/checker';
import { ASPECTS, describeLarge, MOST_PRINTED, scopeOf, sealFeedback } from '@ringleader/marking';
import type { Aspect, Exercise, Grade, Mark } from '@ringleader/marking';
import { ELECTED_LABELS, EXPECTATIONS, isExpectation } from '@ringleader/model';
import { escapeControls, formatCount, formatFigure } from '@ringleader/text';
import type { NamedCheck } from './command-line.js';
import { failureBlocks, type MarkingSource } from './marks.js';
import { gap, line } from './report.js';
import { formatBlocks } from './terminal.js';

/** So that a loop which prints short lines does not bury the rest of the feedback. */
const MOST_LINES_PRINTED = 100;

const MEANINGS: Readonly<Record<Mark, string>> = {
  holds: 'nothing is wrong on any of the rings below',
  violated: 'a counterexample follows',
  undecided: 'a limit was met, which is not a pass',
  sampled: 'no violation was found in seeded runs, which is not a pass',
  refused: 'it could not be marked',
};

const ABSOLUTE_PATH = /(?<![^\s'"`(=])(?:file:\/\/\/?|[A-Za-z]:|)(?:[/\\]+[^\s/\\'"`()]+)+[/\\]+(?=[^\s/\\'"`()])/g;

/** A stack or a message of the system's would show where the lecturer keeps things. */
function hidePaths(text: string, folder: string): string {
  const spellings = [
    `file://${encodeURI(folder)}`,
    JSON.stringify(folder).slice(1, -1),
    escapeControls(folder),
    folder,
  ];
  const relative = folder.length > 1 ? spellings.reduce((rest, each) => rest.replaceAll(each, '.'), text) : text;
  return relative.replace(ABSOLUTE_PATH, '…/');
}

function printedLines(printed: string, folder: string): string[] {
  if (printed === '') return [];
  const lines = hidePaths(printed, folder).slice(0, MOST_PRINTED).trimEnd().split(/\r?\n/);
  const isCut = printed.length > MOST_PRINTED || lines.length > MOST_LINES_PRINTED;
  return [
    '',
    'What your code printed, over many runs. A run of your own prints it in order.',
    ...lines.slice(0, MOST_LINES_PRINTED).map((text) => `  ${escapeControls(text.replaceAll('\t', '  '))}`),
    ...(isCut ? ['… and more, which is left out.'] : []),
  ];
}

function describeSafety({ waives = [], elects }: Exercise): string {
  const faults = [
    'rival leader',
    !waives.includes('disagreement') && 'disagreement',
    !waives.includes('early-halt') && 'early halt',
  ].filter(Boolean);
  return `no ${faults.join(', ')} or step that throws${elects ? `, and a leader with ${ELECTED_LABELS[elects]}` : ''}`;
}

function describeAspect(aspect: Aspect, exercise: Exercise): string {
  const { termination, waives, costs = {}, expectedCosts = {} } = exercise;
  if (aspect === 'safety') return describeSafety(exercise);
  const mustHalt = termination === 'explicit' && !waives?.includes('not-halted');
  if (aspect === 'termination') return `an end with a leader${mustHalt ? ', and all halted' : ''}`;
  const bounds = Object.entries(costs).map(([metric, formula]) => `${metric} ≤ ${formula}`);
  const expected = Object.entries(expectedCosts).map(
    ([metric, formula]) => `expected ${metric} ≤ ${formula} on the small rings`,
  );
  return [...bounds, ...expected].join(', ');
}

/** What one student is handed back. `given.channel` and `source` name files as they are in the student's folder. */
export function formatFeedback(
  grade: Grade,
  exercise: Exercise,
  given: Omit<NamedCheck, 'algorithm'>,
  source: Omit<MarkingSource, 'exercise'>,
): string {
  const { student, entry, folder, verdict, aspects, failures, reason, greatest, large, result, printed } = grade;
  const options = scopeOf(exercise, given);
  const marked = verdict === 'refused' ? [] : ASPECTS.filter((aspect) => aspects[aspect]);
  const peaks = Object.entries(greatest).map(
    ([metric, { cost, n }]) =>
      `${isExpectation(metric) ? `expected ${EXPECTATIONS[metric]} ${formatFigure(cost)}` : `${metric} ${formatCount(cost)}`} at n = ${n}`,
  );
  const fields = [
    ['exercise', exercise.name],
    ['student', student],
    ['file', entry],
    ['verdict', `${verdict}: ${MEANINGS[verdict]}`],
    ...marked.map((aspect) => [
      aspect,
      `${(aspects[aspect] ?? '').padEnd(10)} required: ${describeAspect(aspect, exercise)}`,
    ]),
    [
      'crashes',
      options.crashes ? `${describeCrashes(options.crashes, options.crashesWhen)}; costs are of runs with none` : '',
    ],
    ['waived', exercise.waives?.join(', ')],
    [verdict === 'refused' ? 'reason' : 'undecided', reason && hidePaths(reason, folder)],
    ['rings', result && describeScope(result.approach, options)],
    ['method', result && describeMethod(result.approach, options)],
    ['large rings', large && describeLarge(large)],
    ['greatest', peaks.sort().join('; ')],
  ];
  const where = line(`Type that in your own folder, with ${source.spec} in it.`);
  const job = { ...given, algorithm: entry };
  return sealFeedback([
    ...fields.flatMap(([name = '', text]) =>
      text ? `${name.padEnd(12)} ${escapeControls(text.replaceAll('\n', ' '))}` : [],
    ),
    ...failures.map((failure) =>
      hidePaths(formatBlocks([gap, failureBlocks(failure, job, { ...source, exercise }), where]), folder),
    ),
    ...printedLines(printed, folder),
  ]);
}
