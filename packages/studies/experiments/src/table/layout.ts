import { METRIC_TITLES } from '@ringleader/metrics';
import { describeParams } from '@ringleader/model';
import { counted, formatCount } from '@ringleader/text';
import { groupsBy } from '../groups.js';
import { describeDepth, describeRing, describeSearch } from '../worst/coverage.js';
import type { ImpossibilityRow } from './impossibility.js';
import type { Sheet, SheetCell } from './sheet.js';
import type { Table, TableRow } from './table.js';

/** The labels that fit in a printed row: beside the costs, and beside an impossibility. */
const [LABELS_BESIDE_COSTS, LABELS_BESIDE_PROOF] = [10, 24];

const figure = (value: number | null | undefined): string =>
  typeof value === 'number' ? formatCount(Math.floor(value)) : '';

function costCells(row: TableRow, first: boolean): SheetCell[] {
  const { order, formula, basis } = row;
  const explicit = formula === undefined ? [] : [basis === 'measured' ? `${formula} †` : formula];
  return [
    first ? row.class : '',
    first ? row.title : '',
    METRIC_TITLES[row.metric],
    { formula: [order ?? [], explicit].flat().join(': ') },
    figure(row.bound),
    figure(row.measured),
    figure(row.lowerBound),
    describeRing(row, LABELS_BESIDE_COSTS),
  ];
}

/** One note for an algorithm, unless its costs were searched to different depths. */
function searchNotes(rows: readonly TableRow[], seed: number): string[] {
  const told = rows.map((row) => {
    const local = row.method === 'local' ? `, seed ${seed}, so a costlier ring may exist` : '';
    return { ...row, how: [describeSearch(row) + local, ...Object.values(describeDepth(row, seed))].join('; ') };
  });
  const groups = groupsBy(told, ['how']);
  return groups.map((group) => {
    const [{ title, bounds, params, waives, how }] = group;
    const settings = [...(bounds ? [`bounds ${bounds.min},${bounds.max}`] : []), ...describeParams(params)];
    if (waives) settings.push(`waiving ${waives.join(', ')}`);
    const costs = groups.length > 1 ? [group.map(({ metric }) => METRIC_TITLES[metric]).join(' and ')] : [];
    return `Search for ${[title, ...settings, ...costs].join(', ')}: ${how}.`;
  });
}

function costSheet(rows: readonly TableRow[], seed: number): Sheet {
  const [{ n, k }] = rows;
  const algorithms = groupsBy(rows, ['algorithm']);
  const labelBits = new Set(rows.filter(({ metric }) => metric === 'memoryBits').map((row) => row.labelBits));
  const notes = [
    ...algorithms.flatMap((group) => searchNotes(group, seed)),
    rows.some(({ order }) => order) && 'Where the paper gives only O(·), the explicit bound after the colon is ours.',
    rows.some(({ basis }) => basis === 'measured') && '† is the worst that has been seen, not a proved bound.',
    rows.some(({ lowerBound }) => lowerBound) &&
      'Ω(kn) is the lower bound (k−2)n + 1 on the time of any algorithm for U* ∩ K_k, and so for A ∩ K_k.',
    labelBits.size > 0 &&
      `Logarithms are base 2. A label has b = ${[...labelBits].join(' or ')} bits on the rings given for memory.`,
  ];
  return {
    heading: `${rows.every(({ worstCase }) => worstCase) ? 'Worst cases' : 'Costliest runs found'} for n = ${formatCount(n)} and k = ${formatCount(k)}`,
    header: ['class', 'algorithm', 'cost', 'formula', 'bound', 'measured', 'Ω(kn)', 'ring'],
    numeric: [4, 5, 6],
    groups: algorithms.map((group) => group.map((row, place) => costCells(row, place === 0))),
    notes: notes.filter((note) => note !== false),
  };
}

function impossibilityCells({
  class: rings,
  termination,
  title,
  k,
  labels,
  outcome,
  leaders,
  property,
}: ImpossibilityRow): SheetCell[] {
  const failure = property === 'several-leaders' && leaders.length > 1 ? counted(leaders.length, 'leader') : property;
  const subject = k === null ? title : `${title}, k = ${k}`;
  return [
    rings,
    `${termination} termination`,
    subject,
    failure ?? `not refuted: ${outcome}`,
    describeRing({ labels }, LABELS_BESIDE_PROOF),
  ];
}

/** The table for people: a sheet for each n and k, then one of what is impossible. */
export function layOutTable({ rows, impossibilities, seed }: Table): Sheet[] {
  const costs = groupsBy(rows, ['n', 'k']).map((part) => costSheet(part, seed));
  const impossible: Sheet = {
    heading: 'What no algorithm can do',
    header: ['class', 'impossible', 'tried on', 'outcome', 'ring'],
    numeric: [],
    groups: [impossibilities.map(impossibilityCells)],
    notes: ["Each row runs the construction of the paper's proof on one algorithm."],
  };
  return impossibilities.length > 0 ? [...costs, impossible] : costs;
}
