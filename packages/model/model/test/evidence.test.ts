import { instantiate, judgeEveryOrder, Network } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';

/** Runs a ring whose processes each act out a script, such as `elect send; resign` for two steps. Gives what it breaks. */
function brokenBy(scripts, { synchronous = false, roundUnderWay } = {}) {
  const acts = { send: (io) => io.send('news'), wait: (io) => io.setTimer(1), halt: (io) => (io.learn(1), io.halt()) };
  function act(steps, io) {
    for (const name of steps.shift()?.match(/\w+/g) ?? []) (acts[name] ?? (() => io[name]()))(io);
  }
  const unstarted = scripts.map((script) => script.split(';'));
  const algorithm = {
    ...{ name: 'scripted', rings: 'any', knows: [], termination: 'explicit', synchronous, timeout: act },
    start: (self, io) => (act(unstarted[0], io), unstarted.shift()),
    receive: (steps, message, io) => act(steps, io),
  };
  const network = new Network(instantiate({ algorithm, ring: makeRing(scripts.map((_, place) => place)) }));
  scripts.forEach((_, process) => network.make({ kind: 'start', process }));
  while (!network.finished) network.make(network.moves()[0]);
  return judgeEveryOrder(network.instance, network.processes, 'unfinished', roundUnderWay).map(
    ({ property }) => property,
  );
}

describe('read by causality', () => {
  it('two leaders overlap in some order, unless the second had heard that the first resigned', () => {
    expect(brokenBy(['elect send; resign', '; elect', 'send'])).toEqual(['several-leaders', 'resigned']);
    expect(brokenBy(['elect; resign send', '; elect', 'send'])).toEqual(['resigned']);
  });

  it('a halt is early unless the process had heard of an election', () => {
    expect(brokenBy(['send; elect', '; halt', 'send'])).toEqual(['early-halt']);
    expect(brokenBy(['elect send', '; halt'])).toEqual([]);
  });
});

describe('in rounds', () => {
  const inRounds = (scripts, roundUnderWay) => brokenBy(scripts, { synchronous: true, roundUnderWay });

  it('two leaders overlap if the second is elected before the round in which the first resigns', () => {
    expect(inRounds(['elect wait; wait; resign', 'wait; elect'])).toEqual(['several-leaders', 'resigned']);
    expect(inRounds(['elect wait; resign', 'wait; wait; elect'])).toEqual(['resigned']);
  });

  it('a halt is early if its round comes before that of any election, with or without a message', () => {
    expect(inRounds(['wait; wait; elect', 'wait; halt'])).toEqual(['early-halt']);
    expect(inRounds(['wait; elect', 'wait; halt'])).toEqual([]);
  });

  it('an election may still come in the round that is under way', () => {
    expect(inRounds(['', 'wait; halt'], 1)).toEqual([]);
    expect(inRounds(['', 'wait; halt'], 2)).toEqual(['early-halt']);
  });
});
