import type { Cell } from '../cell.js';
import { ringOfLinks, type Links } from '../links.js';
import { AS_TEXT, headerOrLabel, isDebris, looksLikeHeading } from '../mistakes.js';
import { foldName, type ReadOptions } from '../options.js';
import { areNeighbourLists, checkNotNetwork, otherKind } from '../other-kinds.js';
import { Refusal, refuseCell, show, showAll } from '../refusal.js';
import { guessSeparator } from '../syntax/csv.js';
import { isGroup, readValues, type Group, type Value } from '../syntax/json.js';
import { breaksOf, firstLine } from '../syntax/lines.js';
import { asOption } from '../syntax/separators.js';
import { findLinkColumn, findLinkEnds, numbersTo, readTable } from '../table.js';

// A comment, an assignment as in `ring = [3, 1]`, or a call as in R's `c(3, 1)` may come first.
const BEFORE_BRACKET =
  /^\s*(?:(?=(?:\/[/*]|\\\*)[^]{0,4096}\n *(?:[[{]|<<))|(?:\w+ *(?:==?|<-) *)?(?:c|(?:np\.)?array)?(?=[[({]|<<))/;
const LIST_NAMES = ['labels', 'label', 'ring', 'counterexample', 'processes', 'nodes', 'ids', 'id', 'uids', 'uid'];
const KEYWORD = /^(?:null|None|undefined|NA|NaN|nan|true|false|True|False)$/;
// Numbers as programs print them: NumPy's 3., R's 3L and JavaScript's 3n.
const PRINTED_NUMBER = /^-?\d+[.Ln]$/;

/** Parses JSON and its like. Gives nothing for other text, which with a separator includes `[::1]:80,[::2]:80`. */
export function parseBrackets(text: string, options: ReadOptions): Group | undefined {
  const before = BEFORE_BRACKET.exec(text)?.[0];
  if (before === undefined) return undefined;
  const rest = text.slice(before.length);
  try {
    const items = readValues(breaksOf(before) + rest);
    const stray = items.find((item) => 'text' in item);
    refuseCell(stray, 'outside the brackets');
    return items.length === 1 ? (items[0] as Group) : { line: firstLine(text), items };
  } catch (error) {
    // Only a first bracket that closes early, round one word, can be part of a label or a title.
    if (!(error instanceof Refusal) || !/^[[({][^\n,;"'[({]*[\])}]/.test(rest.slice(0, 1024))) throw error;
    if (options.separator !== undefined) return undefined;
    throw new Refusal(error.line, error.message, [asOption(guessSeparator(text))]);
  }
}

function field(object: Value | undefined, name: string): Value | undefined {
  if (!isGroup(object) || !object.keys) return undefined;
  const isNamed = (key: string): boolean => key.toLowerCase() === name;
  const index = object.keys.findIndex(isNamed);
  if (index === object.keys.findLastIndex(isNamed)) return object.items[index];
  throw new Refusal(object.line, `has an object with more than one ${show(name)}`);
}

export const fieldText = (object: Group | undefined, name: string): string | undefined =>
  (field(object, name) as Partial<Cell> | undefined)?.text;

const cellsIn = (value: Value): Cell[] => (isGroup(value) ? value.items.filter((item) => 'text' in item) : [value]);

/** A missing value becomes an empty cell, as in a table. */
function toCell(value: Value | undefined, entry: Value, { labelType }: ReadOptions): Cell {
  if (isGroup(value)) throw new Refusal(value.line, 'has a list or an object where one value should be');
  if (value?.quoted) return value;
  if (!value || KEYWORD.test(value.text)) return { text: '', line: (value ?? entry).line, quoted: false };
  const cause = 'which is no number here: write it as in 1234 or 1234.5, with no suffix';
  if (labelType !== 'text' && PRINTED_NUMBER.test(value.text)) refuseCell(value, cause, AS_TEXT);
  if (isDebris(value.text))
    refuseCell(value, 'which does not look like a label: put commas between labels, or quote it');
  return value;
}

/** The links of node-link JSON, each `{"source": 1, "target": 4}` or `[1, 4]`. */
function linksOf(graph: Group | undefined, options: ReadOptions): Links | undefined {
  const [adjacency, edges, links] = ['adjacency', 'edges', 'links'].map((name) => field(graph, name));
  if (isGroup(adjacency)) throw otherKind(adjacency.line, 'adjacency lists');
  const list = [edges, links].filter(isGroup).find(({ keys }) => !keys)?.items;
  if (!list) return undefined;
  const endsOf = (name: string, side: number): Cell[] =>
    list.map((link) => {
      const end = isGroup(link) && !link.keys ? link.items.at(side) : field(link, name);
      // Once d3 has laid a graph out, the ends are the nodes themselves.
      return toCell(field(end, 'id') ?? field(end, 'index') ?? end, link, options);
    });
  const [sources, targets] = (findLinkEnds(list.find(isGroup)?.keys ?? []) ?? ['source', 'target']).map(endsOf);
  return { sources, targets, isDirected: fieldText(graph, 'directed')?.toLowerCase() === 'true' };
}

/** Lists such as `[[1, "a"], [2, "b"]]` are the rows of a table with no header. */
function readRows(rows: readonly Group[], options: ReadOptions): Cell[] {
  const [{ line, items }] = rows;
  const given = { ...options, column: options.column ?? (items.length === 1 ? '1' : undefined) };
  if (given.column === undefined) checkNotNetwork(rows.map(cellsIn));
  const odd = rows.find((row) => row.items.length !== items.length);
  if (odd) throw new Refusal(odd.line, `has a list of ${odd.items.length}, unlike the first`);
  const column = (index: number): Cell[] => rows.map((row) => toCell(row.items[index], row, options));
  const labels = readTable({ line, headings: numbersTo(items.length), column }, given);
  if (options.header === undefined && looksLikeHeading(labels[0], labels.slice(1))) throw headerOrLabel(labels[0]);
  return options.header ? labels.slice(1) : labels;
}

/** The values in each column of a list of labels or records, by its heading. */
function columnsOf({ items }: Group, name: string): [string, () => (Value | undefined)[]][] {
  if (!items.every(isGroup)) return [[/^(?:nodes|processes|u?ids?)$/.test(name) ? 'id' : 'label', () => items]];
  const keys = [...new Set(items.map((record) => record.keys ?? []))].flat();
  const spellings = new Map(keys.map((key) => [key.toLowerCase(), key]));
  return Array.from(spellings, ([folded, key]) => [key, () => items.map((record) => field(record, folded))]);
}

/** Reads labels or records. `owner` is the object that holds their list under `name`, and perhaps links too. */
function readEntries(list: Group, options: ReadOptions, owner?: Group, name = ''): Cell[] {
  const { items, line } = list;
  if (items.length === 0) return [];
  if (items.every(isGroup) && !items[0].keys) {
    return items.length > 1 ? readRows(items, options) : readEntries(items[0], options, owner, name);
  }
  if (!items.every(isGroup) && ![undefined, '1'].includes(options.column)) {
    throw new Refusal(line, `starts a plain list, which has no column ${show(options.column ?? '')}`);
  }
  const [columns, links] = [columnsOf(list, name), linksOf(owner, options)];
  // The lists beside a linked one are further columns, as in {"id": [1, 2], "next": [2, 1]}.
  const beside = owner?.keys?.filter((key, i) => isGroup(owner.items[i]) && key.toLowerCase() !== name) ?? [];
  for (const key of links || findLinkColumn(beside) ? beside : []) {
    const other = field(owner, key.toLowerCase()) as Group;
    if (!other.items.some(isGroup) && !other.keys === !list.keys) columns.push([key, () => other.items]);
    else if (findLinkColumn([key])) throw otherKind(other.line, 'a map of links');
  }
  const column = (index: number): Cell[] => {
    const values = columns[index][1]();
    return items.map((item, place) => toCell(values[place], item, options));
  };
  return readTable({ line, headings: columns.map(([heading]) => heading), column }, options, links);
}

/** Finds the list in `{"labels": [3, 1]}` and its like, and reads it. */
export function readBrackets(group: Group, options: ReadOptions): Cell[] {
  const { keys, items, line } = group;
  if (!keys) return readEntries(group, options);
  const asked = foldName(options.column ?? '');
  for (const name of asked ? [asked, ...LIST_NAMES] : LIST_NAMES) {
    const inner = field(group, name);
    if (!isGroup(inner)) continue;
    const rest = name === asked ? { ...options, column: undefined } : options;
    // pandas writes a column as an object whose keys count the rows.
    const isList = !inner.keys || inner.keys.every((key, i) => key === String(i));
    return isList ? readEntries(inner, rest, group, name) : readBrackets(inner, rest);
  }
  const links = linksOf(group, options);
  if (links) return ringOfLinks(links, options.labelType);
  const rows = items.map((item, i) => [{ text: keys[i], line, quoted: true }, ...cellsIn(item)]);
  if (rows.every(({ length }) => length > 1) && areNeighbourLists(rows)) throw otherKind(line, 'a map of links');
  // An object that holds a list is about a ring, and its own `id` or `label` is no process.
  const lists = keys.filter((_, index) => isGroup(items[index]));
  if (asked || lists.length === 0) return readEntries({ line, items: [group] }, options);
  const choices = lists.slice(0, 4).map((column) => ({ column }));
  throw new Refusal(line, `has an object with no list named labels; it has ${showAll(lists, 12)}`, choices);
}
