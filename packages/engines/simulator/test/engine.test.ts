import { algorithms, builtIn, channels, schedulers } from '@ringleader/catalog';
import { wire } from '@ringleader/model';
import { generateRing, makeRing } from '@ringleader/ring';
import { Execution, instantiate, Run, simulate } from '@ringleader/simulator';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';

const anyRing = fc
  .array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 7 })
  .map((labels) => makeRing(labels));
const oneWay = algorithms.filter(
  ({ links = 'one-way', randomised, synchronous }) => links === 'one-way' && !randomised && !synchronous,
);

it('gives the same result observed or not, in or out of the class', () => {
  const algorithm = fc.constantFrom(...algorithms, ...Object.values(broken));
  fc.assert(
    fc.property(algorithm, anyRing, fc.constantFrom(...schedulers), (algorithm, ring, scheduler) => {
      const setup = { algorithm, ring, scheduler: algorithm.synchronous ? undefined : scheduler, maxMessages: 3000 };
      const plain = simulate(setup);
      fc.pre(plain.ending === 'complete');
      expect(simulate(setup, () => 0)).toEqual(plain);
    }),
    { numRuns: 1000 },
  );
});

it('ends a one-way run the same under every schedule', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...oneWay),
      anyRing,
      fc.constantFrom(...schedulers),
      fc.nat(),
      (algorithm, ring, scheduler, seed) => {
        const { ok, ending, leaders, time, messages, bitsSent, memoryBits } = simulate({
          algorithm,
          ring,
          maxMessages: 3000,
        });
        fc.pre(ending === 'complete');
        expect(simulate({ algorithm, ring, scheduler, seed })).toMatchObject({
          ok,
          leaders,
          time,
          messages,
          bitsSent,
          memoryBits,
        });
      },
    ),
    { numRuns: 500 },
  );
});

it('gives the same result, queues included, whether or not a long run is taken in order', () => {
  // A huge declared bound makes a short run count as long.
  const asLong = (algorithm) => ({ ...algorithm, costs: { messages: { atMost: () => 1e9 } } });
  const chatty = variant('chatty', {
    claim: (state, message, io) =>
      void (
        message.label < state.label &&
        message.kind === 'claim' &&
        [1, 2, 3].forEach(() => io.send({ ...message, kind: 'echo' }))
      ),
  });
  const subjects = [...oneWay, chatty, broken.crash, broken['early-halt']].map(asLong);
  fc.assert(
    fc.property(
      fc.constantFrom(...subjects),
      anyRing,
      fc.constantFrom(...schedulers),
      fc.nat(),
      (algorithm, ring, scheduler, seed) => {
        const instance = instantiate({ algorithm, ring, scheduler, seed, maxMessages: 3000 });
        const inOrder = new Run(instance, { inOrder: true }).finish();
        fc.pre(inOrder.ending === 'complete');
        expect(new Run(instance).finish()).toEqual(inOrder);
      },
    ),
    { numRuns: 1500 },
  );
  const liar = { name: 'liar', create: () => ({ add() {}, take: () => 1 }) };
  expect(() => simulate({ algorithm: asLong(correct), ring: makeRing([1, 2]), scheduler: liar })).toThrow(
    'not a turn it holds',
  );
});

it('agrees with the run in order on rings large enough for gaps to be closed', () => {
  for (const algorithm of oneWay) {
    const ring = generateRing(algorithm.rings === 'distinct' ? 'distinct' : 'unique', { n: 90, k: 3 });
    for (const scheduler of schedulers.slice(0, 2)) {
      const instance = instantiate({
        algorithm: { ...algorithm, costs: { messages: { atMost: () => 1e9 } } },
        ring,
        scheduler,
      });
      expect(new Run(instance).finish()).toEqual(new Run(instance, { inOrder: true }).finish());
    }
  }
});

it('measures bits and queues from the run', () => {
  const algorithm = {
    ...correct,
    messageBits: ({ kind }, b) => (kind === 'claim' ? b : 100),
    stateBits: (state, b) => b,
  };
  const ring = makeRing([1, 3, 2]);
  expect(simulate({ algorithm, ring })).toMatchObject({
    time: 6,
    messages: 9,
    bitsSent: 6 * 2 + 300,
    memoryBits: 6,
    longestQueue: 1,
  });
  expect(simulate({ algorithm, ring, labelBits: 32 }).memoryBits).toBe(66);
  expect(simulate({ algorithm: correct, ring })).toMatchObject({ bitsSent: null, memoryBits: null });
  const starved = {
    algorithm: builtIn.algorithm('ak'),
    ring: generateRing('distinct', { n: 9 }),
    scheduler: builtIn.scheduler('starve'),
  };
  expect(simulate(starved).longestQueue).toBe(9);
});

