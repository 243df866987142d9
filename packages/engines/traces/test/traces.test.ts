import { readFileSync } from 'node:fs';
import { builtIn, replaySetup } from '@ringleader/catalog';
import { check } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import { PROPERTIES } from '@ringleader/judge';
import { makeRing } from '@ringleader/ring';
import { resolveScenario, simulate } from '@ringleader/simulator';
import { formatTrace, Narrator, parseTrace, Replay } from '@ringleader/traces';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { broken, correct } from '../../../../test/support/broken.js';

function record(scenario, setup = resolveScenario(scenario, builtIn)) {
  const steps = [];
  const result = simulate(setup, (step) => steps.push(step));
  return { result, steps, text: formatTrace({ scenario, steps, end: result }) };
}

async function replay(text, algorithm) {
  const { scenario, steps, end } = await parseTrace(text);
  const again = new Replay(replaySetup(scenario, algorithm), end.cycleStart);
  for (const step of steps) again.repeat(step);
  return again.conclude(end);
}

const ring = makeRing(['b', 'a', 'b', 'c']);
const sample = record({ ring, algorithm: 'uk' }).text;

it.each([
  { algorithm: 'uk' },
  { algorithm: 'ak', scheduler: 'random', seed: 4, k: 3 },
  { algorithm: 'ak', scheduler: 'starve', channel: 'reordering', faults: 2 },
  { algorithm: 'bk', channel: 'lossy' },
  { algorithm: 'views', channel: 'duplicating', scheduler: 'late-start' },
  { algorithm: 'weak', scheduler: 'random', seed: 3 },
  { algorithm: 'timed-segments', bounds: { min: 2, max: 8 } },
  { algorithm: 'itai-rodeh', scheduler: 'one-token', seed: 9 },
  { algorithm: 'bk', maxMessages: 10 },
])('replays %j to the very same result', async (options) => {
  const { result, text } = record({ ring, ...options });
  expect(await replay(text)).toEqual(result);
});

it.each(PROPERTIES)('replays a run and a counterexample that violate %s', async (property) => {
  const algorithm = broken[property];
  const scenario = { ring: makeRing([1, 3, 2]), algorithm: './mine.ts' };
  const { result, text } = record(scenario, { ...scenario, algorithm });
  expect(await replay(text, algorithm)).toEqual(result);
  const { settings, steps, end } = check(algorithm, { upTo: 3, interleavings: true }).counterexample;
  const again = await replay(formatTrace({ scenario: { ...scenario, ...settings }, steps, end }), algorithm);
  expect(again.violations).toEqual(end.violations);
});

it('opens the traces of format 1', async () => {
  const stored = (name) =>
    readFileSync(new URL(`../../../../fixtures/traces/v1/${name}.jsonl`, import.meta.url), 'utf8');
  expect(await replay(stored('uk'))).toMatchObject({ ok: true, leaders: [1], messages: 32 });
  expect(await replay(stored('timed-segments'))).toMatchObject({ ok: true, impossible: true });
  expect(await replay(stored('weak'))).toMatchObject({ ok: true, leaders: [0, 1] });
  expect(await replay(stored('itai-rodeh'))).toMatchObject({ ok: true });
  expect((await replay(stored('lossy'))).violations[0].property).toBe('no-leader');
});

it('reads a trace whatever its line ends', async () => {
  expect((await replay(`\ufeff${sample.replaceAll('\n', '\r\n')}\r\n`)).ok).toBe(true);
});

it('says that a trace is cut short, wherever it is cut', async () => {
  for (let length = 0; length < sample.length - 1; length += 37)
    await expect(replay(sample.slice(0, length))).rejects.toThrow('cut short');
});

it('says when a trace is damaged, is from the future, or no longer fits', async () => {
  const lines = sample.split('\n');
  await expect(replay(lines.toSpliced(5, 1).join('\n'))).rejects.toThrow('should have 36 steps');
  await expect(replay(lines.with(5, '{oops').join('\n'))).rejects.toThrow('line 6 of the trace is damaged');
  await expect(replay(sample + sample)).rejects.toThrow('the file goes on');
  await expect(replay(sample.replace(/"version":\d/, '"version":4'))).rejects.toThrow('format 4');
  await expect(replay(sample, correct)).rejects.toThrow('no longer fits correct: at step 1');
});

it('does not take a verdict from the file', async () => {
  await expect(replay(sample.replace('"ending":"complete"', '"ending":"endless","cycleStart":3'))).rejects.toThrow(
    'no longer comes back',
  );
});

it('either replays a mangled trace or refuses it clearly', async () => {
  const traces = [
    sample,
    record({ ring, algorithm: 'weak', channel: 'lossy' }).text,
    record({ ring, algorithm: 'timed-segments' }).text,
  ];
  const token = /"[^"]*"|\d+|[[\]{}]/g;
  const junk = fc.oneof(
    fc.json({ maxDepth: 1 }),
    fc.constantFrom('', '-1', '0', '1', '3', '1e99', 'null', '"fault"', '"timeout"', '\n'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...traces),
      fc.oneof(fc.nat(60), fc.nat()),
      junk,
      async (text, place, replacement) => {
        const target = place % text.match(token).length;
        let index = 0;
        const mangled = text.replace(token, (found) => (index++ === target ? replacement : found));
        await replay(mangled).catch((error) => expect(error).toBeInstanceOf(InputError));
      },
    ),
    { numRuns: 1500 },
  );
});

it('tells a run in words, and says what it leaves out of a long one', () => {
  const small = makeRing(['x', 'y']);
  const tell = (most) => {
    const narrator = new Narrator(small, most);
    record({ ring: small, algorithm: 'uk' }).steps.forEach((step) => narrator.add(step));
    return narrator.lines();
  };
  expect(`\n${tell(99).join('\n')}\n`).toMatchInlineSnapshot(`
    "
       1. t=0  p0 (label x) starts, sends ⟨label=x count=0⟩ to p1
       2. t=0  p1 (label y) starts, sends ⟨label=y count=0⟩ to p0
       3. t=1  p1 (label y) receives ⟨label=x count=0⟩, forwards it to p0
       4. t=1  p0 (label x) receives ⟨label=y count=0⟩, forwards it to p1
       5. t=2  p0 (label x) receives ⟨label=x count=0⟩, sends ⟨label=x count=1⟩ to p1
       6. t=2  p1 (label y) receives ⟨label=y count=0⟩, sends ⟨label=y count=1⟩ to p0
       7. t=3  p1 (label y) receives ⟨label=x count=1⟩, drops out, forwards it to p0
       8. t=3  p0 (label x) receives ⟨label=y count=1⟩, forwards it to p1
       9. t=4  p0 (label x) receives ⟨label=x count=1⟩, becomes leader, sends ⟨label=x count=2⟩ to p1
      10. t=4  p1 (label y) receives ⟨label=y count=1⟩, and sends nothing
      11. t=5  p1 (label y) receives ⟨label=x count=2⟩, learns x, forwards it to p0, halts
      12. t=6  p0 (label x) receives ⟨label=x count=2⟩, halts
    "
  `);
  expect(tell(4)).toEqual([...tell(99).slice(0, 2), expect.stringContaining('steps left out'), ...tell(99).slice(-2)]);
});
