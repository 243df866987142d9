// What a check says that it has done: the outcome of each claim, the settings, and the odds.
import { check, chooseApproach, concludeCheck, Settings, sumUnits } from '@ringleader/checker';
import { NoVerdict } from '@ringleader/core';
import { classify, labelsOf, makeRing } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';

const ring = makeRing([1, 3, 2]);
const trusted = (algorithm) => ({ algorithm, trusted: true });

describe('each claim has an outcome of its own', () => {
  const CLAIMS = {
    expectedLeader: (labels) => labels.indexOf(Math.max(...labels)),
    invariants: [{ name: 'all is well', holds: () => true }],
    costs: { time: { atMost: () => 99 }, messages: { atMost: () => 99 } },
  };
  const allAre = (outcome) => ({
    election: outcome,
    expectedLeader: outcome,
    invariants: outcome,
    time: outcome,
    messages: outcome,
  });

  it('and all hold of a right algorithm', () => {
    expect(check({ ...correct, ...CLAIMS }, { ring }).claims).toStrictEqual(allAre('holds'));
  });

  it.each([
    ['election', { receive: broken['not-halted'].receive }],
    ['expectedLeader', { expectedLeader: () => 0 }],
    ['invariants', { invariants: [{ name: 'nothing is well', holds: () => false }] }],
    ['time', { costs: { ...CLAIMS.costs, time: { atMost: () => 1 } } }],
    ['messages', { costs: { ...CLAIMS.costs, messages: { atMost: () => 1 } } }],
  ])('so only %s is violated, and the rest are undecided', (claim, flaw) => {
    const { claims } = check({ ...correct, ...CLAIMS, ...flaw }, { ring });
    expect(claims).toStrictEqual({ ...allAre('undecided'), [claim]: 'violated' });
  });

  it('or none, if it binds no ring', () => {
    const { claims } = check({ ...correct, ...CLAIMS }, { ring, overlook: ['bound', 'invariant'] });
    expect(claims).toStrictEqual({ election: 'holds' });
  });

  it('and one that is violated is named, whatever else is violated beside it', () => {
    const { claims } = check({ ...broken['not-halted'], expectedLeader: () => 0 }, { ring });
    expect(claims).toStrictEqual({ election: 'violated', expectedLeader: 'violated' });
  });

  it('and a sample is no pass, though some claim binds no ring', () => {
    const options = { ring, overlook: ['bound', 'invariant'], samples: 2 };
    expect(check({ ...correct, ...CLAIMS }, options)).toMatchObject({ ok: false, verdict: 'sampled' });
  });

  it('and rings with no record of the election are no pass', () => {
    const approach = chooseApproach(trusted(correct), { upTo: 2 });
    const total = { rings: 2, runs: 2, states: 0, messages: 7 };
    expect(concludeCheck(approach, total)).toMatchObject({ ok: false, verdict: 'undecided' });
  });
});

it('adds up units as far as the first with no verdict, and remembers a sample', () => {
  const unit = { rings: 1, runs: 2, states: 3, messages: 4, evaluated: ['election'] };
  const undecided = { reason: 'too long' };
  const units = [{ ...unit, puritySampled: true }, { ...unit, evaluated: ['time'], undecided }, unit];
  expect(sumUnits(units)).toEqual({
    ...{ rings: 2, runs: 4, states: 6, messages: 8 },
    ...{ evaluated: ['election', 'time'], puritySampled: true, undecided },
  });
});

it('gives no verdict on the first ring where a limit is met, and counts that ring', () => {
  const slow = variant('slow', {
    knows: ['n'],
    start(self, io) {
      if (self.n === 3) throw new NoVerdict('too slow');
      return correct.start(self, io);
    },
  });
  const { verdict, rings, undecided } = check(trusted(slow), { upTo: 4 });
  expect([verdict, rings, labelsOf(undecided.ring).length, undecided.reason]).toEqual(['undecided', 3, 3, 'too slow']);
});

it('gives no verdict on a search that was cut short, or on a cycle that hides the costs', () => {
  expect(check(trusted(correct), { ring, interleavings: true, maxStates: 5 }).verdict).toBe('undecided');
  expect(check(trusted(broken.endless), { ring, overlook: ['endless'] }).verdict).toBe('undecided');
});

