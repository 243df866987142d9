import type { ComparedRun, Comparison } from '@ringleader/adviser';
import { MEASURES, METRIC_TITLES } from '@ringleader/metrics';
import { describeParams } from '@ringleader/model';
import { quoteLabel, type Ring } from '@ringleader/ring';
import { counted, formatCount } from '@ringleader/text';
import { byReason, section } from './advice.js';
import { blocks, fact, gap, heading, table, type Blocks, type Report } from './report.js';
import { violationFacts } from './run.js';
import { marked, ringFact, toldFact, type Given } from './settings.js';
import { faint, listed, message, VERDICTS, type Text } from './text.js';

function leaderCells({ ending, leaders, leaderLabel, impossible }: ComparedRun): string[] {
  if (impossible) return ['"impossible"', '-'];
  if (ending !== 'complete' || leaderLabel === null) return ['-', '-'];
  return [`process ${leaders.join(', ')}`, quoteLabel(leaderLabel)];
}

function tableRow(row: ComparedRun): Text[] {
  // The costs of a run that was cut short would make it look cheap.
  const complete = row.ending === 'complete';
  const figures = MEASURES.map((measure) => row[measure]);
  const notes = [...describeParams(row.params), ...(row.initiators ? ['all initiate'] : []), ...row.traits];
  if (row.waives?.length) notes.push(`waiving ${row.waives.join(', ')}`);
  return [
    row.algorithm,
    row.knows.join(', ') || 'nothing',
    VERDICTS[row.verdict],
    ...leaderCells(row),
    ...figures.map((figure) => (complete && figure !== null ? formatCount(figure) : '-')),
    faint(notes.join(', ')),
  ];
}

export function comparisonBlocks({ rows, tooCostly, inapplicable }: Comparison): Blocks {
  const headings = ['algorithm', 'told', 'verdict', 'leader', 'label', ...MEASURES.map((each) => METRIC_TITLES[each])];
  const stopped = rows
    .filter(({ verdict }) => verdict === 'undecided')
    .map(({ algorithm, budget }) => ({ algorithm, reason: `not done within ${counted(budget, 'message')}` }));
  const refusals = tooCostly.map(({ reason }) => message(reason));
  return [
    table({ headings, rows: rows.map(tableRow), numeric: [5, 6, 7, 8] }),
    rows.map(
      ({ algorithm, violations }) =>
        violations.length > 0 && [gap, heading(`Violated by ${algorithm}`), violationFacts(violations)],
    ),
    section('No verdict: stopped (--max-messages sets the budget)', byReason(stopped)),
    section('No verdict: not run (run --force tries one anyway)', refusals),
    section('Do not apply', byReason(inapplicable)),
  ];
}

export function comparisonReport(
  ring: Ring,
  comparison: Comparison,
  given?: Given<'k' | 'bounds' | 'scheduler' | 'seed'>,
): Report {
  const { told, ...results } = comparison;
  const { verdict, scheduler, seed } = results;
  const schedule = listed(marked(given, 'scheduler', scheduler), marked(given, 'seed', `seed ${seed}`));
  return {
    verdict,
    blocks: blocks(
      ringFact(ring),
      toldFact(told, given),
      fact('scheduler', schedule),
      gap,
      comparisonBlocks(comparison),
    ),
    data: { ok: verdict === 'holds', ...told, ...results },
  };
}