it('repeats a schedule from its seed', () => {
  const moves = (seed) => {
    const made = [];
    simulate(
      { algorithm: correct, ring: makeRing([4, 3, 2, 1]), scheduler: builtIn.scheduler('random'), seed },
      ({ move }) => made.push(move),
    );
    return made;
  };
  expect(moves(1)).toEqual(moves(1));
  expect(moves(1)).not.toEqual(moves(2));
});

it.each(channels.slice(1))('strikes within the budget on the $name channel', (channel) => {
  const setup = {
    algorithm: builtIn.algorithm('ak'),
    ring: makeRing([3, 1, 3, 2]),
    scheduler: builtIn.scheduler('starve'),
    channel,
  };
  const results = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => simulate({ ...setup, seed, faults: 2 }));
  expect(Math.max(...results.map(({ faults }) => faults))).toBe(2);
  expect(results.some(({ ok }) => !ok)).toBe(true);
  expect(simulate({ ...setup, faults: 0 }).ok).toBe(true);
});

it('wires ports so that what goes out at one side comes in at the facing side', () => {
  fc.assert(
    fc.property(fc.subarray([0, 1, 2, 3]), (flipped) => {
      const links = wire(4, flipped);
      return links.every((link, outlet) => links[link] === outlet && (link >> 1) % 2 !== (outlet >> 1) % 2);
    }),
  );
  expect(wire(3, []).slice(0, 2)).toEqual([2 * 1 + 1, 2 * 2 + 0]);
});

it('skips idle rounds, and delivers messages before timers', () => {
  const log = [];
  const algorithm = variant('clock', {
    synchronous: true,
    start: (self, io) => (io.send('ping'), io.setTimer(1), { waited: false }),
    receive: () => log.push('message'),
    timeout(state, io) {
      log.push('timer');
      if (state.waited) [io.elect, io.halt].forEach((call) => call());
      else io.setTimer(1e12);
      state.waited = true;
    },
  });
  const ring = makeRing([1]);
  expect(simulate({ algorithm, ring })).toMatchObject({ ok: true, time: 1e12 + 1 });
  expect(log).toEqual(['message', 'timer', 'timer']);
  expect(() => simulate({ algorithm, ring, scheduler: builtIn.scheduler('random') })).toThrow(
    'only under the synchronous',
  );
});

it('lets moves by hand and by the scheduler be mixed', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat()), { maxLength: 40 }), (choices) => {
      const execution = new Execution({ algorithm: builtIn.algorithm('uk'), ring: makeRing([3, 1, 3, 2]) });
      for (const choice of choices) {
        const moves = execution.moves();
        if (choice === null || moves.length === 0) execution.next();
        else execution.make(moves[choice % moves.length]);
      }
      while (execution.next());
      expect(execution.result()).toMatchObject({ ok: true, leaders: [1], messages: 32, time: 16 });
    }),
  );
});

it('refuses a turn that the scheduler was never given', () => {
  for (const turn of [0, 99, -1, 1.5]) {
    const scheduler = { name: 'liar', create: () => ({ add() {}, take: () => turn }) };
    expect(() => simulate({ algorithm: correct, ring: makeRing([1, 2]), scheduler })).toThrow('not a turn it holds');
  }
});

it('keeps the rounds of a synchronous algorithm in order when a message is duplicated', () => {
  const algorithm = variant('relay', {
    synchronous: true,
    start: (self, io) => (io.send(0), io.setTimer(2), {}),
    receive: (state, hops, io) => hops < 4 && io.send(hops + 1),
    timeout() {},
  });
  for (let seed = 1; seed <= 20; seed++) {
    const moments = [];
    const setup = { algorithm, ring: makeRing([1, 2, 3]), channel: builtIn.channel('duplicating'), faults: 3, seed };
    simulate(setup, ({ time, move }) => moments.push(time + (move.kind === 'timeout' ? 0.5 : 0)));
    expect(moments).toEqual(moments.toSorted((a, b) => a - b));
  }
});

it('keeps runs of one algorithm apart when their steps alternate', () => {
  fc.assert(
    fc.property(fc.constantFrom(...algorithms), anyRing, anyRing, (algorithm, ...rings) => {
      const setups = rings.map((ring, seed) => ({ algorithm, ring, seed, maxMessages: 3000 }));
      const alone = setups.map((setup) => simulate(setup));
      fc.pre(alone.every(({ ending }) => ending === 'complete'));
      const together = setups.map((setup) => new Execution(setup));
      while (together.filter((execution) => execution.next()).length > 0);
      expect(together.map((execution) => execution.result())).toEqual(alone);
    }),
    { numRuns: 300 },
  );
});

it('asks the stateBits that an algorithm has now, on the algorithm itself', () => {
  const algorithm = {
    ...builtIn.algorithm('chang-roberts'),
    size: 10,
    stateBits() {
      return this.size;
    },
  };
  const memory = () => simulate({ algorithm, ring: makeRing([1, 3, 2]) }).memoryBits;
  const before = memory();
  algorithm.stateBits = () => 100;
  expect(memory() - before).toBe(90);
});
