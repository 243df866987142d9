import type { Metric } from '@ringleader/core';
import {
  cellText,
  costliestOf,
  describeDepth,
  describeRing,
  describeSearch,
  endsSearch,
  groupsBy,
  layOutTable,
  verdictOfSearch,
  verdictOfTable,
  type CostliestRing,
  type Findings,
  type Search,
  type Table,
  type Worst,
} from '@ringleader/experiments';
import { METRIC_TITLES } from '@ringleader/metrics';
import { CLASS_DESCRIPTIONS, describeGenerator } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import { withFlags } from './flags.js';
import { blocks, fact, gap, line, table, type Blocks, type Report } from './report.js';
import { violatedFacts, waiving } from './run.js';
import { marked, markedParams, type Given } from './settings.js';
import { listed, message, VERDICTS, type Text } from './text.js';

type GivenToSearch = Given<keyof Search | 'metric'>;

function failureFacts({ failure }: Pick<Findings, 'failure'>): Blocks {
  if (!failure) return [];
  const ring = ` on the ring ${describeRing(failure)}${failure.stopped ? ', where the search stopped' : ''}`;
  if (failure.violations.length === 0) {
    return fact('verdict', [VERDICTS.undecided, `${ring}: the run met its budget (--max-messages)`]);
  }
  return violatedFacts(failure.violations, ring);
}

function costFacts({ measured, bound, ...ring }: CostliestRing, worstCase: boolean): Blocks {
  const cost = formatCount(measured) + (bound === null ? '' : `, against a bound of ${formatCount(Math.floor(bound))}`);
  return [
    worstCase ? fact('worst', cost) : fact('found', `${cost}; the worst case may be higher`),
    fact('ring', describeRing(ring)),
  ];
}

function depthFacts(worst: Worst, { scheduler, interleavings }: GivenToSearch): Blocks {
  const { method, worstCase, randomised, cutShort, seed } = worst;
  const canGoDeeper = method === 'exhaustive' && !worstCase && !randomised && scheduler === undefined && !interleavings;
  return [
    Object.entries(describeDepth(worst, seed)).map(([name, text]) => fact(name, text)),
    canGoDeeper && fact('', '--interleavings tries them all, which takes much longer'),
    cutShort > 0 && fact('', '--max-states raises the budget of a search'),
  ];
}

function searchText(worst: Worst, given: GivenToSearch): Text {
  const { generator, method, seed } = worst;
  const source = generator && ` from ${describeGenerator(generator.name)} with k = ${generator.k}`;
  const partial = method !== 'exhaustive' && [marked(given, 'seed', `seed ${seed}`), '; a costlier ring may exist'];
  return listed([describeSearch(worst), source], partial);
}

function searchFacts(worst: Worst, given: GivenToSearch): Blocks {
  const { algorithm, n, k, bounds, params = {}, family } = worst;
  const told = bounds && marked(given, 'bounds', `bounds ${bounds.min},${bounds.max}`);
  const limit = (family.rings !== 'distinct' || k !== 1) && marked(given, 'k', `k = ${k}`);
  return [
    fact('algorithm', [listed(algorithm, told, ...markedParams(params, given)), waiving(worst)]),
    fact('rings', listed(CLASS_DESCRIPTIONS[family.rings], marked(given, 'n', `n = ${formatCount(n)}`), limit)),
    fact('search', searchText(worst, given)),
    worst.whyEveryRing !== undefined && fact('', message(`not by behaviours, because ${worst.whyEveryRing}`)),
  ];
}

export function worstReport(worst: Worst, metric: Metric, given: GivenToSearch): Report {
  const costliest = costliestOf(worst, metric);
  const unlisted = { costliest: undefined, examples: undefined, metrics: undefined };
  return {
    verdict: verdictOfSearch(worst),
    blocks: blocks(
      searchFacts(worst, given),
      costliest && [
        depthFacts(worst, given),
        fact('metric', marked(given, 'metric', METRIC_TITLES[metric])),
        costFacts(costliest, worst.worstCase),
      ],
      failureFacts(worst),
    ),
    data: {
      ok: !worst.failure,
      ...worst,
      ...unlisted,
      whyEveryRing: worst.whyEveryRing && withFlags(worst.whyEveryRing),
      metric,
      ...costliest,
    },
  };
}

