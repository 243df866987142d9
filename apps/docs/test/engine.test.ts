import { readFileSync } from 'node:fs';
import { algorithms } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { formatBlocks } from '@ringleader/reports';
import { generateRing, makeRing } from '@ringleader/ring';
import { parseRing } from '@ringleader/ring-files';
import { parseTrace } from '@ringleader/traces';
import { expect, test, vi } from 'vitest';
import { EDITED } from '../src/engine/script.js';
import { parseLink } from '../src/playground/link.js';
import { explain } from '../src/playground/wording.js';
import { check, loaded } from './engine-support.js';
import { example } from './playground-page.js';

// The browser tests use the build for WebAssembly.
vi.mock('../src/engine/esbuild.js', () => ({ startEsbuild: () => import('esbuild') }));

const fixture = (path) => readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url), 'utf8');
const ring = makeRing([3, 1, 4, 2]);
const ECHO = `export default { name: 'echo', rings: 'distinct', knows: [], termination: 'explicit',
  start(self, io) { io.send(0); return {}; },
  receive(state, message, io) { io.send(message); } };`;

const outcomeOf = async (source) => formatBlocks((await loaded(source)).summary.outcome);

test.each(algorithms.map(({ name }) => name))(
  'going back in %s shows what going forwards showed',
  async (algorithm) => {
    const { session, summary } = await loaded({ scenario: { ring, algorithm } });
    const frameAt = (at) => structuredClone(session.frame({ at, since: 0, window: { width: 800 } }));
    const forwards = summary.rounds.map(frameAt);
    expect(summary.rounds.toReversed().map(frameAt)).toEqual(forwards.toReversed());
    expect(summary.verdict).toBe('holds');
  },
);

test('nothing is promised on faulty links', async () => {
  const caveatOn = async (links) => (await loaded({ scenario: { ring, algorithm: 'uk', ...links } })).summary.caveat;
  expect(await caveatOn({ channel: 'lossy' })).toBe('the model has reliable FIFO links, and these are lossy');
  expect(await caveatOn({ channel: 'lossy', faults: 0 })).toBeUndefined();
  expect(await caveatOn({ channel: 'fifo' })).toBeUndefined();
});

test('a chosen move is made, and the scheduler does the rest', async () => {
  const choices = [{ at: 0, move: { kind: 'start', process: 2 } }];
  const { session, summary } = await loaded({ scenario: { ring, algorithm: 'uk' }, choices });
  expect(session.frame({ at: 1, since: 0 }).narration[0]).toMatch(/^p2 .* starts/);
  expect(summary.verdict).toBe('holds');
});

test('a saved trace opens as the same run', async () => {
  const { session } = await loaded({ scenario: { ring, algorithm: 'weak', scheduler: 'random', channel: 'lossy' } });
  const reopened = await loaded(await session.readTrace(session.traceText()));
  expect(reopened.session.traceText()).toBe(session.traceText());
  expect(reopened.session.frame({ at: 4, since: 3 }).processes).toHaveLength(4);
});

test('a saved trace has the defaults of the parameters', async () => {
  const { session } = await loaded({ scenario: { ring, algorithm: 'wk' } });
  expect((await parseTrace(session.traceText())).scenario.params).toEqual({ window: 4 });
});

test('a run that is cut short has no verdict, even if a link says that it is a cycle', async () => {
  const scenario = { ring, algorithm: 'uk' };
  expect((await loaded({ scenario: { ...scenario, maxMessages: 5 } })).summary.verdict).toBe('undecided');
  expect((await loaded({ scenario, choices: [], end: { steps: 9, cycleStart: 5 } })).summary.verdict).toBe('undecided');
});

test('a ring over the limit, and a move that cannot be made, are refused', async () => {
  await expect(loaded({ scenario: { ring: generateRing('distinct', { n: 401 }), algorithm: 'uk' } })).rejects.toThrow(
    /up to 400/,
  );
  const choices = [{ at: 0, move: { kind: 'deliver', process: 9, port: 1 } }];
  await expect(loaded({ scenario: { ring, algorithm: 'uk' }, choices })).rejects.toThrow(InputError);
});

