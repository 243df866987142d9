// An engine's coverage counts stretches of a bundle's text. This finds what in that text is the user's own code.
import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { parse, type AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import type { Bundle, Construct } from './bundle.js';
import { linesOf } from './places.js';
import { asWritten, preambleOf } from './source.js';

const NOT_EXECUTED = /^(Program|BlockStatement|EmptyStatement)$/;
const STATEMENT = /Statement$|^VariableDeclaration$/;
/** esbuild maps this to the first line of a file that is loaded only on demand. */
const WRAPPER = /^var (require|init)_\S+ = __(commonJS|esm)\d*\(/;

/** The expressions that do the work of statements: `() => x()`, `a && x();` and `a ? x() : y();`. */
function branchesOf(node: AnyNode): AnyNode[] {
  if (node.type === 'ArrowFunctionExpression') return node.expression ? [node.body] : [];
  if (node.type !== 'ExpressionStatement') return [];
  const { expression } = node;
  if (expression.type === 'ConditionalExpression') return [expression.consequent, expression.alternate];
  return expression.type === 'LogicalExpression' ? [expression.right] : [];
}

/** The place in a file of each offset of the code that has one of its own. Lines count from 0. */
function originsByOffset({ code, map }: Bundle): Map<number, readonly number[]> {
  const origins = new Map<number, readonly number[]>();
  const starts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
  let last: readonly number[] = [];
  decodedMappings(new TraceMap({ ...map, sources: [] })).forEach((segments, line) => {
    for (const [column, ...origin] of segments) {
      // esbuild maps some statements from their indentation, and a line of its own to wherever it was last.
      let offset = starts[line] + column;
      while (code[offset] === ' ') offset++;
      const isBorrowed = column === 0 && origin.slice(0, 3).every((part, index) => part === last[index]);
      if (!isBorrowed) origins.set(offset, origin);
      last = origin;
    }
  });
  return origins;
}

export function findConstructs(bundle: Bundle): Construct[] {
  const { sources, sourcesContent } = bundle.map;
  const origins = originsByOffset(bundle);
  const lines = sourcesContent.map((text) => linesOf(asWritten(text)));
  const constructs: Construct[] = [];
  function add({ start: offset }: AnyNode, isStatement: boolean): void {
    const [source = -1, line, column] = origins.get(offset) ?? [];
    if (!sources[source] || (line === 0 && column < preambleOf(sourcesContent[source]).length)) return;
    constructs.push({ offset, file: sources[source], line: line + 1, text: lines[source][line], isStatement });
  }
  full(parse(bundle.code, { ecmaVersion: 'latest' }), (node) => {
    if (NOT_EXECUTED.test(node.type) || WRAPPER.test(bundle.code.slice(node.start, node.start + 200))) return;
    add(node, STATEMENT.test(node.type));
    for (const branch of branchesOf(node)) add(branch, true);
  });
  return constructs;
}
