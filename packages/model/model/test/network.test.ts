import { lossy } from '@ringleader/channels';
import { NoVerdict } from '@ringleader/core';
import { instantiate, Network } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';

const BASE = { name: 'probe', rings: 'any', knows: [], termination: 'explicit', receive: () => undefined };

function networkOf(rules, options = {}) {
  return new Network(instantiate({ algorithm: { ...BASE, ...rules }, ring: makeRing([1, 2]), ...options }));
}

const start = (process) => ({ kind: 'start', process });
const deliver = (process, port = 1) => ({ kind: 'deliver', process, port });
const timeout = (process) => ({ kind: 'timeout', process });
const lose = (process, at) => ({ kind: 'fault', process, port: 1, fault: { kind: 'lose', at } });

const play = (network, ...moves) => (moves.forEach((move) => network.make(move)), network);
const sendTwo = { start: (self, io) => (io.send('a'), io.send('b'), {}) };

describe('a move can be made', () => {
  it('only by a process of the ring, which starts once and before all else', () => {
    const network = play(networkOf(sendTwo), start(0));
    const moves = [start(0), start(1), start(2), start(-1), deliver(0), deliver(1), timeout(0), timeout(1)];
    expect(moves.filter((move) => network.canMake(move))).toEqual([start(1)]);
  });

  it('only at the port where a message waits', () => {
    const network = play(networkOf(sendTwo), start(0), start(1));
    const moves = [deliver(1, 0), deliver(1, 1), timeout(1), start(1)];
    expect(moves.filter((move) => network.canMake(move))).toEqual([deliver(1, 1)]);
  });

  it('by a fault only on a message that is there, while faults are left', () => {
    const network = play(networkOf(sendTwo, { channel: lossy, faults: 1 }), start(0));
    expect([0, 1, 2].map((at) => network.canMake(lose(1, at)))).toEqual([true, true, false]);
    expect(play(network, lose(1, 0)).canMake(lose(1, 0))).toBe(false);
    expect(network.process(1).inboxes).toEqual([[], ['b']]);
  });
});

describe('in rounds', () => {
  const echo = {
    synchronous: true,
    start: (self, io) => (io.send('first'), io.setTimer(1), {}),
    receive: (state, message, io) => void (message === 'first' && io.send('second')),
    timeout: () => undefined,
  };

  it('all starts come first, then all deliveries, then all timers, and then the next round', () => {
    const network = networkOf(echo);
    const offered = [];
    while (!network.finished) {
      offered.push(`${network.now}: ${network.moves().map(({ kind, process }) => `${kind} ${process}`)}`);
      network.make(network.moves()[0]);
    }
    expect(offered).toEqual([
      '0: start 0,start 1',
      '0: start 1',
      '1: deliver 0,deliver 1',
      '1: deliver 1',
      '1.5: timeout 0,timeout 1',
      '1.5: timeout 1',
      '2: deliver 0,deliver 1',
      '2: deliver 1',
    ]);
  });

  it('a channel is shown only the messages that have arrived', () => {
    const shown = [];
    const channel = { name: 'watching', faults: (waiting) => (shown.push(waiting), []) };
    const network = play(networkOf(echo, { channel }), start(0), start(1), deliver(0));
    expect(network.process(1).inboxes[1]).toEqual(['first', 'second']);
    network.moves();
    expect(shown).toEqual([['first']]);
  });

  it('a configuration that comes back a round later has the same fingerprint, unless a timer has run down', () => {
    const comesBack = (rounds) => {
      const network = networkOf({
        ...echo,
        start: (self, io) => (io.send('on'), rounds && io.setTimer(rounds), {}),
        receive: (state, message, io) => io.send(message),
      });
      const before = play(network, start(0), start(1)).fingerprint();
      return play(network, deliver(0), deliver(1)).fingerprint() === before;
    };
    expect([comesBack(0), comesBack(9)]).toEqual([true, false]);
  });
});

it('keeps all the coins of a move, and takes those that the move brings', () => {
  const network = networkOf({ randomised: true, start: (self, io) => [io.random(9), io.random(9), io.random(9)] });
  network.make({ ...start(0), coins: [7, 0, 4] });
  expect([network.coins, network.process(0).state]).toEqual([
    [7, 0, 4],
    [7, 0, 4],
  ]);
});

it('takes a throw for a crash of that process, but not a limit that was met', () => {
  const throwing = (error) =>
    networkOf({
      start(self, io) {
        io.send('never sent');
        throw error;
      },
    });
  const network = play(throwing(new Error('oops')), start(0));
  expect([network.processes[0].crash, network.inTransit]).toEqual(['oops', 0]);
  expect(() => throwing(new NoVerdict('too slow')).make(start(0))).toThrow('too slow');
});
