// `elects` and `waives`, and the claim that each violation points at.
import { builtIn } from '@ringleader/catalog';
import { check, describePass } from '@ringleader/checker';
import { WAIVABLE } from '@ringleader/core';
import { instantiate } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import earlyAnnouncement from '../../../../test/cases/early-announcement.js';
import quietWinner from '../../../../test/cases/quiet-winner.js';
import { broken, correct, variant } from '../../../../test/support/broken.js';
import { ringsUpTo } from '../../../../test/support/fixtures.js';

const ring = makeRing([1, 3, 2]);

it.each(Object.keys(broken))('a violation of %s points at its claim', (property) => {
  const claim = { invariant: 'expectedLeader', bound: 'messages' }[property] ?? 'election';
  expect(check(broken[property], { ring }).counterexample.violations[0]).toMatchObject({ property, claim });
});

describe('elects', () => {
  it('picks the label that its name says, on every small ring', () => {
    for (const each of ringsUpTo(5, 'any')) {
      const pick = (elects) => instantiate({ algorithm: { ...correct, elects }, ring: each }).expectedLabel;
      const { labels } = instantiate({ algorithm: correct, ring: each });
      const unique = labels.filter((label) => labels.indexOf(label) === labels.lastIndexOf(label));
      expect(['greatest', 'least', 'least-unique'].map(pick)).toEqual([
        Math.max(...labels),
        Math.min(...labels),
        unique.length > 0 ? Math.min(...unique) : undefined,
      ]);
    }
  });

  it.each([{}, { interleavings: true }])('is held to the leader with %j', (how) => {
    const { counterexample, claims } = check({ ...correct, elects: 'least' }, { upTo: 4, ...how });
    const detail = 'process 1 won, where the leader must have the least label, 1';
    expect(counterexample.violations).toEqual([{ property: 'invariant', claim: 'elects', detail, processes: [1] }]);
    expect(claims).toEqual({ election: 'undecided', elects: 'violated' });
  });

  it('is named in a pass', () => {
    const result = check({ ...correct, elects: 'greatest' }, { upTo: 4 });
    expect(result.claims).toEqual({ election: 'holds', elects: 'holds' });
    expect(describePass(result, {})).toContain('The leader has the greatest label.');
  });

  it('tells the least label from the least unique one, though the tables have passed the same end before', () => {
    const uk = { ...builtIn.algorithm('uk'), invariants: undefined, elects: 'least' };
    expect(check(uk, { upTo: 4, k: 2 }).counterexample.settings.ring.ranks).toEqual([0, 0, 1]);
  });

  it('binds only on the rings of its class', () => {
    const { violations } = simulate({ algorithm: { ...correct, elects: 'least' }, ring: makeRing([1, 1, 2]) });
    expect(violations.map(({ claim }) => claim)).toEqual(['election']);
  });
});

describe('waives', () => {
  it.each([
    [quietWinner, 'disagreement'],
    [earlyAnnouncement, 'early-halt'],
  ])('lets a published model pass (%#), and the pass says so', (algorithm, property) => {
    expect(check(algorithm, { upTo: 5 }).counterexample.property).toBe(property);
    const result = check({ ...algorithm, waives: [property] }, { upTo: 5 });
    expect(result.verdict).toBe('holds');
    expect(describePass(result, {})).toContain(`Waived, and so not checked: ${property}.`);
  });

  it.each(WAIVABLE)('%s, and nothing else', (property) => {
    const others = WAIVABLE.filter((other) => other !== property);
    expect(check({ ...broken[property], waives: [property] }, { ring }).verdict).toBe('holds');
    expect(check({ ...broken[property], waives: others }, { ring }).counterexample.property).toBe(property);
  });

  it('cannot excuse two leaders', () => {
    expect(() => check({ ...correct, waives: ['several-leaders'] }, { ring })).toThrow('"waives.0" must be one of');
  });

  it.each([{}, { randomised: true }, { synchronous: true }])(
    'still finds two leaders at once after a resignation, with %j',
    (terms) => {
      // Each leads for no time at its start, and then from its first message to its second.
      const overlapping = variant('overlapping', {
        ...terms,
        waives: WAIVABLE,
        start({ label }, io) {
          io.elect();
          io.resign();
          io.send(label);
          io.send(label);
          return { label, heard: 0 };
        },
        receive(state, other, io) {
          if (++state.heard === 1) io.elect();
          else if (other > state.label) io.resign();
        },
      });
      expect(check(overlapping, { ring: makeRing([1, 2]) }).counterexample.property).toBe('several-leaders');
    },
  );
});