/** Rings are cut to so many labels in a row of a table. JSON has them whole. */
const LABELS_IN_A_ROW = 24;

function rowOf(worst: Worst, metric: Metric): string[] {
  const { n, k, worstCase } = worst;
  const costliest = costliestOf(worst, metric);
  const bound = costliest?.bound ?? null;
  return [
    formatCount(n),
    formatCount(k),
    costliest ? formatCount(costliest.measured) : '-',
    costliest ? (worstCase ? 'worst' : 'found') : '',
    bound === null ? '-' : formatCount(Math.floor(bound)),
    describeSearch(worst),
    costliest ? describeRing(costliest, LABELS_IN_A_ROW) : '',
  ];
}

/** What each `found` leaves out, once for all the rows that leave out the same. */
function foundNotes(all: readonly Worst[]): Blocks {
  const omitted = (worst: Worst): string =>
    [
      ...(worst.method === 'exhaustive' ? [] : ['a costlier ring may exist']),
      ...Object.values(describeDepth(worst, worst.seed)),
    ].join('; ');
  const found = all.filter((worst) => !worst.worstCase && !endsSearch(worst));
  return groupsBy(found, [omitted]).map((alike) => {
    const where = alike.length < found.length && ` (${alike.map(({ n, k }) => `n = ${n}, k = ${k}`).join('; ')})`;
    return fact('found', [omitted(alike[0]), where]);
  });
}

/** Of the searches of one algorithm, for several n or k. */
export function worstGridReport(all: readonly Worst[], metric: Metric, given: GivenToSearch): Report {
  const [{ algorithm, bounds, params = {}, family, generator, seed }] = all;
  const told = bounds && marked(given, 'bounds', `bounds ${given.bounds ? `${bounds.min},${bounds.max}` : 'n,n'}`);
  const seeded = all.some(({ worstCase }) => !worstCase) && marked(given, 'seed', `seed ${seed}`);
  const verdicts = all.map(verdictOfSearch);
  const failed = all.filter(({ failure }) => failure);
  return {
    verdict: (['violated', 'undecided'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'holds',
    blocks: blocks(
      fact('algorithm', [listed(algorithm, told, ...markedParams(params, given)), waiving(all[0])]),
      fact(
        'rings',
        listed(CLASS_DESCRIPTIONS[family.rings], generator && `from ${describeGenerator(generator.name)}`, seeded),
      ),
      fact('metric', marked(given, 'metric', METRIC_TITLES[metric])),
      foundNotes(all),
      gap,
      table({
        headings: ['n', 'k', METRIC_TITLES[metric], '', 'bound', 'search', 'ring'],
        rows: all.map((worst) => rowOf(worst, metric)),
        numeric: [0, 1, 2, 4],
      }),
      failed.map((worst) => [gap, tableFailureFacts(worst, 'no figure')]),
    ),
    data: {
      ok: failed.length === 0,
      algorithm,
      metric,
      rows: all.map((worst) => worstReport(worst, metric, given).data),
    },
  };
}

export function tableReport(result: Table): Report {
  const sheets = layOutTable(result).map(({ heading, header, numeric, groups, notes }, place) => [
    place > 0 && gap,
    line(heading),
    gap,
    table({ headings: header, rows: groups.flat().map((row) => row.map(cellText)), numeric }),
    gap,
    notes.map(line),
  ]);
  return { verdict: verdictOfTable(result), blocks: blocks(sheets), data: result };
}

/** Why a table lacks an algorithm's rows, or shows a cost over its bound. */
export function tableFailureFacts(search: Table['failures'][number], lacking = 'no rows'): Blocks {
  const where = `${search.algorithm}, n = ${search.n}, k = ${search.k}`;
  return [fact(endsSearch(search) ? lacking : 'over bound', where), failureFacts(search)];
}
