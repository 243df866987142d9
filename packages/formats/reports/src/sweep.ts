import {
  generatorOptionsOf,
  showShard,
  type SweepPlan,
  type SweepResults,
  type SweepRow,
  type SweepSummary,
} from '@ringleader/experiments';
import { MEASURES, METRICS } from '@ringleader/metrics';
import { counted, formatCount } from '@ringleader/text';
import { commandLine, paramWords } from './command-line.js';
import { blocks, fact, type Blocks, type Report } from './report.js';
import { exponentTables, meanTable, settingColumns } from './sweep-tables.js';
import { listed, VERDICTS } from './text.js';

interface SweepWording {
  readonly plan?: SweepPlan;
  /** The file that holds the results. */
  readonly out?: string;
  /** The axes of a plot. Bits sent are in the tables only if they are plotted. */
  readonly metric?: string;
  readonly against?: string;
}

/** A merge has no plan, and so knows a user's file only by the name inside it. */
function commandToRepeat(row: SweepRow, plan?: SweepPlan): string {
  const parts = ['algorithm', 'generator', 'scheduler'] as const;
  const { algorithm, generator, scheduler } =
    plan?.cells.find(({ setting }) => parts.every((part) => setting[part] === row[part]))?.sources ?? row;
  const ring = generatorOptionsOf(row, row.seed);
  const [seed, budget] = [{ '--seed': row.seed }, { '--max-messages': plan?.maxMessages }];
  return [
    commandLine(['generate', generator], { '-n': ring.n, '-k': ring.k, ...seed }),
    commandLine(['run'], {
      '--file': '-',
      '-a': algorithm,
      '-k': row.k,
      '--param': paramWords(row.params),
      '--scheduler': scheduler,
      ...seed,
      ...budget,
    }),
  ].join(' | ');
}

function verdictFacts({ ok, violated, undecided, failures, cells }: SweepSummary, plan?: SweepPlan): Blocks {
  if (ok) return fact('verdict', [VERDICTS.holds, ': every run holds']);
  const counts = listed(
    violated > 0 && [VERDICTS.violated, ` in ${counted(violated, 'run')}`],
    undecided > 0 && [VERDICTS.undecided, ` on ${counted(undecided, 'run')} (--max-messages)`],
  );
  const missing = cells.reduce((sum, cell) => sum + cell.missing, 0);
  const costly = violated + undecided - missing;
  const figures = [
    ...(costly > 0 ? [`count ${counted(costly, 'correct run')} over a bound`] : []),
    ...(missing > 0 ? [`leave out ${counted(missing, 'run')} with no correct election`] : []),
  ];
  return [
    fact('verdict', [counts, `; the figures ${figures.join(', and ')}`]),
    failures.map((row) => [
      fact('', `${row.algorithm}: ${row.violation ?? 'unfinished'}, first in run ${row.run}:`),
      fact('', `  ${commandToRepeat(row, plan)}`),
    ]),
  ];
}

/** Of a sweep or a merge of sweeps. */
export function sweepReport(results: SweepResults, summary: SweepSummary, wording: SweepWording = {}): Report {
  const { shard, runs, fingerprint } = results;
  const { plan, out, metric, against } = wording;
  const { cells } = summary;
  const { shown, fixed: same } = settingColumns(cells);
  const fixed = cells.slice(0, 1).flatMap((cell) => same.map(({ title, show }) => `${title} ${show(cell)}`));
  const costs = [metric, against].some((axis) => axis?.toLowerCase() === 'bitssent') ? MEASURES : METRICS;
  const whole = shard.count === 1;
  const waivers = new Map(
    results.rows.flatMap(({ algorithm, waives }) => (waives ? [[algorithm, waives.split(' ')]] : [])),
  );
  const size = whole
    ? `${counted(runs, 'run')}: ${counted(cells.length, 'cell')} of ${counted(runs / cells.length, 'sample')}`
    : `shard ${showShard(shard)}: ${formatCount(summary.runs)} of ${counted(runs, 'run')}`;
  return {
    verdict: summary.ok ? 'holds' : summary.violated > 0 ? 'violated' : 'undecided',
    blocks: blocks(
      fact('sweep', size),
      whole && (plan ?? fixed.length > 0) && fact('with', listed(...fixed, plan && `seed ${plan.seed}`)),
      plan?.notes.map((note) => fact('note', note)),
      [...waivers].map(([name, waives]) => fact('note', `${name} is judged waiving ${waives.join(', ')}`)),
      out !== undefined && fact('results', `${out}, fingerprint ${fingerprint}`),
      verdictFacts(summary, plan),
      whole && [meanTable(summary, shown, costs), exponentTables(summary, shown, costs)],
    ),
    data: { ...summary, waives: waivers.size > 0 ? Object.fromEntries(waivers) : undefined, shard, fingerprint },
  };
}
