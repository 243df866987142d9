import { instantiate, ownParams, withLabelNames, whyToldFalsely, whyWrongRing } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { expect, it } from 'vitest';
import { variant } from '../../../../test/support/broken.js';

const instanceOf = (fields, labels, options) =>
  instantiate({ algorithm: variant('probe', fields), ring: makeRing(labels), ...options });

it.each([
  [{}, undefined],
  [{ k: 2, bounds: { min: 3, max: 3 } }, undefined],
  [{ k: 1 }, 'k must be at least 2'],
  [{ bounds: { min: 4, max: 9 } }, 'must enclose n = 3'],
  [{ bounds: { min: 1, max: 2 } }, 'must enclose n = 3'],
])('says whether %j is false of the ring 1,2,2', (told, reason) => {
  const instance = instanceOf({ rings: 'any', knows: ['k', 'bounds'] }, [1, 2, 2], told);
  expect(whyToldFalsely(instance)).toEqual(reason && expect.stringContaining(reason));
  expect(instance.claimsApply).toBe(reason === undefined);
});

it('refuses a ring that the algorithm does not accept, unless another class is assumed', () => {
  const picky = { accepts: (labels) => labels.length < 3 };
  expect(whyWrongRing(instanceOf(picky, [1, 2]))).toBeUndefined();
  expect(whyWrongRing(instanceOf(picky, [1, 2, 3]))).toContain('outside the rings that probe accepts');
  expect(whyWrongRing(instanceOf(picky, [1, 2, 3], { assume: { rings: 'any' } }))).toBeUndefined();
});

it("names the algorithm's class only for a ring on which another could elect", () => {
  expect(whyWrongRing(instanceOf({}, [1, 2, 2]))).toContain('probe is for');
  expect(whyWrongRing(instanceOf({}, [1, 1]))).not.toContain('probe is for');
});

it.each([-1, 0.5, 3])('refuses the initiator %d on a ring of three', (process) => {
  expect(() => instanceOf({ knows: ['initiator'] }, [1, 2, 3], { initiators: [process] })).toThrow('they are 0 to 2');
});

it('owes a leader on a symmetric ring just when the initiators break the symmetry', () => {
  const mustElect = (initiators) =>
    instanceOf({ rings: 'any', knows: ['n', 'initiator'] }, [1, 2, 1, 2], { initiators }).problem.mustElect;
  expect([[1], [0, 1], [0, 2], [1, 3], [0, 1, 2, 3]].map(mustElect)).toEqual([true, true, false, false, false]);
});

it('fills in the defaults of parameters, and refuses one that the algorithm lacks', () => {
  const fields = { params: { window: 4, laps: 1 } };
  expect(instanceOf(fields, [1]).told.params).toEqual({ window: 4, laps: 1 });
  expect(instanceOf(fields, [1], { params: { laps: 2 } }).told.params).toEqual({ window: 4, laps: 2 });
  expect(() => instanceOf(fields, [1], { params: { lap: 2 } })).toThrow('no parameter "lap"; it has window, laps');
  expect(ownParams(fields, { laps: 2, tickets: 3 })).toEqual({ laps: 2 });
});

it('writes labels as the user did, in values, keys and texts, and leaves other numbers alone', () => {
  const { labels, setup } = instanceOf({}, ['ann', 'bob']);
  const state = { [labels[0]]: [labels[1], 7], note: `${labels[1]} at 1700000000` };
  expect(withLabelNames(state, setup.ring)).toEqual({ ann: ['bob', 7], note: 'bob at 1700000000' });
});