test("the editor's U_k passes, and fails under each change that its comment suggests", async () => {
  const code = example('counting');
  expect((await check(code)).verdict).toBe('holds');
  expect((await check(code.replace('lags || ', ''))).verdict).toBe('violated');
  expect((await check(code.replace('{ label, k, count', '{ label, k: k - 1, count'))).verdict).toBe('violated');
});

test.each([
  ['several-leaders', example('hopeful')],
  ['endless', ECHO],
  ['crash: .*at line 3', ECHO.replace('io.send(message)', 'state.missing.field')],
])('a counterexample plays to the violation %s', async (violation, code) => {
  const { counterexample } = await check(code);
  expect(counterexample.scenario.algorithm).toBe(EDITED);
  expect(await outcomeOf({ ...counterexample, code })).toMatch(new RegExp(`violated\n +${violation}`));
});

test.each([
  ['export default {', /does not load: Expected identifier.*at line 1/],
  ["import fs from 'node:fs'; fs.x;", /only @ringleader\/core/],
  ['export const a = 1;', /default export/],
])('the code %s is refused', async (code, message) => {
  expect(await check(code).catch(explain)).toMatch(message);
});

test("the editor's code can vary a built-in algorithm, and is not held to its lemmas unasked", async () => {
  const code = `import { uk } from '@ringleader/uk';
    export default { ...uk, invariants: [{ ...uk.invariants[0], holds: () => false }] };`;
  expect((await check(code, { upTo: 3 })).counterexample).toBeUndefined();
  expect(await outcomeOf({ scenario: { ring, algorithm: EDITED }, code })).not.toContain('violated');
  expect((await check(code, { upTo: 3, interleavings: true })).counterexample).toBeDefined();
});

test("a trace keeps its moves only where they are not the scheduler's", async () => {
  const scenario = { ring, algorithm: 'uk', scheduler: 'random' };
  const reread = async (choices) => {
    const { session } = await loaded({ scenario, choices });
    return session.readTrace(session.traceText());
  };
  expect(await reread([])).toEqual({ scenario });
  const choices = [0, 1, 2, 3].map((process) => ({ at: process, move: { kind: 'start', process } }));
  expect((await reread(choices)).choices.slice(0, 4)).toEqual(choices);
});

test('a trace with seeded coins needs no moves, even in the format that did not record the coins', async () => {
  const { session } = await loaded({ scenario: { ring, algorithm: 'itai-rodeh', scheduler: 'random' } });
  for (const text of [session.traceText(), fixture('traces/v1/itai-rodeh.jsonl')])
    expect(Object.keys(await session.readTrace(text))).toEqual(['scenario']);
});