it('tells of the costs of a run that ends or fails, and counts its messages', () => {
  const costsOf = (algorithm) => {
    const heard = [];
    const { messages } = check(trusted(algorithm), { ring }, { onCost: (...cost) => heard.push(cost) });
    return { heard, messages };
  };
  expect(costsOf(correct)).toEqual({
    heard: [
      ['time', 6, 3],
      ['messages', 9, 3],
    ],
    messages: 9,
  });
  // A run that fails has cost at least this much, which marking shows beside its counterexample.
  expect(costsOf(broken.endless).heard.map(([metric]) => metric)).toEqual(['time', 'messages']);
});

describe('the settings of a ring', () => {
  function settingsOf(assumptions, labels, options = {}) {
    const settings = new Settings(classify(makeRing(labels)), { assumptions }, options);
    return Array.from({ length: settings.count }, (_, index) => settings.at(index));
  }

  it('have every m ≤ n ≤ M ≤ 2n once', () => {
    const pairs = settingsOf({ knows: ['bounds'] }, [1, 2]).map(({ bounds: { min, max } }) => `${min},${max}`);
    expect(pairs).toEqual(['1,2', '1,3', '1,4', '2,2', '2,3', '2,4']);
  });

  it('have every combination of k, ports and initiators once', () => {
    const settings = settingsOf({ knows: ['k', 'initiator'], links: 'unoriented' }, [1, 2, 3]);
    expect(new Set(settings.map((setting) => JSON.stringify(setting))).size).toBe(3 * 8 * 7);
    expect(new Set(settings.map(({ k }) => k))).toEqual(new Set([1, 2, 4]));
  });

  it('have only the initiators that are given', () => {
    expect(settingsOf({ knows: ['initiator'] }, [1, 2], { initiators: [1] })).toEqual([{ initiators: [1] }]);
  });
});

describe('the odds', () => {
  it('range over every setting, even past a violation', () => {
    const told = variant('told', {
      knows: ['k'],
      start: (self, io) => (self.k === 1 && io.elect(), correct.start(self, io)),
    });
    const { verdict, odds } = check(trusted(told), { ring, odds: true });
    expect([verdict, odds.violation]).toEqual(['violated', { min: 0, max: 1 }]);
  });

  it('leave the check undecided if they are out of reach', () => {
    const { verdict, undecided } = check(trusted(correct), { ring, odds: true, maxStates: 3 });
    expect([verdict, undecided.reason]).toEqual(['undecided', expect.stringContaining('for the odds')]);
  });
});

it.each([
  [{ ring, labels: 2 }, 'more than 2 distinct labels'],
  [{ ring, bounds: { min: 4, max: 5 } }, 'false of this ring'],
  [{ ring, odds: true, samples: 5 }, 'needs every execution'],
  [{ upTo: 65 }, 'limited to 64'],
  [{}, 'say what to check'],
])('refuses a check that makes no sense (%#)', (options, reason) => {
  expect(() => check(trusted(correct), options)).toThrow(reason);
});

describe("a pass of a user's algorithm says whether its steps were sampled for purity", () => {
  it.each([
    ['not on tables', { upTo: 4 }, undefined],
    ['not in a small search', { ring, interleavings: true }, undefined],
    ['but on a ring too large for tables', { ring: makeRing([...Array(70).keys()]) }, true],
  ])('%s', (_, options, puritySampled) => {
    expect(check(correct, options)).toMatchObject({ verdict: 'holds', puritySampled });
  });

  it('or where a search has over 50,000 different steps', { tags: 'slow' }, () => {
    const patient = variant('patient', {
      costs: { messages: { atMost: () => 1e5 } },
      claim(state, { label, laps = 0 }, io) {
        if (laps < 55_000) io.send({ kind: 'claim', label, laps: laps + 1 });
        return laps < 55_000;
      },
    });
    const options = { ring: makeRing([1]), interleavings: true };
    expect(check(patient, options)).toMatchObject({ verdict: 'holds', puritySampled: true });
  });
});
