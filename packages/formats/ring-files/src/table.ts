import { counted, mention } from '@ringleader/text';
import type { Cell } from './cell.js';
import { followLinks, keyOf, ringOfLinks, type Links } from './links.js';
import { columnIndex, foldName, wantedNames, type ReadOptions } from './options.js';
import { Refusal, show, showAll } from './refusal.js';

/** Columns with an entry for each process, whether they were written as CSV or as JSON. */
export interface Table {
  readonly line: number;
  readonly headings: readonly string[];
  readonly column: (index: number) => Cell[];
}

const ABOUT_LABELS = /(?<!\p{L})[Ll]abels?(?!\p{Ll})|Labels?(?!\p{Ll})|LABEL/u;

// These have the best first, and nothing between words: `next_id` and `Next ID` are `nextid`.
const IDS = 'id uid pid nodeid processid ids uids node nodes process name rank port address host label'.split(' ');
const spellings = (words: string): string[] =>
  words.split(' ').flatMap((word) => ['', 's', 'hop', 'neighbor', ...IDS].map((what) => word + what));
const PREDECESSORS = spellings('prev previous predecessor pred');
const SUCCESSORS = [...spellings('next successor succ clockwise sendsto'), 'rightneighbor', 'neighbor'];
const LINK_NAMES = [...SUCCESSORS, ...PREDECESSORS];
const LINK_ENDS = ['source target', 'from to', 'src dst'].map((ends) => ends.split(' '));

const squash = (heading: string): string => foldName(heading).replace(/[\s_.-]|(?<=neighbo)u/g, '');

/** The name of the column that says who follows whom, or else who comes before. */
export function findLinkColumn(headings: readonly string[]): string | undefined {
  const names = new Set(headings.map(squash));
  return LINK_NAMES.find((name) => names.has(name)) ?? (names.has('left') && names.has('right') ? 'right' : undefined);
}

/** The names of the two columns of a table that lists links. */
export const findLinkEnds = (headings: readonly string[]): string[] | undefined =>
  LINK_ENDS.find((ends) => ends.every((end) => headings.map(foldName).includes(end)));

export const numbersTo = (width: number): string[] => Array.from({ length: width }, (_, i) => String(i + 1));

function indexOf({ line, headings }: Table, name: string, fold = foldName): number {
  const names = headings.map(fold);
  const [first, last] = [names.indexOf(name), names.lastIndexOf(name)];
  if (first === last) return first;
  const choices = [first, last].map((index) => ({ column: String(index + 1), header: true }));
  throw new Refusal(line, `is ambiguous: more than one column is named ${show(name)}`, choices);
}

function findLabels(table: Table, options: ReadOptions): number | undefined {
  const { line, headings } = table;
  const index = columnIndex(options);
  if (index !== undefined && index < headings.length) return index;
  const size = counted(headings.length, 'column');
  if (index !== undefined) throw new Refusal(line, `has ${size}, so there is no column ${index + 1}`);
  const name = wantedNames(options).find((wanted) => headings.map(foldName).includes(wanted));
  if (name === undefined && options.column !== undefined) throw noSuchColumn(line, headings, options.column);
  if (name === undefined) return undefined;
  // Beside a column such as `labels` or `node_label`, an `id` is as likely to be a row number.
  const rival = options.column === undefined && name !== 'label' && headings.find((each) => ABOUT_LABELS.test(each));
  if (!rival) return indexOf(table, name);
  const reason = `is ambiguous: the labels may be under ${show(rival)} or under ${name}`;
  throw new Refusal(line, reason, [{ column: rival }, { column: name }]);
}

export const noSuchColumn = (line: number, headings: readonly string[], name: string): Refusal =>
  new Refusal(line, `has ${showAll(headings, 12)}: no column is named ${show(name)}`);

export function whichColumn(line: number, top: readonly string[], choices?: ReadOptions[]): Refusal {
  const columns = `${counted(top.length, 'column')} (${showAll(top, 8)})`;
  const remedy = `${mention('column')} takes a name, or a number from 1`;
  const named = choices ?? top.slice(0, 4).map((heading, i) => ({ column: heading || String(i + 1) }));
  return new Refusal(line, `is ambiguous: it has ${columns} and no header with label, id or uid; ${remedy}`, named);
}

function filled(labels: Cell[]): Cell[] {
  const process = labels.findIndex(({ text }) => text === '');
  if (process >= 0) throw new Refusal(labels[process].line, `has no label for process ${process}`);
  return labels;
}

/** The labels in the order of the links, which are either listed apart or are a column of the table. */
function readLinked(table: Table, chosen: number | undefined, { labelType }: ReadOptions, listed?: Links): Cell[] {
  const names = table.headings.map(squash);
  const via = findLinkColumn(table.headings) ?? '';
  const other = chosen ?? names.findIndex((name) => !listed && name !== via && !LINK_NAMES.includes(name));
  const columns = [...IDS.map((name) => names.indexOf(name)), other].filter((index) => index >= 0);
  if (columns.length === 0) throw whichColumn(table.line, table.headings);
  const labels = filled(table.column(chosen ?? columns[0]));
  const ends = listed?.sources.concat(listed.targets) ?? table.column(indexOf(table, via, squash));
  // `next_port` points at `port`. d3 points at places in the list, here column -1, unless the nodes have an id.
  const pointedAt = columns.filter((index) =>
    listed ? /^(?:u?ids?|nodes)$/.test(names[index]) : via.endsWith(names[index]),
  );
  const candidates = [...new Set([...pointedAt, ...(listed ? [-1] : []), ...columns])];
  const idsIn = (index: number): Cell[] =>
    index < 0 ? labels.map((label, place) => ({ ...label, text: String(place) })) : table.column(index);
  const holdsEnds = (index: number): boolean => {
    const keys = new Set(idsIn(index).map((id) => keyOf(id, labelType)));
    return ends.every((end) => end.text === '' || keys.has(keyOf(end, labelType)));
  };
  const follow = (ids: Cell[]): Cell[] => {
    const [sources, targets] = PREDECESSORS.includes(via) ? [ends, ids] : [ids, ends];
    return followLinks(ids, listed ?? { sources, targets, isDirected: true }, labelType).map((place) => labels[place]);
  };
  try {
    return follow(idsIn(candidates[0]));
  } catch (error) {
    const better = candidates.find(holdsEnds) ?? candidates[0];
    if (better === candidates[0]) throw error;
    return follow(idsIn(better));
  }
}

/** The column of labels: in the order of the links if there are any, and otherwise as it stands. */
export function readTable(table: Table, options: ReadOptions, links?: Links): Cell[] {
  const index = findLabels(table, options);
  if (links || findLinkColumn(table.headings)) return readLinked(table, index, options, links);
  const ends = findLinkEnds(table.headings)?.map((end) => indexOf(table, end));
  if (ends && (index === undefined || index === ends[0])) {
    const [sources, targets] = ends.map(table.column);
    return ringOfLinks({ sources, targets, isDirected: false }, options.labelType);
  }
  if (index === undefined) throw whichColumn(table.line, table.headings);
  if (options.column === undefined && table.headings.map(squash).includes('neighbors')) {
    const reason = 'has a column of neighbours, which is not followed: the rows are the ring only if they are in order';
    throw new Refusal(table.line, reason, [{ column: table.headings[index] }]);
  }
  return filled(table.column(index));
}
