import { check, describePass } from '@ringleader/checker';
import { itaiRodeh } from '@ringleader/itai-rodeh';
import { labelsOf, makeRing } from '@ringleader/ring';
import { Execution, simulate } from '@ringleader/simulator';
import { formatTrace, parseTrace, Replay } from '@ringleader/traces';
import { describe, expect, it } from 'vitest';
import { correct, variant } from '../../../../test/support/broken.js';
import { loadCode } from '../../../../test/support/files.js';

const ringOf = ({ counterexample }) => labelsOf(counterexample.settings.ring).join();
const failureOf = (result) => [result.counterexample?.property, result.counterexample && ringOf(result)];
const checkCase = async (file, options) => check(await loadCode(`test/cases/${file}`), options);
const ring = (...labels) => makeRing(labels);

/** The violations of a counterexample, when it is written as a trace, read back and replayed with another seed. */
async function replayed(algorithm, { settings, steps, end }) {
  const trace = await parseTrace(formatTrace({ scenario: { ...settings, algorithm: 'x' }, steps, end }));
  const replay = new Replay({ ...trace.scenario, algorithm, scheduler: undefined, seed: 99 }, trace.end.cycleStart);
  for (const step of trace.steps) replay.repeat(step);
  return replay.conclude(trace.end).violations.map(({ property }) => property);
}

describe('a verdict', () => {
  it.each([
    ['greatest.mjs', { upTo: 4 }, [undefined, undefined]],
    ['commonjs-write.mjs', { upTo: 4 }, [undefined, undefined]],
    ['leader-by-place.mjs', { upTo: 4 }, ['invariant', '2,1']],
    ['leader-by-place.mjs', { ring: ring(1, 2, 3) }, [undefined, undefined]],
    ['false-invariant.mjs', { upTo: 4 }, ['invariant', '1']],
    ['costly-schedule.mjs', { ring: ring(1, 3, 5, 4, 2) }, ['bound', '1,3,5,4,2']],
  ])('on %s with %j is %j', async (file, options, failure) => {
    expect(failureOf(await checkCase(file, options))).toEqual(failure);
  });

  it('is refused for a bound on memory that cannot be measured', async () => {
    await expect(checkCase('unmeasured-memory.mjs', { upTo: 4 })).rejects.toThrow('without stateBits');
  });

  it('says what became of each claim, and nothing of one that never binds', () => {
    const claiming = {
      ...correct,
      expectedLeader: (labels) => labels.findIndex((label) => labels.every((other) => other <= label)),
      costs: { time: { atMost: ({ n }) => 2 * n }, messages: { atMost: () => 8 } },
    };
    expect(check(claiming, { upTo: 2 }).claims).toEqual({
      election: 'holds',
      expectedLeader: 'holds',
      time: 'holds',
      messages: 'holds',
    });
    expect(check(claiming, { upTo: 4 }).claims).toMatchObject({ election: 'undecided', messages: 'violated' });
    const options = { ring: ring(1, 2, 1, 3), assume: { rings: 'any' } };
    const outside = check(claiming, options);
    expect(outside.claims).toEqual({ election: 'holds' });
    expect(describePass(outside, options).join()).not.toMatch(/bounds|expects/);
  });

  it('is not a pass where invariants were left out', () => {
    const result = check(
      { ...correct, invariants: [{ name: 'x', holds: () => true }] },
      { upTo: 2, interleavings: false },
    );
    expect([result.verdict, result.undecided.reason]).toEqual(['undecided', expect.stringContaining('the invariants')]);
  });
});

describe('every rotation', () => {
  it('is shown to accepts, so that none of the class is passed over', () => {
    const wrongOnThree = variant('x', {
      knows: ['n'],
      start: (self, io) => (self.n === 3 && io.elect(), correct.start(self, io)),
    });
    const result = check(
      { ...wrongOnThree, accepts: ([first, ...rest]) => rest.every((label) => label < first) },
      { upTo: 4 },
    );
    expect(failureOf(result)).toEqual(['several-leaders', '3,1,2']);
  });

  it.each([{}, { synchronous: true }, { links: 'two-way' }, { randomised: true }])(
    'is shown to the invariants: %j',
    async (kind) => {
      const invariants = [
        { name: 'the first never leads', holds: ({ labels, processes }) => labels.length < 3 || !processes[0].leader },
      ];
      const algorithm = { ...correct, ...kind, invariants };
      for (const samples of [undefined, 3]) {
        const result = check(algorithm, { upTo: 4, samples });
        expect(failureOf(result)).toEqual(['invariant', '3,1,2']);
        expect(await replayed(algorithm, result.counterexample)).toEqual(['invariant']);
      }
    },
  );

  it('and every setting is shown to a claim that looks at what was told', () => {
    const winner = (labels) => labels.findIndex((label) => labels.every((other) => other <= label));
    const expectedLeader = (labels, { k }) => (k === 3 ? 0 : winner(labels));
    const { counterexample } = check({ ...correct, knows: ['k'], expectedLeader }, { upTo: 4 });
    expect([counterexample.property, counterexample.settings.k]).toEqual(['invariant', 3]);
  });
});

