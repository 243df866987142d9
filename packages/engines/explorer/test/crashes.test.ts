// Holds the explorer and the simulator, with crashes, to a search that shares no code with them.
import { duplicating, lossy } from '@ringleader/channels';
import { Explorer, play } from '@ringleader/explorer';
import { hk } from '@ringleader/hk';
import { instantiate } from '@ringleader/model';
import { createRandom, deriveSeed, makeRing } from '@ringleader/ring';
import { rollCall } from '@ringleader/roll-call';
import { random } from '@ringleader/schedulers';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { endlessIn, unfold } from './naive-crashes.js';

/**
 * A seeded machine that holds with no crash, and often with one: whoever hears that its predecessor died, or starts as
 * the initiator, takes the lead and sends a wave that makes others resign. Seeded slips and idle messages spoil some.
 */
function machine(seed, kind) {
  const dice = (...situation) => createRandom(deriveSeed(seed, JSON.stringify(situation)));
  const trait = dice('traits');
  const [rarely, explicit, weak] = [6 + trait(40), trait(5) === 0, trait(4) === 0];
  function act(state, heard, io, port) {
    const situation = [state.mode, heard, port];
    const flips = kind.randomised && dice('flips', situation)(3) === 0;
    const choose = dice(situation, flips && io.random(2));
    if (choose(3) === 0) state.mode = choose(2);
    if (heard === 'wave') io.resign();
    if (heard === 'lead' || (heard === 'notice' && port === 1 && state.isLast)) io.elect();
    if (heard !== 'wave' && choose(4) === 0) io.send('idle', kind.links ? choose(2) : 0);
    if (choose(rarely) === 0) [io.elect, io.resign, io.halt, () => io.send('wave')][choose(4)]();
  }
  return {
    ...{ name: `machine ${seed}`, rings: ['asymmetric', 'unique'][trait(2)], knows: ['initiator'], weak, ...kind },
    termination: explicit ? 'explicit' : 'implicit',
    waives: ['disagreement', 'not-halted'],
    start(self, io) {
      const state = { mode: 0, isLast: !self.initiator };
      io.learn(self.label);
      act(state, self.initiator ? 'lead' : 'start', io);
      return state;
    },
    receive: (state, message, io, port) => act(state, message, io, port),
    neighbourCrashed(state, _label, io, port) {
      act(state, 'notice', io, port);
    },
  };
}

/** Roll call, whose processes each slip once, at a seeded step. */
function slipping(seed) {
  const choose = createRandom(seed);
  const [at, how] = [1 + choose(5), choose(6)];
  return {
    ...rollCall,
    ...{ costs: undefined, stateBits: undefined, messageBits: undefined },
    start: (self, io) => ({ ...rollCall.start(self, io), steps: 0, bereaved: false }),
    receive(state, message, io) {
      const slips = state.bereaved && state.steps < at && ++state.steps === at;
      if (!slips || how > 0) rollCall.receive(state, message, io);
      if (slips) [undefined, io.elect, io.resign, io.halt, () => io.send(message)][how]?.();
    },
    neighbourCrashed(state, label, io, port) {
      state.bereaved ||= port === seed % 2;
      rollCall.neighbourCrashed(state, label, io, port);
    },
  };
}

/** The least or the greatest probability of a violation, by value iteration. To end in silence is one more choice. */
function failure(states, best) {
  const endless = endlessIn(states);
  const isMax = best === Math.max;
  const values = states.map(({ bad }, id) => Number(bad || !isMax || endless[id]));
  for (let change = 1; change > 1e-12;) {
    change = 0;
    for (let id = states.length - 1; id >= 0; id--) {
      const { bad, silent, choices } = states[id];
      if (bad || (isMax && endless[id])) continue;
      const worths = choices.map((outcomes) => outcomes.reduce((sum, { to }) => sum + values[to] / outcomes.length, 0));
      const value = best(...worths, ...(silent ? [0] : []));
      change = Math.max(change, Math.abs(value - values[id]));
      values[id] = value;
    }
  }
  return values[0];
}

