import {
  InputError,
  KNOWLEDGE,
  LINKS,
  RING_CLASSES,
  TERMINATIONS,
  type Algorithm,
  type Channel,
  type Scheduler,
} from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import { distance } from 'fastest-levenshtein';
import * as v from 'valibot';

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
const costBound = v.optional(
  v.object({ atMost: method, formula: v.optional(name) }, 'must be like { atMost: ({ n, k }) => n * n }'),
);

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
  about: v.optional(v.object({ title: text, summary: text, provenance: text }, 'must be an object')),
  params,
  leastParams: params,
  timeout: v.optional(method),
  stateBits: v.optional(method),
  messageBits: v.optional(method),
  droppedOut: v.optional(method),
  expectedLeader: v.optional(method),
  accepts: v.optional(method),
  effort: v.optional(method),
  costs: v.optional(
    v.strictObject(
      { time: costBound, messages: costBound, memoryBits: costBound },
      'is not allowed: costs is an object with any of time, messages and memoryBits',
    ),
  ),
  invariants: v.optional(
    v.array(v.object({ name, holds: method }, 'must be like { name, holds }'), 'must be a list of { name, holds }'),
  ),
};

/** A misspelt optional field would otherwise be ignored, and a claim that was never checked would seem to pass. */
function findMisspelling(value: object, fields: v.ObjectEntries): string | undefined {
  for (const key of Object.keys(value).filter((key) => !(key in fields))) {
    const isClose = (field: string): boolean =>
      distance(key.toLowerCase(), field.toLowerCase()) <= (field.length > 6 ? 2 : 1);
    const meant = Object.keys(fields).find((field) => !(field in value) && isClose(field));
    if (meant !== undefined) return `the field "${key}" is unknown; did you mean "${meant}"?`;
  }
  return undefined;
}

function findFault(value: unknown, fields: v.ObjectEntries): string | undefined {
  if (typeof value !== 'object' || value === null) {
    return `it must be an object with ${Object.keys(fields).slice(0, 6).join(', ')}`;
  }
  const issue = v.safeParse(v.object(fields), value, { abortEarly: true }).issues?.[0];
  const fault = issue?.input === undefined ? 'is missing' : issue.message;
  return findMisspelling(value, fields) ?? (issue && `the field "${v.getDotPath(issue) ?? ''}" ${fault}`);
}

function checkShape(value: unknown, fields: v.ObjectEntries, source: string, kind: string): void {
  const fault = findFault(value, fields);
  if (fault !== undefined) throw new InputError(escapeControls(`${source} is not ${kind}: ${fault}`));
}

/** Returns the value if it has the form of an algorithm. Otherwise throws an `InputError` that names the field. */
export function asAlgorithm(value: unknown, source = 'this'): Algorithm {
  checkShape(value, algorithmFields, source, 'an algorithm');
  return value as Algorithm;
}

/** As `asAlgorithm`, but it may leave out the fields that an exercise fixes. The caller must fill those in. */
export function asSubmission(value: unknown, source = 'this'): Algorithm {
  const fixed = v.optional(v.unknown());
  checkShape(value, { ...algorithmFields, rings: fixed, knows: fixed, termination: fixed }, source, 'an algorithm');
  return value as Algorithm;
}

export function asScheduler(value: unknown, source = 'this'): Scheduler {
  checkShape(value, { name, create: method }, source, 'a scheduler');
  return value as Scheduler;
}

export function asChannel(value: unknown, source = 'this'): Channel {
  checkShape(value, { name, faults: method }, source, 'a channel');
  return value as Channel;
}
