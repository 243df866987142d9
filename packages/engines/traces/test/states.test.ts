import { readFileSync } from 'node:fs';
import { builtIn, replaySetup } from '@ringleader/catalog';
import { check } from '@ringleader/checker';
import { showState } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { resolveScenario, simulate } from '@ringleader/simulator';
import {
  configurationData,
  configurationRows,
  formatTrace,
  narrateStep,
  parseTrace,
  Replay,
  showChange,
} from '@ringleader/traces';
import { expect, it } from 'vitest';

const upTo = (length) => Array.from({ length }, (_, index) => index);
const label = (rank) => 1e9 + rank;
const stored = (name) => readFileSync(new URL(`../../../../fixtures/traces/${name}.jsonl`, import.meta.url), 'utf8');

function record(algorithm, labels, options = {}, changes = true) {
  const scenario = { algorithm, ring: makeRing(labels), ...options };
  const steps = [];
  const end = simulate(resolveScenario(scenario, builtIn), (step) => steps.push(step), { changes });
  return { scenario, steps, end };
}

const tell = ({ scenario, steps }) => steps.map((step) => narrateStep(step, scenario.ring));

function replayed({ scenario, steps, end }, algorithm) {
  const replay = new Replay(replaySetup(scenario, algorithm), end.cycleStart, { changes: true });
  return { scenario, steps: steps.map((step) => replay.repeat(step)), end: replay.conclude(end) };
}

it('tells the first state, and then only what changes', () => {
  const lines = tell(record('uk', ['x', 'y']));
  expect(lines[0]).toBe('p0 (label x) starts, sends ⟨label=x count=0⟩ to p1; state label=x k=1 status=active count=0');
  expect(lines[2]).toBe('p1 (label y) receives ⟨label=x count=0⟩, forwards it to p0');
  expect(lines[4]).toBe('p0 (label x) receives ⟨label=x count=0⟩, sends ⟨label=x count=1⟩ to p1; count 0→1');
});

it.each([
  [{ path: ['runs', 0, 'word'], added: [label(1)] }, 'runs[0].word +["b c"]'],
  [{ path: ['queue'], removed: [label(0)], at: 0 }, 'queue −[a] at 0'],
  [{ path: ['seen', String(label(0))], to: 1 }, 'seen[a] ∅→1'],
  [{ path: ['key'], from: '', to: `${label(0)}:2` }, 'key ""→"a:2"'],
  [{ path: ['count'], from: 1, to: '11' }, 'count 1→"11"'],
  [{ path: ['done'], from: false, to: 'false' }, 'done false→"false"'],
  [{ path: ['note\n'], from: '\u001b[2J' }, 'note\\u000a "\\u001b[2J"→∅'],
  [{ path: [], to: [1, 2] }, 'state [1,2]'],
  [{ path: [1], from: 2, to: 3 }, 'state[1] 2→3'],
])('shows the change %j as %s', (change, words) => {
  expect(showChange(change, makeRing(['a', 'b c']))).toBe(words);
});

it('cuts each long field short, and keeps the others', () => {
  const table = Object.fromEntries(upTo(999).map((key) => [key, upTo(99)]));
  const shown = showState({ word: upTo(999), text: 'x'.repeat(999), table, status: 'late' }, makeRing([1]));
  expect(shown).toMatch(/^word=\[0,1,.*… 999 in all\] text=x+… table=\{.*… 999 in all\} status=late$/);
  expect(shown.length).toBeLessThan(240);
});

it('keeps the lines and the trace of A_k short, however long its word is', () => {
  const [plain, full] = [false, true].map((changes) => record('ak', upTo(4), { k: 100 }, changes));
  expect(Math.max(...tell(full).map(({ length }) => length))).toBeLessThan(130);
  expect(formatTrace(full).length / formatTrace(plain).length).toBeLessThan(1.4);
});

it('tells left from right on a two-way ring of two processes', () => {
  expect(tell(record('franklin', ['a', 'b'], {}, false)).slice(1, 3)).toEqual([
    'p1 (label b) starts, sends ⟨claim label=b⟩ on port 0 to p0, sends ⟨claim label=b⟩ on port 1 to p0',
    'p1 (label b) receives ⟨claim label=a⟩ on port 0 from p0, and sends nothing',
  ]);
});

