import { builtIn } from '@ringleader/catalog';
import { refute } from '@ringleader/checker';
import { classify, labelsOf } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';
import { variant } from '../../../../test/support/broken.js';

const against = (name, options) => refute({ algorithm: builtIn.algorithm(name), trusted: true }, options);

function expectTwinsEqual({ twins }) {
  expect(twins.differing).toBeUndefined();
  expect(twins.compared).toBeGreaterThan(0);
}

describe('no explicit termination on U* or A', () => {
  it('builds R_{3,6} for U_k fixed at k = 2', () => {
    const refutation = against('uk', { claim: 'unique', k: 2 });
    expect(labelsOf(refutation.settings.ring).join('')).toBe(`${'123'.repeat(6)}4`);
    expect(refutation.leaders).toEqual(expect.arrayContaining([12, 15]));
  });

  it.each(['uk', 'ak', 'bk', 'sk', 'chang-roberts', 'peterson', 'franklin', 'hirschberg-sinclair'])(
    'refutes %s',
    (name) => {
      const refutation = against(name, { claim: 'asymmetric' });
      expect(refutation).toMatchObject({ outcome: 'refuted', property: 'several-leaders' });
      expect(classify(refutation.settings.ring).hasUniqueLabel).toBe(true);
      expectTwinsEqual(refutation);
    },
  );

  it('spares an algorithm that terminates implicitly, unless it is held to more', () => {
    expect(against('periods', { claim: 'asymmetric' }).outcome).toBe('survived');
    expect(against('periods', { claim: 'asymmetric', termination: 'explicit' }).outcome).toBe('refuted');
  });

  it('finds that twins differ when they are told n', () => {
    const { outcome, twins } = against('segments', { claim: 'unique' });
    expect([outcome, twins.differing.round]).toEqual(['survived', 0]);
  });
});

describe('no election on K_k', () => {
  it.each(['uk', 'ak', 'bk', 'sk', 'periods', 'views', 'franklin'])('gives %s leaders in multiples of k', (name) => {
    const refutation = against(name, { claim: 'bounded', k: 3 });
    expect([refutation.outcome, refutation.leaders.length % 3]).toEqual(['refuted', 0]);
    expect(classify(refutation.settings.ring)).toMatchObject({ asymmetric: false, multiplicity: 3 });
    expectTwinsEqual(refutation);
  });

  it('spares an algorithm that flips coins', () => {
    expect(against('itai-rodeh', { claim: 'bounded' }).outcome).toBe('survived');
  });
});

describe('Ω(kn) time', () => {
  it('hands an algorithm that is too fast the ring with two leaders', () => {
    const uk = builtIn.algorithm('uk');
    const tooFast = { ...uk, start: (self, io) => uk.start({ ...self, k: 1 }, io) };
    const refutation = refute(tooFast, { claim: 'time', k: 6 });
    expect(refutation.leaders).toEqual(expect.arrayContaining([4 * 3, 5 * 3]));
    expect(classify(refutation.settings.ring).multiplicity).toBe(6);
    expectTwinsEqual(refutation);
  });

  it.each(['uk', 'ak', 'bk', 'sk'])('spares %s, whose twins are equal all the same', (name) => {
    const refutation = against(name, { claim: 'time', k: 4 });
    expect(refutation.outcome).toBe('survived');
    expectTwinsEqual(refutation);
  });
});

describe('the negative results of related work', () => {
  it('finds a symmetric ring when labels are too few for n, and only then', () => {
    const { outcome, settings } = against('segments', { claim: 'labels', n: 9, labels: 2 });
    expect(outcome).toBe('refuted');
    expect(classify(settings.ring)).toMatchObject({ n: 9, distinctLabels: 2, asymmetric: false });
    expect(() => against('segments', { claim: 'labels', n: 9, labels: 4 })).toThrow('enough');
  });

  it('refutes weak election on a symmetric ring with n known', () => {
    expect(against('weak', { claim: 'weak' })).toMatchObject({
      outcome: 'refuted',
      property: 'no-leader',
      leaders: [],
    });
  });

  it('refutes election with bounds that admit the ring twice over', () => {
    expect(against('bounded-views', { claim: 'bounds' })).toMatchObject({ outcome: 'refuted', property: 'no-leader' });
    const views = builtIn.algorithm('views');
    const hopeful = {
      ...views,
      knows: ['bounds'],
      start: ({ label, bounds }, io) => views.start({ label, n: bounds.min }, io),
    };
    expect(refute(hopeful, { claim: 'bounds' })).toMatchObject({ property: 'several-leaders', leaders: [0, 3] });
  });
});

describe('an outcome says only what was shown', () => {
  it.each([
    ['uk', 'unique'],
    ['ak', 'asymmetric'],
    ['segments', 'labels'],
    ['bounded-views', 'bounds'],
  ])('%s is held by default to the claim %s', (name, claim) => {
    expect(against(name, {}).claim).toBe(claim);
  });

  it('a run that meets its budget is undecided', () => {
    const counting = variant('counting', {
      start: ({ label }, io) => (io.send(0), { label }),
      receive: (state, count, io) => io.send(count + 1),
    });
    const { outcome, settings } = refute({ algorithm: counting, trusted: true }, { claim: 'unique' });
    expect([outcome, labelsOf(settings.ring).length]).toEqual(['undecided', 3]);
  });

  it("the algorithm's own claims do not count against it", () => {
    const boastful = { ...builtIn.algorithm('uk'), costs: { messages: { atMost: () => 1 } }, expectedLeader: () => 1 };
    expect(refute({ algorithm: boastful, trusted: true }, { claim: 'time', k: 4 }).outcome).toBe('survived');
  });

  it('an algorithm is told a k that is true of the symmetric ring', () => {
    const { ring, k } = against('uk', { claim: 'labels', n: 9, labels: 2 }).settings;
    expect([k, classify(ring).multiplicity]).toEqual([6, 6]);
  });

  it('twins are compared in every round of the run, and the argument names two that lead', () => {
    const { twins, argument, leaders } = against('uk', { claim: 'unique', k: 2 });
    const text = argument.join(' ');
    expect(twins.rounds).toBe(Number(/takes T = (\d+)/.exec(text)[1]));
    const named = /Processes (\d+) and (\d+) are twins of the leader/.exec(text).slice(1).map(Number);
    expect(leaders).toEqual(expect.arrayContaining(named));
  });

  it.each([
    [{ claim: 'bounded', k: 1 }, 'where election is possible'],
    [{ claim: 'labels', n: 1 }, 'always elects'],
    [{ claim: 'weak', n: 2 }, 'any two leaders are neighbours'],
    [{ claim: 'bounds', bounds: { min: 3, max: 5 } }, 'needs M ≥ 2m'],
    [{ claim: 'bounded', n: 501 }, 'limited to 1,000 processes'],
  ])('%j is refused', (options, reason) => {
    expect(() => against('uk', options)).toThrow(reason);
  });
});