const storedLinks = ['v1', 'v2', 'v3'].flatMap((version) =>
  fixture(`links/${version}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => ({ version, ...JSON.parse(line) })),
);

test.each(storedLinks)('a link of $version with $holds plays as it did', async ({ fragment, ...then }) => {
  const { settings, course, code, step } = parseLink(fragment);
  const scenario = { ...settings, ring: parseRing(settings.ring) };
  const { session, summary } = await loaded({ scenario, ...course, code });
  const { steps } = await parseTrace(session.traceText());
  expect({
    step,
    verdict: summary.verdict,
    steps: steps.map(({ move, sent }) => [move.kind, move.process, ...sent.map(({ message }) => message)]),
  }).toEqual({ step: then.step, verdict: then.verdict, steps: then.steps });
});

test('a counterexample that needs rare coins plays with them, and sampling it is no pass', async () => {
  const code = example('hopeful')
    .replace("'unique',", "'distinct', randomised: true,")
    .replace('io.elect();', 'if (io.random(5000) !== 77) io.elect();');
  const { counterexample } = await check(code, { upTo: 1 });
  expect((await loaded({ ...counterexample, code })).summary.verdict).toBe('violated');
  const sampled = await check(code, { upTo: 1, samples: 3 });
  expect(sampled.verdict).toBe('sampled');
  expect(formatBlocks(sampled.blocks)).toContain('sampled: no violation was found, which is not a pass');
  const { blocks } = await check(code, { ring: makeRing([1]), odds: true });
  expect(formatBlocks(blocks)).toMatch(/probability of a violation +0.0002 +0.0002/);
});

test('an invariant is named from the step that breaks it, and the run is not correct if it holds again', async () => {
  const invariant = "{ name: 'never just one', holds: (ring) => ring.processes.filter((p) => p.halted).length !== 1 }";
  const code = example('hopeful').replace('knows: [],', `knows: [], invariants: [${invariant}],`);
  for (const choices of [[], [{ at: 0, move: { kind: 'start', process: 3 } }]]) {
    const { session, summary } = await loaded({ scenario: { ring, algorithm: EDITED }, code, choices });
    const frames = Array.from({ length: summary.steps + 1 }, (_, at) => session.frame({ at, since: 0 }).snapshot);
    const firstHalt = frames.findIndex(({ seats }) => seats.some(({ standing }) => standing.stopped));
    expect(frames.findIndex(({ violations }) => violations.length > 0)).toBe(firstHalt);
    expect(formatBlocks(summary.outcome)).toMatch(
      new RegExp(`violated\n +invariant: "never just one" does not hold after step ${firstHalt}$`),
    );
  }
});

test('messages that double at each step meet the limit on memory', async () => {
  const code = ECHO.replace('io.send(0)', 'io.send([0])').replace('send(message)', 'send([...message, ...message])');
  await expect(check(code)).rejects.toThrow(/outgrew the memory limit/);
});

test('a run says which limit stopped it', { tags: 'slow' }, async () => {
  const scenario = { ring, algorithm: 'uk' };
  const choices = [{ at: 0, move: { kind: 'start', process: 2 } }];
  const large = { ring: generateRing('distinct', { n: 400 }), algorithm: 'ak' };
  expect(await outcomeOf({ scenario: large })).toMatch(/keeps every step.*250,000.*ringleader run/);
  expect(await outcomeOf({ scenario: { ...scenario, maxMessages: 5 }, choices })).toMatch(
    /no verdict: stopped unfinished after.*budget\)$/,
  );
  expect(await outcomeOf({ scenario, choices, end: { steps: 3 } })).toMatch(/recorded moves stop after 3 steps/);
});

test('what was typed for another algorithm is left out, and a wrong parameter of a built-in one is refused', async () => {
  const scenario = { ring, algorithm: 'lelann', bounds: { min: 1, max: 2 }, initiators: [9] };
  expect((await loaded({ scenario })).summary).toMatchObject({ verdict: 'holds', caveat: undefined });
  await expect(loaded({ scenario: { ...scenario, params: { x: 1 } } })).rejects.toThrow(/no parameter "x"/);
});

test("a counterexample holds the parameters that were asked for, and not the code's defaults", async () => {
  const code = example('hopeful').replace('knows: [],', 'knows: [], params: { a: 1, b: 2 },');
  const { counterexample, blocks } = await check(code, { upTo: 3, params: { b: 5 } });
  expect(counterexample.scenario.params).toEqual({ b: 5 });
  expect(formatBlocks(blocks)).toMatch(/a = 1.*b = 5/);
});

test('the whole diagram leaves nothing out, where that of the command would', async () => {
  const { session } = await loaded({ scenario: { ring: generateRing('distinct', { n: 45 }), algorithm: 'lelann' } });
  const { rows, columns, lastColumn, omitted } = session.wholeScene();
  expect([rows.length, columns, omitted]).toEqual([45, { from: 0, to: lastColumn }, undefined]);
});