it('is not misled by an invariant that changes what it is shown', () => {
  const invariants = [
    { name: 'tidy', holds: ({ processes }) => processes.every(({ inboxes }) => inboxes[1].splice(1).length < 9) },
    { name: 'no third', holds: ({ processes }) => processes.every(({ inboxes }) => inboxes[1].length < 3) },
  ];
  expect(check({ ...correct, invariants: invariants.slice(0, 1) }, { upTo: 3 }).ok).toBe(true);
  expect(failureOf(check({ ...correct, invariants: invariants.toReversed() }, { upTo: 3 }))).toEqual([
    'invariant',
    '1,3,2',
  ]);
});

it('checks the invariants of a synchronous algorithm within a round, too', () => {
  const algorithm = variant('flicker', {
    synchronous: true,
    start: (self, io) => (io.setTimer(1), { ...correct.start(self, io), lit: false, early: true }),
    claim: (state) => void (state.lit = state.early),
    timeout: (state) => void (state.lit = state.early = false),
    invariants: [{ name: 'dark', holds: ({ processes }) => processes.every(({ state }) => !state?.lit) }],
  });
  expect(failureOf(check(algorithm, { upTo: 3 }))).toEqual(['invariant', '1']);
});

describe('coins', () => {
  it('are all tried, and a counterexample holds its own', async () => {
    const { algorithm } = await loadCode('test/cases/rare-tie.mjs');
    const fewer = { ...algorithm, start: (self, io) => algorithm.start(self, { ...io, random: () => io.random(40) }) };
    const results = [1, 2].map((seed) => check(fewer, { upTo: 4, seed }));
    expect(results.map(failureOf)).toEqual(Array(2).fill(['several-leaders', '1,1']));
    expect(await replayed(fewer, results[0].counterexample)).toEqual(['several-leaders']);
  });

  it('give rare-tie two leaders with probability 1/300', { tags: 'slow' }, async () => {
    const { algorithm } = await loadCode('test/cases/rare-tie.mjs');
    const { counterexample, odds } = check({ algorithm, trusted: true }, { ring: ring(1, 1), odds: true });
    expect(counterexample.property).toBe('several-leaders');
    for (const figure of Object.values(odds.violation)) expect(300 * figure).toBeCloseTo(1, 10);
  });

  it.each([
    [3, 2, 4 / 3],
    [5, 3, 1.35],
  ])('give the phases of leader_sync for %i processes and %i tickets', async (n, tickets, phases) => {
    const code = await loadCode('examples/algorithms/unique-ticket.ts');
    const { verdict, odds } = check(code, { ring: ring(...Array(n).fill(1)), params: { tickets }, odds: true });
    expect([verdict, odds.violation.max]).toEqual(['holds', 0]);
    for (const time of Object.values(odds.time)) expect(time / n - 1).toBeCloseTo(phases, 9);
  });

  it('must end the election with probability 1', async () => {
    const code = await loadCode('examples/algorithms/unique-ticket.ts');
    const params = { tickets: 1 };
    const { counterexample, odds } = check(code, { ring: ring(1, 1), params, odds: true });
    expect(odds).toEqual({
      violation: { min: 1, max: 1 },
      ...Object.fromEntries(['messages', 'time'].map((cost) => [cost, { min: 'infinite', max: 'infinite' }])),
    });
    expect(await replayed(code.algorithm, counterexample)).toEqual(['endless']);
  });

  it('can pass any bound on a cost that has none', async () => {
    const { algorithm } = await loadCode('examples/algorithms/unique-ticket.ts');
    for (const metric of ['messages', 'time']) {
      const bounded = { ...algorithm, costs: { [metric]: { atMost: () => (metric === 'time' ? 8 : 14) } } };
      const { counterexample, odds } = check(bounded, { ring: ring(1, 1), odds: true });
      expect(await replayed(bounded, counterexample)).toEqual(['bound']);
      // Three phases fit, and each ends in a tie half of the time.
      expect(odds.violation).toEqual({ min: 1 / 8, max: 1 / 8 });
    }
  });

  it('leave an algorithm with round numbers undecided, unless it goes wrong first', { tags: 'slow' }, async () => {
    const { algorithm } = await loadCode('examples/algorithms/unique-ticket.ts');
    const counting = (slip) => ({
      ...algorithm,
      start: (self, io) => ({ ...algorithm.start(self, io), steps: 0 }),
      receive: (state, message, io) => (++state.steps === slip && io.elect(), algorithm.receive(state, message, io)),
    });
    const options = { ring: ring(1, 1), maxStates: 20_000 };
    expect(check(counting(-1), options).undecided.reason).toContain('samples');
    expect(check(counting(41), options).verdict).toBe('violated');
    expect(check(counting(-1), { ...options, samples: 10 }).verdict).toBe('sampled');
  });

  it('are not refused if they are soon forgotten', () => {
    const forgetful = {
      ...correct,
      randomised: true,
      start: (self, io) => (io.send({ kind: 'hello', nonce: io.random(256) }), correct.start(self, io)),
      receive: (state, message, io) => void (message.kind === 'hello' || correct.receive(state, message, io)),
    };
    expect(check({ algorithm: forgetful, trusted: true }, { ring: ring(1, 2, 3, 4) }).verdict).toBe('holds');
  });

  it(
    'are refused when they are too many, but not before the small rings have been tried',
    { tags: 'slow' },
    async () => {
      const code = await loadCode('examples/algorithms/unique-ticket.ts');
      expect(() => check(code, { ring: ring(...Array(50).fill(1)) })).toThrow(/too many ways.*samples/s);
      expect(() => check({ algorithm: itaiRodeh, trusted: true }, { upTo: 12, labels: 1 })).toThrow(
        /on 10 processes.*upTo: 9/s,
      );
      const lavish = variant('lavish', { randomised: true, claim: (state, message, io) => void io.random(2 ** 32) });
      expect(() => check(lavish, { upTo: 3 })).toThrow('too many ways');
      const shrug = (state, message, io) => {
        try {
          io.random(2 ** 32);
        } catch {
          // What it is not told about cannot count as tried.
        }
      };
      expect(() => check(variant('careless', { randomised: true, claim: shrug }), { upTo: 3 })).toThrow(
        'too many ways',
      );
      const rash = { ...itaiRodeh, start: (self, io) => (io.elect(), itaiRodeh.start(self, io)) };
      expect(check(rash, { upTo: 12, labels: 1 }).verdict).toBe('violated');
    },
  );
});

