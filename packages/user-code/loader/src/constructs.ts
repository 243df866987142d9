// An engine's coverage counts stretches of a bundle's text. This finds what in that text is the user's own code.
import { decodedMappings, TraceMap } from '@jridgewell/trace-mapping';
import { parse, type AnyNode } from 'acorn';
import { full, simple } from 'acorn-walk';
import type { Bundle, Construct } from './bundle.js';
import { lineStartsOf, type Edit } from './edits.js';
import { linesOf } from './places.js';
import { asWritten, preambleOf } from './source.js';

const NOT_EXECUTED = /^(Program|BlockStatement|EmptyStatement)$/;
const STATEMENT = /Statement$|^VariableDeclaration$/;
/** esbuild maps this to the first line of a file that is loaded only on demand. */
const WRAPPER = /^var (require|init)_\S+ = __(commonJS|esm)\d*\(/;

/** What a link of an optional chain, and each link before it, evaluates between its brackets. */
function operandsOf(link: AnyNode): AnyNode[] {
  if (link.type === 'MemberExpression') return [...operandsOf(link.object), ...(link.computed ? [link.property] : [])];
  if (link.type !== 'CallExpression') return [];
  const operands = link.arguments.map((operand) => (operand.type === 'SpreadElement' ? operand.argument : operand));
  return [...operandsOf(link.callee), ...operands];
}

/**
 * V8 keeps no count for the `x` of `a ??= x`, `a?.(x)` or `{ a = x }`, and takes it as run when its statement is. It does
 * count the right side of `??`, so each such `x` becomes `(null ?? (x))`.
 */
export function countersFor(code: string): Edit[] {
  const edits: Edit[] = [];
  const count = ({ start, end }: AnyNode): void =>
    void edits.push({ at: start, text: '(null ?? (' }, { at: end, text: '))' });
  simple(parse(code, { ecmaVersion: 'latest' }), {
    AssignmentExpression({ operator, right }) {
      if (['??=', '||=', '&&='].includes(operator)) count(right);
    },
    AssignmentPattern: ({ right }) => count(right),
    ChainExpression: ({ expression }) => operandsOf(expression).forEach(count),
  });
  return edits;
}

/** Those of `countersFor`, and the expressions that do the work of statements: `() => x()`, `a && x();`, `a ? x() : y();`. */
function branchesOf(node: AnyNode): AnyNode[] {
  if (node.type === 'LogicalExpression' && node.left.type === 'Literal' && node.left.raw === 'null')
    return [node.right];
  if (node.type === 'ArrowFunctionExpression') return node.expression ? [node.body] : [];
  if (node.type !== 'ExpressionStatement') return [];
  const { expression } = node;
  if (expression.type === 'ConditionalExpression') return [expression.consequent, expression.alternate];
  return expression.type === 'LogicalExpression' ? [expression.right] : [];
}

/** The place in a file of each offset of the code that has one of its own. Lines count from 0. */
function originsByOffset({ code, map }: Bundle): Map<number, readonly number[]> {
  const origins = new Map<number, readonly number[]>();
  const starts = lineStartsOf(code);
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