it.each([1, 2, 3])('names the true sender on an unoriented ring, with seed %d', (seed) => {
  const { steps } = record('weak', [1, 2, 3, 4, 5], { seed, scheduler: 'random', channel: 'duplicating' });
  const senders = new Map(steps.flatMap(({ move, sent }) => sent.map(({ id }) => [id, move.process])));
  const received = steps.flatMap((step) => step.received ?? []);
  expect(received.map(({ from }) => from)).toEqual(received.map(({ id }) => senders.get(id)));
});

it('keeps changes and ports in a trace', async () => {
  const trace = record('weak', [2, 1, 3]);
  expect((await parseTrace(formatTrace(trace))).steps).toEqual(trace.steps);
});

it('replays a trace of format 1 with changes, senders and ports', async () => {
  const lines = tell(replayed(await parseTrace(stored('v1/weak'))));
  expect(lines.at(-1)).toMatch(/receives .* on port \d from p\d.*; runs\[\d\]\.mode \w+→ended$/);
});

it('opens a trace of format 2, with its coins, initiators, parameters and changes', async () => {
  const trace = await parseTrace(stored('v2/raffle'));
  const { default: raffle } = await import('../../../../test/cases/raffle.mjs');
  expect(trace.scenario).toMatchObject({ initiators: [0, 2], params: { tickets: 3 } });
  expect(tell(trace)[0]).toMatch(/^p\d \(label \w+\) starts.*; state .*tickets=3/);
  const again = replayed({ ...trace, scenario: { ...trace.scenario, seed: 999 } }, raffle);
  expect(again.end.ok).toBe(true);
  expect(again.steps).toEqual(trace.steps);
});

it('replays a trace after a field of the state has been renamed', () => {
  const uk = builtIn.algorithm('uk');
  const wrapped = {
    ...uk,
    ...{ stateBits: undefined, droppedOut: undefined, invariants: undefined, costs: undefined },
    start: (self, io) => ({ inner: uk.start(self, io) }),
    receive: (state, message, io) => uk.receive(state.inner, message, io),
  };
  expect(tell(replayed(record('uk', [1, 2]), wrapped))[4]).toMatch(/; inner\.count 0→1$/);
});

const changRoberts = builtIn.algorithm('chang-roberts');
const breaking = (labels) => check(changRoberts, { ring: makeRing(labels), assume: { rings: 'any' } }).counterexample;

it('ends a counterexample with its configuration, with labels as written', () => {
  const { configuration, settings } = breaking(['ann', 'bob', 'bob']);
  expect(configurationRows(configuration, settings.ring)).toEqual([
    ['p0', 'ann', 'label=ann mode=passive', 'dropped out', '⟨finish label=bob⟩'],
    ['p1', 'bob', 'label=bob mode=leader', 'leader', '-'],
    ['p2', 'bob', 'label=bob mode=leader', 'leader', '⟨finish label=bob⟩'],
  ]);
  expect(configurationData(configuration, settings.ring)[0]).toEqual({
    process: 0,
    label: 'ann',
    state: { label: 'ann', mode: 'passive' },
    status: 'dropped out',
    waiting: [{ count: 1, messages: [{ kind: 'finish', label: 'bob' }] }],
  });
});

it.each([100, 560])(
  'keeps the processes at fault on a ring of %d, even of a run too long to keep',
  { tags: 'slow' },
  (n) => {
    const labels = upTo(n).map((process) => (process === 40 || process === 77 ? n : n - 1 - process));
    const { configuration, settings, steps } = breaking(labels);
    expect(steps === undefined).toBe(n === 560);
    const rows = configurationRows(configuration, settings.ring);
    expect(rows.filter((row) => row[3]?.includes('leader')).map(([process]) => process)).toEqual(['p40', 'p77']);
    expect(rows.map(([process]) => process).join(' ')).toContain('p39 p40 p41');
    expect(rows.filter(([process]) => process !== '…')).toHaveLength(12);
  },
);
