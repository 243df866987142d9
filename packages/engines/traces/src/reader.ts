import { InputError } from '@ringleader/core';
import type { Move, Scenario } from '@ringleader/model';
import type { Step } from '@ringleader/simulator';
import { counted, escapeControls } from '@ringleader/text';
import * as v from 'valibot';
import { TRACE_FORMAT, TRACE_VERSION, type Trace, type TraceEnd } from './format.js';
import { endSchema, moveSchema, scenarioSchema, stepSchema } from './schema.js';

/** A trace being read. Its steps are checked and handed over one at a time, so it may be of any length. */
export interface OpenTrace {
  readonly scenario: Scenario;
  /** Reads to the last line. Call it once. */
  read(onStep: (step: Step) => void): Promise<TraceEnd>;
}

type Lines = AsyncIterable<string> | Iterable<string>;

interface Entry {
  readonly line: number;
  /** Undefined where the line is not a JSON object. */
  readonly fields: Record<string, unknown> | undefined;
}

function parseFields(text: string): Entry['fields'] {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

async function* entriesOf(lines: Lines): AsyncGenerator<Entry, undefined> {
  let line = 0;
  for await (const text of lines) {
    line++;
    const trimmed = text.trim();
    if (trimmed !== '') yield { line, fields: parseFields(trimmed) };
  }
  return undefined;
}

function validated<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown, what: string): Value {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = [v.getDotPath(issue), issue.message.slice(0, 200)].filter(Boolean).join(': ');
  throw new InputError(`${what} is damaged: ${escapeControls(fault)}`);
}

/** Checks a scenario that comes from outside, such as a link. */
export function parseScenario(input: unknown): Scenario {
  return validated(scenarioSchema, input, 'the scenario');
}

/** The same for moves on a ring of n processes. */
export function parseMoves(input: unknown, n: number): Move[] {
  return validated(v.array(moveSchema(n)), input, 'the list of moves');
}

async function readSteps(entries: AsyncGenerator<Entry>, n: number, onStep: (step: Step) => void): Promise<TraceEnd> {
  const schema = stepSchema(n);
  let steps = 0;
  for await (const { line, fields } of entries) {
    const where = `line ${line} of the trace`;
    if (!fields) {
      if ((await entries.next()).done) break;
      throw new InputError(`${where} is damaged: it is not a JSON object`);
    }
    if ('end' in fields) {
      const end = validated(endSchema(n), fields.end, where);
      if (end.steps !== steps) throw new InputError(`the trace should have ${end.steps} steps, but has ${steps}`);
      if (!(await entries.next()).done) throw new InputError(`the trace ends at line ${line}, but the file goes on`);
      return end;
    }
    onStep(validated(schema, fields, where));
    steps++;
  }
  throw new InputError(`the trace is cut short: it stops after ${counted(steps, 'step')}, with no closing line`);
}

/** Reads a trace's first line. A trace is data: nothing that it names is loaded. */
export async function openTrace(lines: Lines): Promise<OpenTrace> {
  const entries = entriesOf(lines);
  const header = (await entries.next()).value?.fields;
  if (header?.format !== TRACE_FORMAT) {
    throw new InputError('this is not a ringleader trace, or its first line is damaged or cut short');
  }
  const version = validated(v.number(), header.version, 'the version of the trace');
  // Each version is the next without some of its optional fields. The coins of version 1 come from its seed.
  if (!Number.isInteger(version) || version < 1 || version > TRACE_VERSION) {
    throw new InputError(`the trace is in format ${version}, and this ringleader reads formats 1 to ${TRACE_VERSION}`);
  }
  const scenario = validated(scenarioSchema, header.scenario, 'the first line of the trace');
  return { scenario, read: (onStep) => readSteps(entries, scenario.ring.ranks.length, onStep) };
}

export async function parseTrace(text: string): Promise<Trace> {
  const trace = await openTrace(text.split('\n'));
  const steps: Step[] = [];
  const end = await trace.read((step) => steps.push(step));
  return { scenario: trace.scenario, steps, end };
}
