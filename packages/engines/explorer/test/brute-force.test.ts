// Holds the explorer, with its numbering and its reductions, to a search that has nothing but the model.
import { channels } from '@ringleader/catalog';
import { Explorer, play } from '@ringleader/explorer';
import { hasStopped, instantiate, judgeAsItStands, Network } from '@ringleader/model';
import { createRandom, deriveSeed, makeRing } from '@ringleader/ring';
import { random as atRandom } from '@ringleader/schedulers';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';

const SIDES = 2;

/** A seeded machine with three states. A message mostly counts down, so that most executions end. */
function machine(seed, kind) {
  const { links, synchronous, randomised } = kind;
  function act(state, heard, io) {
    const situation = JSON.stringify([state.mode, state.timers, heard]);
    const flips = randomised && createRandom(deriveSeed(seed, 'flips', situation))(2) === 0;
    const choose = createRandom(deriveSeed(seed, situation, flips ? io.random(SIDES) : 'none'));
    state.mode = choose(3);
    const left = heard.left - Number(choose(7) > 0);
    if (left >= 0 && choose(5) > 0) io.send(Math.min(1, left), links ? choose(2) : 0);
    if (synchronous && state.timers > 0 && choose(3) === 0) io.setTimer(state.timers-- + choose(2));
    [io.elect, io.resign, io.resign, seed % 3 === 0 && io.halt][choose(8)]?.call?.();
  }
  return {
    ...{ name: `machine ${seed}`, rings: 'any', knows: ['initiator'], ...kind },
    termination: seed % 6 === 0 ? 'explicit' : 'implicit',
    start(self, io) {
      const state = { mode: 0, timers: 1 };
      io.learn(self.label);
      act(state, { left: 2, initiator: self.initiator }, io);
      return state;
    },
    receive: (state, left, io, port) => act(state, { left, port }, io),
    timeout: (state, io) => act(state, { left: 1 }, io),
    stateBits: (state) => state.mode,
  };
}

/** Every configuration, with whether it is bad and with its choices, each a list of outcomes. */
function unfold(instance, most) {
  const { synchronous } = instance.assumptions;
  const after = (moves) => {
    const network = new Network(instance);
    for (const move of moves) network.make(move);
    return network;
  };
  const roundOf = (network) => (synchronous && !network.finished ? Math.floor(network.now) : undefined);
  const states = [{ moves: [], bad: false }];
  const ids = new Map();
  for (const state of states) {
    if (states.length > most) return undefined;
    const here = after(state.moves);
    state.choices = here.moves().map((move) => {
      const flips = move.kind !== 'fault' && after([...state.moves, move]).coins.length > 0;
      return (flips ? [0, 1].map((coin) => ({ ...move, coins: [coin] })) : [move]).map((made) => {
        const moves = [...state.moves, made];
        const next = after(moves);
        const midRound = synchronous === true && roundOf(next) === roundOf(here);
        const bad =
          judgeAsItStands(instance, next.processes, next.finished ? 'complete' : 'unfinished', midRound).length > 0;
        const key = bad + next.fingerprint();
        if (!ids.has(key)) ids.set(key, states.push({ moves, bad }) - 1);
        const mover = next.processes[move.process];
        return {
          to: ids.get(key),
          probability: flips ? 1 / SIDES : 1,
          messages: next.stepper.sent,
          time: (roundOf(next) ?? roundOf(here) ?? 0) - (roundOf(here) ?? 0),
          bits: move.kind === 'fault' || hasStopped(here.processes[move.process]) ? 0 : mover.state.mode,
        };
      });
    });
  }
  return states;
}

/** Value iteration, for long enough to settle or to show that it grows without end. */
function iterate(states, best, first, worthOf, fixed = () => undefined) {
  const values = states.map(() => first);
  const sweep = () => {
    let changed = false;
    for (let id = states.length - 1; id >= 0; id--) {
      const { choices } = states[id];
      const value =
        fixed(states[id]) ?? (choices.length > 0 ? best(...choices.map((outcomes) => worthOf(outcomes, values))) : 0);
      changed ||= Math.abs(value - values[id]) > 1e-13;
      values[id] = value;
    }
    return changed;
  };
  let halfway;
  for (let sweeps = 0; sweeps < 600; sweeps++) {
    if (!sweep()) return values[0];
    if (sweeps === 300) halfway = values[0];
  }
  return values[0] - halfway > 0.01 ? Infinity : values[0];
}

const expectation = (cost) => (outcomes, values) =>
  outcomes.reduce((sum, outcome) => sum + outcome.probability * ((outcome[cost] ?? 0) + values[outcome.to]), 0);
const greatest = (cost) => (outcomes, values) =>
  Math.max(...outcomes.map((outcome) => outcome[cost] + values[outcome.to]));

function expectClose(actual, expected, what) {
  if (expected === Infinity) expect(actual, what).toBe(Infinity);
  else expect(actual, what).toBeCloseTo(expected, 6);
}

