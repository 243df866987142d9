// What is said to a program, and what its answers mean. The manual's page on other languages defines it.
import { relative } from 'node:path';
import { InputError, type Algorithm, type Input, type Io } from '@ringleader/core';
import { parseFormula } from '@ringleader/metrics';
import { isRecord } from '@ringleader/model';
import { escapeControls } from '@ringleader/text';

export const DESCRIBE = { call: 'describe', protocol: 1 };

/** The calls of `io` that a result may list, with the least and the most arguments of each. */
const ARGUMENTS = new Map([
  ['send', [1, 2]],
  ['learn', [1, 1]],
  ['setTimer', [1, 1]],
  ...['elect', 'resign', 'halt', 'impossible'].map((name): [string, number[]] => [name, [0, 0]]),
]);
const OPTIONAL_STEPS = ['timeout', 'neighbourCrashed'];

export type Deed = readonly [name: Exclude<keyof Io<unknown>, 'random'>, ...args: unknown[]];

export interface Result {
  /** As the engines hold it. */
  readonly state: Record<string, unknown>;
  readonly deeds: readonly Deed[];
}

/** A step of a program's. It may flip coins, and throws if the program answers with an error. */
export type Call = (state: unknown, input: Input, random: Io<unknown>['random']) => Result;

/** An error that a program has reported. */
export class ProgramError extends Error {
  readonly place: string | undefined;

  constructor(answer: Record<string, unknown>) {
    super(typeof answer.error === 'string' ? answer.error : JSON.stringify(answer.error));
    this.place = placeIn(answer);
  }
}

function placeIn({ file, line }: Record<string, unknown>): string | undefined {
  return typeof file === 'string' ? relative('.', file) + (typeof line === 'number' ? `:${line}` : '') : undefined;
}

// A step changes a state in place, so any state but a record is held as `{ state }`. So is a record that looks like that.
const isBox = (held: Record<string, unknown>): boolean => 'state' in held && Object.keys(held).length === 1;
const boxed = (state: unknown): Result['state'] => (isRecord(state) && !isBox(state) ? state : { state });
const unboxed = (held: unknown): unknown => (isRecord(held) && isBox(held) ? held.state : held);

export function callFor(held: unknown, input: Input): object {
  const state = unboxed(held);
  switch (input.kind) {
    case 'start':
      return { call: 'start', self: input.self };
    case 'deliver':
      return { call: 'receive', state, message: input.message, port: input.port };
    case 'notice':
      return { call: 'neighbourCrashed', state, label: input.label, port: input.port };
    case 'timeout':
      return { call: 'timeout', state };
  }
}

function isDeed(entry: unknown): entry is Deed {
  const counts = Array.isArray(entry) && ARGUMENTS.get(entry[0] as string);
  return counts ? counts[0] < entry.length && entry.length <= counts[1] + 1 : false;
}

/** The result in an answer, or why it holds none. */
export function resultIn(answer: Record<string, unknown>): Result | string {
  const { state, do: deeds = [], ...others } = answer;
  if (state === undefined) return 'a result must have "state"';
  const stray = Object.keys(others).at(0);
  if (stray !== undefined) return `a result has "state" and "do", and no "${stray}"`;
  // Go writes an empty list so.
  if (deeds === null) return { state: boxed(state), deeds: [] };
  if (Array.isArray(deeds) && deeds.every(isDeed)) return { state: boxed(state), deeds };
  return `"do" must be a list such as [["send",7],["halt"]], of ${[...ARGUMENTS.keys()].join(', ')} with their arguments`;
}

function boundsIn(costs: unknown, params: unknown): unknown {
  if (!isRecord(costs)) return costs;
  const bounds = Object.entries(costs).map(([metric, given]) => {
    if ((metric !== 'time' && metric !== 'messages') || (typeof given !== 'string' && typeof given !== 'number'))
      throw new InputError('the field "costs" may give formulas for time and messages, as in {"messages": "n*n + n"}');
    const formula = String(given);
    return [metric, { formula, atMost: parseFormula(formula, Object.keys(params ?? {})) }];
  });
  return Object.fromEntries(bounds);
}

const holdsBound = (value: unknown): boolean =>
  isRecord(value) && (typeof value.messages === 'string' || typeof value.time === 'string');

/** An algorithm with the fields of a description, and steps that do nothing. The guard has yet to see it. */
export function outlineIn(description: Record<string, unknown>, name: string, defaultName: string): Algorithm {
  const { steps = [], ...fields } = description;
  const nothing = (): void => undefined;
  try {
    if (!Array.isArray(steps) || !steps.every((step) => OPTIONAL_STEPS.includes(step as string)))
      throw new InputError(`the field "steps" must list those that it has of ${OPTIONAL_STEPS.join(' and ')}`);
    const stray = Object.keys(fields).find((field) => field !== 'costs' && holdsBound(fields[field]));
    if (stray !== undefined)
      throw new InputError(`the field "${stray}" is unknown, so its claim would never be checked; put it in "costs"`);
    const rules = Object.fromEntries(['start', 'receive', ...(steps as string[])].map((step) => [step, nothing]));
    return { name: defaultName, ...fields, costs: boundsIn(fields.costs, fields.params), ...rules } as Algorithm;
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(escapeControls(`${name} is not an algorithm: ${error.message}`))
      : error;
  }
}

/** Does what a result says, and returns the state, which after a start is the same object as before. */
export function carryOut({ state, deeds }: Result, held: unknown, io: Io<unknown>): unknown {
  for (const deed of deeds) (io[deed[0]] as (first: unknown, second: unknown) => void)(deed[1], deed[2]);
  if (held === undefined || held === state) return state;
  const [target, keys] = [held as Result['state'], Object.keys(state)];
  const old = Object.keys(target);
  if (old.some((key, index) => key !== keys[index])) for (const key of old) Reflect.deleteProperty(target, key);
  return Object.assign(target, state);
}