describe("every schedule's cost", () => {
  it('is held to the bound on messages, and the counterexample is the costliest', async () => {
    const { counterexample, odds } = await checkCase('costly-schedule.mjs', { ring: ring(1, 3, 5, 4, 2), odds: true });
    expect(counterexample.violations[0].detail).toContain('came to 20');
    expect(odds).toEqual({ violation: { min: 0, max: 1 }, messages: { min: 16, max: 20 }, time: null });
  });

  it.each([
    ['time', 3, 5],
    ['memoryBits', 6, 7],
  ])('is held to the bound on %s', async (metric, inRounds, worst) => {
    const { algorithm } = await loadCode('test/cases/costly-schedule.mjs');
    const counting = {
      ...algorithm,
      start: (self, io) => ({ ...algorithm.start(self, io), changes: 0 }),
      receive: (state, label, io, port) => (
        (state.changes += Number(label > state.best)),
        algorithm.receive(state, label, io, port)
      ),
      stateBits: ({ changes }) => changes,
    };
    const setup = { ring: ring(1, 3, 4, 2) };
    const within = (bound) => ({ ...counting, costs: { [metric]: { atMost: () => bound } } });
    expect(simulate({ ...setup, algorithm: counting })[metric]).toBe(inRounds);
    expect([worst - 1, worst].map((bound) => check(within(bound), setup).verdict)).toEqual(['violated', 'holds']);
  });

  it('takes clocks only where time is bounded', async () => {
    const { algorithm } = await loadCode('test/cases/costly-schedule.mjs');
    const states = (costs) => check({ ...algorithm, costs }, { ring: ring(1, 3, 4, 2) }).states;
    const loose = { atMost: () => 99 };
    expect(states({ messages: loose })).toBe(states(undefined));
    expect(states({ time: loose })).toBeGreaterThan(states(undefined));
  });
});

describe('initiators', () => {
  it('are all processes in a run, unless some are chosen', async () => {
    const { algorithm } = await loadCode('examples/algorithms/initiators.ts');
    const leaders = (initiators) => simulate({ algorithm, ring: ring(3, 1, 4, 2), initiators }).leaders;
    expect([undefined, [2, 0], [2]].map(leaders)).toEqual([[1], [0], [2]]);
    for (const initiators of [[], [4]]) expect(() => leaders(initiators)).toThrow('initiator');
    expect(() => new Execution({ algorithm: correct, ring: ring(1, 2), initiators: [0] })).toThrow('is not told');
  });

  it('are tried in every set that is not empty', async () => {
    const code = await loadCode('examples/algorithms/initiators.ts');
    expect(check(code, { upTo: 4 })).toMatchObject({ ok: true, runs: 1 + 3 + 2 * 7 + 6 * 15 });
    const lazy = {
      ...correct,
      knows: ['initiator'],
      start: (self, io) => (self.initiator ? correct.start(self, io) : { label: self.label }),
    };
    const { counterexample } = check(lazy, { upTo: 4 });
    expect([counterexample.property, counterexample.settings.initiators]).toEqual(['no-leader', [0]]);
    expect(await replayed(lazy, counterexample)).toContain('no-leader');
  });

  it('break the symmetry of a ring, so that a leader is due', () => {
    const gloomy = variant('gloomy', {
      rings: 'any',
      knows: ['n', 'initiator'],
      start: (self, io) => (io.impossible(), io.halt(), {}),
    });
    const passes = (initiators) => simulate({ algorithm: gloomy, ring: ring(1, 1, 1, 1), initiators }).ok;
    expect([undefined, [0, 2], [0], [0, 1]].map(passes)).toEqual([true, true, false, false]);
  });
});
