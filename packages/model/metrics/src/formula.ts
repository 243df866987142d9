import { InputError, spellingOf, type Size } from '@ringleader/core';
import jsep from 'jsep';

export type Formula = (size: Size) => number;

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['**', (a, b) => a ** b],
]);
const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ['log', Math.log2],
  ['log2', Math.log2],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['sqrt', Math.sqrt],
  ['min', Math.min],
  ['max', Math.max],
]);
const VARIABLES = new Map<string, Exclude<keyof Size, 'params'>>([
  ['n', 'n'],
  ['k', 'k'],
  ['b', 'b'],
  ['m', 'min'],
  ['M', 'max'],
  ['least', 'least'],
  ['greatest', 'greatest'],
]);

/** An extra argument would be dropped in silence, as the base in `log(n, 10)`. */
function checkArguments(name: string, count: number): void {
  const takesMany = name === 'min' || name === 'max';
  if (takesMany ? count >= 1 : count === 1) return;
  throw new InputError(`gives ${name} ${count} arguments, and it takes ${takesMany ? 'at least one' : 'one'}`);
}

function compile(expression: jsep.Expression, parameters: readonly string[], numeric: boolean): Formula {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal' && typeof node.value === 'number') return () => node.value as number;
  const variable = node.type === 'Identifier' && VARIABLES.get(node.name);
  const isOfLabels = variable === 'least' || variable === 'greatest';
  if (variable && (numeric || !isOfLabels)) return (size) => size[variable] ?? NaN;
  const parameter = node.type === 'Identifier' && spellingOf(node.name, parameters);
  if (parameter) return ({ params }) => (Object.hasOwn(params, parameter) ? params[parameter] : NaN);
  if (isOfLabels) throw new InputError(`has ${variable}, which needs "numeric": true`);
  const operator = node.type === 'BinaryExpression' && OPERATORS.get(node.operator);
  const named = node.type === 'CallExpression' && FUNCTIONS.get(node.callee.name as string);
  const apply = operator || named;
  if (!apply) throw new SyntaxError();
  const parts = node.type === 'BinaryExpression' ? [node.left, node.right] : node.arguments;
  if (named) checkArguments(node.callee.name as string, parts.length);
  const operands = parts.map((part) => compile(part, parameters, numeric));
  return (size) => apply(...operands.map((operand) => operand(size)));
}

/**
 * Arithmetic in n, k, b, m, M, the parameters named and, if it is for `numeric` algorithms, least and greatest. Logarithms
 * are to base 2. It is parsed and never run as code.
 */
export function parseFormula(text: string, parameters: readonly string[] = [], numeric = false): Formula {
  const refusal = (why: string): InputError => new InputError(`the formula ${JSON.stringify(text)} ${why}`);
  let formula: Formula;
  try {
    formula = compile(jsep(text.replaceAll('^', '**').replace(/\s/g, ' ')), parameters, numeric);
  } catch (error) {
    if (error instanceof InputError) throw refusal(error.message);
    const functions = [...FUNCTIONS.keys()].join(', ');
    const names = [
      ...new Set([...[...VARIABLES.keys()].filter((name) => numeric || name.length === 1), ...parameters]),
    ].join(', ');
    throw refusal(`may use only numbers, ${names}, + - * / ^ and ${functions}; write 2*n, not 2n`);
  }
  return (size) => {
    const value = formula(size);
    // No cost is greater than NaN, so such a limit would pass everything.
    if (Number.isNaN(value)) throw refusal(`has no value at n = ${size.n}`);
    return value;
  };
}