const KINDS = [false, true].flatMap((randomised) =>
  [
    {},
    { links: 'two-way' },
    { links: 'unoriented' },
    { synchronous: true },
    { synchronous: true, links: 'two-way' },
  ].map((kind) => ({ ...kind, randomised })),
);

describe.each(KINDS)('%j', (kind) => {
  it('has the verdict, the odds and the greatest costs of a brute-force search', () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 36; seed++) {
      const n = 1 + (seed % 3);
      const channel = seed % 4 === 1 ? channels[1 + ((seed >> 2) % 3)] : undefined;
      const setup = {
        algorithm: machine(seed, kind),
        ring: makeRing(Array(n).fill(1)),
        initiators: [0],
        channel,
        seed,
      };
      const instance = instantiate(setup);
      const states = unfold(instance, 500);
      if (!states) continue;
      const failure = (best) => iterate(states, best, 1, expectation(), ({ bad }) => (bad ? 1 : undefined));
      const isViolable = failure(Math.max) > 1e-9;
      verdicts.add(isViolable).add(failure(Math.min) > 1 - 1e-9);
      for (const options of [{}, { interleavings: true }, { reduction: false }]) {
        const what = `seed ${seed}, ${JSON.stringify(options)}`;
        const explorer = new Explorer(instance, options);
        const { witness, cutShort } = explorer.findViolation();
        expect([witness !== undefined, cutShort], what).toEqual([isViolable, undefined]);
        if (witness)
          expect(
            play(setup, witness).result.violations.map(({ property }) => property),
            what,
          ).toContain(witness.property);
        const odds = explorer.findOdds(false);
        for (const aim of ['min', 'max']) {
          expectClose(odds.violation[aim], failure(Math[aim]), `${what}: ${aim} violation`);
          for (const cost of kind.synchronous ? ['messages', 'time'] : ['messages']) {
            expectClose(odds[cost][aim], iterate(states, Math[aim], 0, expectation(cost)), `${what}: ${aim} ${cost}`);
          }
        }
        if (channel || odds.messages.max === Infinity) continue;
        const { cost, witness: costliest } = explorer.findCostliest('messages', 0);
        expect(cost, what).toBe(iterate(states, Math.max, 0, greatest('messages')));
        if (cost > 0)
          expect(play(setup, costliest).result.messages, what).toBeGreaterThanOrEqual(cost === Infinity ? 1 : cost);
        const bits = Math.max(...states.flatMap(({ choices }) => choices.flat().map((outcome) => outcome.bits)));
        expect(explorer.findCostliest('memoryBits').cost, what).toBe(bits + 3);
      }
    }
    expect(verdicts.size).toBe(2);
  });
});

it('finds the longest chain of messages of any schedule', () => {
  const longest = (instance, moves) => {
    const network = new Network(instance);
    for (const move of moves) network.make(move);
    const waiting = network.nodes.flatMap(({ inboxes }) => inboxes.flatMap((inbox) => [...inbox]));
    return Math.max(
      0,
      ...waiting.map(({ time }) => time),
      ...network.moves().map((move) => longest(instance, [...moves, move])),
    );
  };
  let compared = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const setup = { algorithm: machine(seed, { links: 'two-way' }), ring: makeRing([1, 1]), initiators: [0] };
    const explorer = new Explorer(instantiate(setup));
    if (explorer.findCostliest('messages', 7).witness) continue;
    const { cost, witness } = explorer.findCostliest('time');
    expect([cost, play(setup, witness).result.time], `seed ${seed}`).toEqual(
      Array(2).fill(longest(instantiate(setup), [])),
    );
    compared++;
  }
  expect(compared).toBeGreaterThan(20);
});

it('gives odds that sampled runs agree with', () => {
  const RUNS = 1500;
  let compared = 0;
  for (let seed = 1; compared < 8; seed++) {
    const synchronous = seed % 2 === 0;
    const setup = {
      algorithm: machine(3 * seed + 1, { randomised: true, synchronous }),
      ring: makeRing([1, 1, 1]),
      initiators: [0],
    };
    const { violation, messages } = new Explorer(instantiate(setup)).findOdds(false);
    if (messages.max > 50 || violation.max < 0.05 || violation.min > 0.95) continue;
    const scheduler = synchronous ? undefined : atRandom;
    const runs = Array.from({ length: RUNS }, (_, run) => simulate({ ...setup, scheduler, seed: run }));
    for (const [exact, values] of [
      [messages, runs.map((run) => run.messages)],
      [violation, runs.map((run) => Number(!run.ok))],
    ]) {
      const mean = values.reduce((a, b) => a + b) / RUNS;
      const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / RUNS;
      expect(exact.min).toBeCloseTo(exact.max, 9);
      expect(Math.abs(mean - exact.max), `seed ${seed}`).toBeLessThanOrEqual(4 * error + 1e-9);
    }
    compared++;
  }
});
