import type { Metric } from '@ringleader/core';
import {
  cellText,
  describeDepth,
  describeRing,
  describeSearch,
  endsSearch,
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
import { CLASS_DESCRIPTIONS } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import { blocks, fact, gap, line, table, type Blocks, type Report } from './report.js';
import { violatedFacts } from './run.js';
import { marked, markedParams, type Given } from './settings.js';
import { listed, VERDICTS } from './text.js';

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

function searchFacts(worst: Worst, given: GivenToSearch): Blocks {
  const { algorithm, n, k, bounds, params = {}, family, method, seed } = worst;
  const told = bounds && marked(given, 'bounds', `bounds ${bounds.min},${bounds.max}`);
  const limit = (family.rings !== 'distinct' || k !== 1) && marked(given, 'k', `k = ${k}`);
  const local = method === 'local' && [marked(given, 'seed', `seed ${seed}`), '; a costlier ring may exist'];
  return [
    fact('algorithm', listed(algorithm, told, ...markedParams(params, given))),
    fact('rings', listed(CLASS_DESCRIPTIONS[family.rings], marked(given, 'n', `n = ${formatCount(n)}`), limit)),
    fact('search', listed(describeSearch(worst), local)),
  ];
}

export function worstReport(worst: Worst, metric: Metric, given: GivenToSearch): Report {
  const costliest = endsSearch(worst) ? undefined : worst.costliest[metric];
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
    data: { ok: !worst.failure, ...worst, ...unlisted, metric, ...costliest },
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
export function tableFailureFacts(search: Table['failures'][number]): Blocks {
  const where = `${search.algorithm}, n = ${search.n}, k = ${search.k}`;
  return [fact(endsSearch(search) ? 'no rows' : 'over bound', where), failureFacts(search)];
}
