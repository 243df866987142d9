// An algorithm with an exercise's terms and empty steps, for a student to fill in.
import { basename, extname } from 'node:path';
import { InputError } from '@ringleader/core';
import { entriesOf, type Exercise } from '@ringleader/marking';

const TERMS = [
  'rings',
  'knows',
  'termination',
  'links',
  'synchronous',
  'randomised',
  'weak',
  'numeric',
  'elects',
  'waives',
  'params',
];
const OF_IO = 'io.send(message), io.elect(), io.learn(label) and io.halt()';

export const isPython = (file: string): boolean => /\.py$/i.test(file);

/** The exercise's first entry, or its first in Python. */
export function entryToWrite(exercise: Pick<Exercise, 'entry'>, inPython: boolean): string {
  const entries = entriesOf(exercise);
  if (entries.length === 0) return inPython ? 'election.py' : 'election.ts';
  const entry = entries.find((each) => isPython(each) || (!inPython && /\.[cm]?[jt]s$/i.test(each)));
  if (entry !== undefined) return entry;
  throw new InputError(`the exercise has no entry in ${inPython ? 'Python' : 'TypeScript, JavaScript or Python'}`);
}

const termsOf = (exercise: Exercise): [string, unknown][] =>
  Object.entries(exercise).filter(([name, value]) => TERMS.includes(name) && value !== undefined);

const spaced = (value: unknown): string => JSON.stringify(value).replace(/[,:]/g, '$& ');

function headingOf({ name, costs = {}, expectedCosts = {} }: Exercise): string[] {
  const boundsOn = (prefix: string, formulas: Exercise['costs'] & object): string[] =>
    Object.entries(formulas).map(([metric, formula]) => `The exercise bounds ${prefix}${metric} by ${formula}.`);
  const bounds = [...boundsOn('', costs), ...boundsOn('expected ', expectedCosts)];
  const lines = ['A skeleton, which so far elects nobody.', "Its terms are the exercise's.", name ?? [], bounds].flat();
  // The lecturer's text must stay in its comment, and out of the first two lines, where Python looks for "coding:".
  return lines.map((line) => line.replace(/[\s\p{C}]+/gu, ' '));
}

function inPython(exercise: Exercise): string {
  const { knows, links = 'one-way', synchronous, crashes } = exercise;
  const literal = (value: unknown): string => (typeof value === 'boolean' ? (value ? 'True' : 'False') : spaced(value));
  const term = ([name, value]: [string, unknown]): string =>
    `    ${name}${Array.isArray(value) ? ': list[str]' : ''} = ${literal(value)}`;
  const types = { k: 'int', n: 'int', initiator: 'bool', bounds: 'dict[str, int]' };
  const port = links === 'one-way' ? '' : ', port: int';
  const step = (signature: string, comment: string): string[] => [
    '',
    `    def ${signature} -> None:`,
    `        # ${comment}`,
    '        pass',
  ];
  return [
    ...headingOf(exercise).map((line) => `# ${line}`),
    'from typing import Any\n\nfrom ringleader import Io, Label\n\n\nclass Process:',
    ...termsOf(exercise).map(term),
    '\n    # What a process is told, before it starts.\n    label: Label',
    ...knows.map((fact) => `    ${fact}: ${types[fact]}`),
    ...step('start(self, io: Io)', 'The attributes of self are the state. Set them here, and send the first messages.'),
    ...step(`receive(self, message: Any, io: Io${port})`, `A step may call ${OF_IO}.`),
    ...(synchronous ? step('timeout(self, io: Io)', 'The rounds of io.set_timer(rounds) have passed.') : []),
    ...(crashes
      ? step('neighbour_crashed(self, label: Label, io: Io, port: int)', 'The neighbour at that port has crashed.')
      : []),
    '',
  ].join('\n');
}

function inTypeScript(exercise: Exercise, entry: string): string {
  const { knows, links = 'one-way', synchronous, crashes } = exercise;
  const literal = (value: unknown): string => spaced(value).replaceAll('"', "'");
  const known = knows.map(literal).join(' | ') || 'never';
  const port = links === 'one-way' ? '' : ', port';
  const step = (signature: string, comment: string): string[] => ['', `  ${signature} {`, `    // ${comment}`, '  },'];
  const hasTypes = /ts$/i.test(entry);
  const types = [
    "import type { Algorithm, Label } from '@ringleader/core';",
    'interface State {\n  label: Label;\n}',
    'interface Message {\n  label: Label;\n}\n',
  ];
  return [
    ...headingOf(exercise).map((line) => `// ${line}`),
    ...(hasTypes ? [types.join('\n\n')] : []),
    /\.cjs$/i.test(entry) ? 'module.exports = {' : 'export default {',
    `  name: ${JSON.stringify(basename(entry, extname(entry))).replace(/^"([\w-]+)"$/, "'$1'")},`,
    ...termsOf(exercise).map(([name, value]) => `  ${name}: ${literal(value)},`),
    '\n  start(self, io) {\n    // Send the first messages, and return the state.\n    return { label: self.label };\n  },',
    ...step(`receive(state, message, io${port})`, `A step may change the state, and call ${OF_IO}.`),
    ...(synchronous ? step('timeout(state, io)', 'The rounds of io.setTimer(rounds) have passed.') : []),
    ...(crashes ? step('neighbourCrashed(state, label, io, port)', 'The neighbour at that port has crashed.') : []),
    hasTypes ? `} satisfies Algorithm<State, Message, ${known}>;\n` : '};\n',
  ].join('\n');
}

export const skeletonOf = (exercise: Exercise, entry: string): string =>
  isPython(entry) ? inPython(exercise) : inTypeScript(exercise, entry);
