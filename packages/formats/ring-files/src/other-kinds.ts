import { textsOf, widthOf, type Cell, type Row } from './cell.js';
import type { ReadOptions } from './options.js';
import { Refusal } from './refusal.js';
import { SAMPLE_ROWS } from './syntax/csv.js';
import { firstLine } from './syntax/lines.js';

/** Files that describe a network in another language, known by how they start. */
const SIGNATURES = Object.entries({
  'a Graphviz DOT graph':
    /^(?:\/\/.*\n\s*|\/\*(?:(?!\*\/)[^])*\*\/\s*)*(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"]*"|[^\s{"]+))?\s*\{/i,
  'a Mermaid flowchart': /^(?:graph|flowchart) +(?:LR|RL|T[BD]|BT) *[;\n]\s*\S/,
  'a GML graph': /^(?:(?:Creator|Version) .*\n)*graph\s*\[\s*[a-z]+\s/,
  'a Pajek network': /^(?:\*network.*\n)?\*vertices\s+\d/i,
  'a DIMACS graph': /^(?:c(?: .*)?\n)*p +(?:edges?|col|sp) +\d+ +\d+/,
  'a Matrix Market matrix': /^%%MatrixMarket/,
  'a TLA+ module': /^-{4,} *MODULE /,
  'a GraphML or GEXF graph': /^(?:<[?!][^>]*>\s*)*<(?:graphml|gexf)\b/,
  XML: /^<\?xml/,
});

export const otherKind = (line: number, kind: string): Refusal =>
  new Refusal(line, `starts ${kind}, which is not read: list the labels in ring order, or write a table of id,next`);

export function checkSignature(text: string): void {
  const start = text.trimStart().slice(0, 4096);
  const found = SIGNATURES.find(([, signature]) => signature.test(start));
  if (found) throw otherKind(firstLine(text), found[0]);
}

/** Refuses a square of 0 and 1 with an empty diagonal, perhaps with ids over it or beside it. */
function checkNotMatrix(rows: readonly Row[]): void {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const isBit = ({ text }: Cell, place: number): boolean => place === 0 || /^(?:[01](?:\.0*)?)?$/.test(text);
  const square = sample.filter((row) => widthOf(row) > 2 && row.every(isBit));
  const fits = (ids: number): boolean =>
    square.every((row, i) => Number(row.at(i + ids)?.text) === 0) &&
    (sample.length < rows.length || square.every((row) => widthOf(row) === square.length + ids));
  if (square.length < Math.max(3, sample.length - 3) || ![0, 1].some(fits)) return;
  throw otherKind(square[0][0].line, 'an adjacency matrix');
}

/** Whether each line has a process of its own, and then only other such processes. */
export function areNeighbourLists(rows: readonly Row[]): boolean {
  const firsts = new Set(rows.map((row) => row.at(0)?.text.replace(/:$/, '')));
  const isKnown = ({ text }: Cell, place: number): boolean => place === 0 || text === '' || firsts.has(text);
  return rows.length > 2 && firsts.size === rows.length && !firsts.has('') && rows.every((row) => row.every(isKnown));
}

/** Refuses lines that describe a network: a matrix, a link a line, or each process with its neighbours. */
export function checkNotNetwork(rows: readonly Row[], given: ReadOptions = {}): void {
  checkNotMatrix(rows);
  const [line, firstColumn] = [rows[0].at(0)?.line ?? 1, [{ ...given, column: '1' }]];
  const ends = rows.every((row) => widthOf(row) === 2) ? rows.flatMap((row) => textsOf(row.slice(0, 2))).sort() : [];
  // On a ring, each process is an end of exactly two links.
  if (ends.length > 0 && ends.every((end, i) => end === ends[i % 2 ? i - 1 : i + 1] && end !== ends[i + 2])) {
    const isInOrder = rows.every(([, to], i) => to.text === rows[(i + 1) % rows.length][0].text);
    const remedy = 'to have them followed, save it as CSV under the header source,target';
    throw new Refusal(line, `starts a list of links: ${remedy}`, isInOrder ? firstColumn : []);
  }
  const remedy = 'the first column is the ring only if the lines are in ring order';
  if (areNeighbourLists(rows)) throw new Refusal(line, `starts lists of neighbours: ${remedy}`, firstColumn);
}
