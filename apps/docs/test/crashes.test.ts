import { readFileSync } from 'node:fs';
import { formatBlocks } from '@ringleader/reports';
import { makeRing } from '@ringleader/ring';
import { expect, test, vi } from 'vitest';
import { EDITED } from '../src/engine/script.js';
import { check, loaded } from './engine-support.js';

vi.mock('../src/engine/esbuild.js', () => ({ startEsbuild: () => import('esbuild') }));

const code = readFileSync(new URL('../../../examples/crashes/textbook.ts', import.meta.url), 'utf8');
const scenario = { ring: makeRing([3, 1, 4, 2]), algorithm: 'roll-call' };
const crashAt = (at, process, lost = 0) => ({ at, move: { kind: 'crash', process, lost: [0, lost] } });
const frameAt = (session, at, victim) => session.frame({ at, since: at - 1, victim, window: { width: 800 } });

test('whoever crashes, at whatever step and with whatever loss, roll call elects the greatest survivor', async () => {
  const small = { ...scenario, ring: makeRing([2, 3, 1]) };
  const calm = await loaded({ scenario: small });
  for (let at = 0; at <= calm.summary.steps; at++)
    for (const victim of [0, 1, 2])
      for (let lost = 0; lost <= frameAt(calm.session, at, victim).victim.waiting[1].length; lost++) {
        const { session, summary } = await loaded({ scenario: small, choices: [crashAt(at, victim, lost)] });
        expect(summary.verdict).toBe('holds');
        expect(formatBlocks(summary.outcome)).toContain(victim === 1 ? 'process 0, label 2' : 'process 1, label 3');
        expect(frameAt(session, at + 1).snapshot.seats.findIndex(({ standing }) => standing.stopped === 'dead')).toBe(
          victim,
        );
      }
});

test('the leader is the first victim on offer, its notices are offered as such, and no bound outlasts it', async () => {
  const { session: calm, summary } = await loaded({ scenario });
  expect(frameAt(calm, summary.steps).victim).toEqual({ process: 2, waiting: [[], []], whyNot: undefined });
  const { session } = await loaded({ scenario, choices: [crashAt(summary.steps, 2)] });
  const { offers, costs } = frameAt(session, summary.steps + 1);
  expect(offers.map(({ words }) => words)).toEqual([1, 3].map((to) => `Deliver the notice that 4 crashed to p${to}`));
  expect(costs.map(({ bound }) => bound)).toEqual([null, null, null]);
  expect(frameAt(session, summary.steps).costs[0].bound).toBe(8);
});

test.each([
  [{ ring: makeRing([1, 2, 2]), algorithm: 'uk' }, [], /survivors would be outside the class/],
  [{ ring: makeRing([1, 2]), algorithm: 'roll-call' }, [crashAt(0, 1)], /somebody must survive/],
  [scenario, [crashAt(0, 0)], /crashed already/],
  [{ ...scenario, crashesWhen: 'silent' }, [], /until the ring is silent/],
  [{ ring: makeRing([1, 1, 2]), algorithm: 'bounded-views' }, [], /claims any ring/],
])('a crash that is not a move says why (%#)', async (scenario, choices, reason) => {
  const { session } = await loaded({ scenario, choices });
  expect(frameAt(session, 1, 0).victim.whyNot).toMatch(reason);
});

test('a trace with crashes opens as the same run, and keeps its moves only if they were made by hand', async () => {
  for (const script of [{ scenario: { ...scenario, crash: ['leader'] } }, { scenario, choices: [crashAt(6, 2, 1)] }]) {
    const { session } = await loaded(script);
    const source = await session.readTrace(session.traceText());
    expect('choices' in source).toBe('choices' in script);
    expect((await loaded(source)).session.traceText()).toBe(session.traceText());
  }
});

test('a recording with crashes names the leader that survives', async () => {
  const script = { scenario: { ...scenario, algorithm: EDITED, crash: ['leader'] }, code };
  const { session } = await loaded(script);
  const { summary } = await loaded(await session.readTrace(session.traceText()));
  expect(summary.terms).toBeUndefined();
  expect(formatBlocks(summary.outcome)).toMatch(/leader +process 0, label 3\n/);
});

test('the example holds if processes crash in silence, and otherwise has a counterexample that plays', async () => {
  expect((await check(code, { upTo: 3, crashesWhen: 'silent' })).verdict).toBe('holds');
  const { counterexample, blocks } = await check(code, { upTo: 3 });
  expect(formatBlocks(blocks)).toContain('up to 1 crash, at any moment');
  expect(counterexample.choices.map(({ move }) => move.kind)).toContain('crash');
  expect((await loaded({ ...counterexample, code })).summary.verdict).toBe('violated');
  // Without its moves, nothing crashes.
  expect((await loaded({ scenario: counterexample.scenario, code })).session.traceText()).not.toContain(
    '"kind":"crash"',
  );
});
