import { duplicating } from '@ringleader/channels';
import { Explorer } from '@ringleader/explorer';
import { makeRing } from '@ringleader/ring';
import { instantiate } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import voided from '../../../../test/cases/bound-then-fault.mjs';
import retrying from '../../../../test/cases/odds-clock-after-fault.mjs';

const oddsOf = (algorithm, channel) =>
  new Explorer(instantiate({ algorithm, ring: makeRing([1]), channel }), { maxStates: 1000 }).findOdds(false);

it('lets a fault excuse a bound that was passed before it', () => {
  expect(oddsOf(voided).violation).toEqual({ min: 1, max: 1 });
  expect(oddsOf(voided, duplicating).violation).toEqual({ min: 0, max: 1 });
});

it('has odds though the clocks run on after a fault', () => {
  // With no fault it passes its bound of 3 when the first three coins all say "again".
  expect(oddsOf(retrying)).toMatchObject({ violation: { min: 1 / 8, max: 1 / 8 }, messages: { min: 2, max: 2 } });
  const { violation, messages } = oddsOf(retrying, duplicating);
  expect(violation).toEqual({ min: 0, max: 1 / 8 });
  expect(messages.max).toBeCloseTo(2, 9);
});
