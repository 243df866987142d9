import { followsN, groupsBy, type CellSummary } from '@ringleader/experiments';
import type { Cell } from './points.js';
import type { Variable } from './view.js';

type Field = 'n' | 'k' | 'multiplicity' | 'generator' | 'scheduler';

const FIELDS: readonly Field[] = ['scheduler', 'generator', 'n', 'k', 'multiplicity'];
const MOST_LISTED = 4;

export function valuesOf(cells: readonly CellSummary[], field: Field): string {
  const values = groupsBy(cells, [field])
    .map(([cell]) => cell[field])
    .sort((a, b) => (a < b ? -1 : 1));
  if (values.length <= MOST_LISTED) return values.join(', ');
  return `${Math.min(...values.map(Number))} to ${Math.max(...values.map(Number))}`;
}

export function captionOfSweep(cells: readonly CellSummary[], { name, isParameter }: Variable): string {
  const isN = (field: 'k' | 'multiplicity'): boolean => cells.every((cell) => followsN(cell, field));
  const fixed = (['n', 'k'] as const).filter((field) => isParameter || field !== name);
  const tied = !fixed.includes('k') && cells.every(({ k, multiplicity }) => k === multiplicity);
  const rings = valuesOf(cells, 'generator');
  return [
    ...fixed.map((field) => `${field} = ${field === 'k' && isN('k') ? 'n' : valuesOf(cells, field)}`),
    ...(isN('multiplicity') ? [] : [`multiplicity ${tied ? 'k' : valuesOf(cells, 'multiplicity')}`]),
    ...(rings === 'unique' ? [] : [`${rings} rings`]),
    `${valuesOf(cells, 'scheduler')} scheduler`,
  ].join('; ');
}

/** The fewest panels in which no line has two points at one value of its variable. */
export function panelsOf(cells: readonly Cell[], along: Variable, lineOf: (cell: CellSummary) => string): Cell[][] {
  const splitting: Field[] = [];
  const points = (fields: readonly Field[]): number => groupsBy(cells, [lineOf, along.of, ...fields]).length;
  for (const field of FIELDS) if (points([...splitting, field]) > points(splitting)) splitting.push(field);
  return groupsBy(cells, splitting).map((group) => group.toSorted((a, b) => (along.of(a) ?? 0) - (along.of(b) ?? 0)));
}
