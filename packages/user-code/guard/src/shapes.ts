import {
  ELECTS,
  InputError,
  KNOWLEDGE,
  LINKS,
  RING_CLASSES,
  TERMINATIONS,
  WAIVABLE,
  type Algorithm,
  type Channel,
  type Scheduler,
} from '@ringleader/core';
import { isBuiltInGenerator, type LabelGenerator } from '@ringleader/ring';
import { escapeControls } from '@ringleader/text';
import * as v from 'valibot';
import { findMisspelling, findStray } from './strays.js';

const text = v.string('must be text');
const name = v.pipe(text, v.regex(/^[^\p{C}]{1,100}$/u, 'must be one short line of text'));
const method = v.function('must be a function');
const optionalFlag = v.optional(v.boolean('must be true or false'));
const oneOf = (choices: readonly string[]): v.GenericSchema =>
  v.picklist(choices, `must be one of ${choices.map((choice) => `'${choice}'`).join(', ')}`);
const mustBeWhole = 'must be a whole number';
const params = v.optional(
  v.record(
    v.pipe(v.string(), v.regex(/^[a-z]\w*$/i, 'must have a name of letters and digits')),
    v.pipe(v.number(mustBeWhole), v.safeInteger(mustBeWhole), v.minValue(0, mustBeWhole)),
    'must be like { window: 4 }',
  ),
);
const boundFields = { atMost: method, formula: v.optional(name) };
const invariantFields = { name, lemma: optionalFlag, holds: v.optional(method), ofEach: v.optional(method) };
const costBound = v.optional(v.object(boundFields, 'must be like { atMost: ({ n, k }) => n * n }'));

const algorithmFields: v.ObjectEntries = {
  name,
  rings: oneOf(RING_CLASSES),
  knows: v.array(oneOf(KNOWLEDGE), "must be a list, such as [] or ['k']"),
  termination: oneOf(TERMINATIONS),
  start: method,
  receive: method,
  links: v.optional(oneOf(LINKS)),
  synchronous: optionalFlag,
  randomised: optionalFlag,
  weak: optionalFlag,
  numeric: optionalFlag,
  about: v.optional(v.object({ title: text, summary: text, provenance: text }, 'must be an object')),
  params,
  leastParams: params,
  timeout: v.optional(method),
  neighbourCrashed: v.optional(method),
  stateBits: v.optional(method),
  messageBits: v.optional(method),
  droppedOut: v.optional(method),
  elects: v.optional(oneOf(ELECTS)),
  waives: v.optional(v.array(oneOf(WAIVABLE), "must be a list, such as ['disagreement']")),
  expectedLeader: v.optional(method),
  accepts: v.optional(method),
  effort: v.optional(method),
  costs: v.optional(
    v.strictObject(
      { time: costBound, messages: costBound, memoryBits: costBound },
      'is not allowed: costs is an object with any of time, messages and memoryBits',
    ),
  ),
  expectedCosts: v.optional(
    v.strictObject(
      { time: costBound, messages: costBound },
      'is not allowed: expectedCosts is an object with time or messages',
    ),
  ),
  invariants: v.optional(
    v.array(
      v.pipe(
        v.object(invariantFields, 'must be like { name, holds }'),
        v.check(
          ({ holds, ofEach }) => (holds === undefined) !== (ofEach === undefined),
          'must be like { name, holds } or { name, ofEach }',
        ),
      ),
      'must be a list of { name, holds }',
    ),
  ),
};

function findFault(value: unknown, fields: v.ObjectEntries): string | undefined {
  if (typeof value !== 'object' || value === null) {
    return `it must be an object with ${Object.keys(fields).slice(0, 6).join(', ')}`;
  }
  const issue = v.safeParse(v.object(fields), value, { abortEarly: true }).issues?.[0];
  const fault = issue?.input === undefined ? 'is missing' : issue.message;
  return findMisspelling(value, fields) ?? (issue && `the field "${v.getDotPath(issue) ?? ''}" ${fault}`);
}

function refuse(source: string, kind: string, fault: string | undefined): void {
  if (fault !== undefined) throw new InputError(escapeControls(`${source} is not ${kind}: ${fault}`));
}

function checkAlgorithm(value: unknown, fields: v.ObjectEntries, source: string, code?: string): Algorithm {
  refuse(source, 'an algorithm', findFault(value, fields));
  const algorithm = value as Algorithm;
  const { costs = {}, expectedCosts = {}, invariants = [] } = algorithm;
  const strays = [
    findStray(algorithm, fields, code),
    ...[...Object.values(costs), ...Object.values(expectedCosts)].map(
      (bound?: object) => bound && findStray(bound, boundFields, code),
    ),
    ...invariants.map((invariant) => findStray(invariant, invariantFields, code)),
  ];
  refuse(source, 'an algorithm', strays.find(Boolean));
  return algorithm;
}

/**
 * Returns the value if it has the form of an algorithm. Otherwise throws an `InputError` that names the field. Given
 * all the `code` that it came from, it also refuses an unknown function that nothing calls.
 */
export function asAlgorithm(value: unknown, source = 'this', code?: string): Algorithm {
  return checkAlgorithm(value, algorithmFields, source, code);
}

/** As `asAlgorithm`, but it may leave out the fields that an exercise fixes. The caller must fill those in. */
export function asSubmission(value: unknown, source = 'this', code?: string): Algorithm {
  const fixed = v.optional(v.unknown());
  return checkAlgorithm(value, { ...algorithmFields, rings: fixed, knows: fixed, termination: fixed }, source, code);
}

export function asScheduler(value: unknown, source = 'this'): Scheduler {
  refuse(source, 'a scheduler', findFault(value, { name, create: method }));
  return value as Scheduler;
}

export function asChannel(value: unknown, source = 'this'): Channel {
  refuse(source, 'a channel', findFault(value, { name, faults: method }));
  return value as Channel;
}

export function asGenerator(value: unknown, source = 'this'): LabelGenerator {
  // Results know a generator by its name alone.
  const isFree = v.check(
    (given: string) => !isBuiltInGenerator(given),
    'is that of a built-in generator; choose another',
  );
  refuse(source, 'a generator', findFault(value, { name: v.pipe(name, isFree), generate: method }));
  return value as LabelGenerator;
}