/** Returns whether it holds, or undefined if there are too many configurations. */
function compare(algorithm, written, seed, more = {}) {
  const choose = createRandom(deriveSeed(seed, 'setting'));
  const [crashes, silentOnly] = [1 + Number(choose(3) === 0), choose(5) === 0];
  const channel = choose(6) === 0 ? [lossy, duplicating][choose(2)] : undefined;
  const setup = {
    algorithm,
    ring: makeRing(written),
    crashes,
    crashesWhen: silentOnly ? 'silent' : 'any',
    channel,
    seed,
  };
  const instance = instantiate(Object.assign(setup, more));
  const { labels, flipped, told, faults } = instance;
  const fault = channel === lossy ? 'lose' : 'duplicate';
  const naive = { ...algorithm, start: (self, io) => algorithm.start({ ...self, k: told.k }, io) };
  const initiators = told.initiators;
  const states = unfold(
    { algorithm: naive, labels, flipped, initiators, crashes, silentOnly, fault, faults },
    MOST_STATES,
  );
  if (!states) return undefined;
  const [least, greatest] = [failure(states, Math.min), failure(states, Math.max)];
  for (const reduction of [true, false]) {
    const what = `seed ${seed}, reduction ${reduction}`;
    const explorer = new Explorer(instance, { reduction });
    const { witness, cutShort } = explorer.findViolation();
    expect([witness !== undefined, cutShort], what).toEqual([greatest > 1e-9, undefined]);
    if (witness)
      expect(
        play(setup, witness).result.violations.map(({ property }) => property),
        what,
      ).toContain(witness.property);
    const { violation } = explorer.findOdds(false);
    expect(violation.min, what).toBeCloseTo(least, 6);
    expect(violation.max, what).toBeCloseTo(greatest, 6);
  }
  // No seeded run may find what is not there.
  for (let run = 0; run < 5 && greatest === 0; run++) {
    expect(
      simulate({ ...setup, flipped, scheduler: random, seed: run }).violations,
      `seed ${seed}, run ${run}`,
    ).toEqual([]);
  }
  return greatest === 0;
}

const SEEDS = Number(process.env.CRASH_SEEDS ?? 24);
const MOST_STATES = 1200;
const seeds = Array.from({ length: SEEDS }, (_, seed) => seed + 1);
const RINGS = [
  [1, 2],
  [1, 2],
  [1, 3, 2],
  [1, 1, 2],
  [2, 1],
];
const KINDS = [false, true].flatMap((randomised) =>
  [{}, { links: 'two-way' }, { links: 'unoriented' }].map((kind) => ({ ...kind, randomised })),
);

describe('the verdict and the odds are those of a naive search', () => {
  it.each(KINDS)('for seeded machines, %j', (kind) => {
    const verdicts = seeds.map((seed) => compare(machine(seed, kind), RINGS[seed % 5], seed, { initiators: [0] }));
    expect(verdicts).toEqual(expect.arrayContaining([true, false]));
  });

  it('for roll call with a slip', () => {
    const verdicts = seeds.map((seed) =>
      compare(slipping(seed), RINGS[2 * (seed % 2)], seed, { initiators: [seed % 2] }),
    );
    expect(verdicts).toEqual(expect.arrayContaining([true, false]));
  });

  it('for H_k', () => {
    expect(compare({ ...hk, expectedLeader: undefined }, [1, 2], 2, { channel: undefined })).toBe(true);
  });
});

it('takes a cycle for endless only if no notice waits in it', () => {
  // After a crash, the survivor keeps a ball in play until it has read its other notice.
  const algorithm = {
    ...{ name: 'rally', rings: 'distinct', knows: ['initiator'], termination: 'implicit', waives: ['disagreement'] },
    start: ({ initiator }, io) => (initiator && io.elect(), { initiator, isOver: false }),
    receive: (state, ball, io) => void (state.isOver || io.send(ball)),
    neighbourCrashed(state, _label, io, port) {
      if (port === 1) io.send('ball');
      else state.isOver = true;
      if (port === 0) io.elect();
    },
  };
  const setup = { algorithm, ring: makeRing([1, 2]), initiators: [0], crashes: 1 };
  // The ball can go round while the other notice waits, which is no endless execution.
  expect(new Explorer(instantiate(setup)).findViolation()).toEqual({});
  expect(new Explorer(instantiate(setup)).findOdds(false)).toMatchObject({
    violation: { max: 0 },
    messages: { max: Infinity },
  });
  const stubborn = { ...algorithm, receive: (_state, ball, io) => io.send(ball) };
  expect(new Explorer(instantiate({ ...setup, algorithm: stubborn })).findViolation().witness.property).toBe('endless');
});
