import { algorithms } from '@ringleader/catalog';
import { guardAlgorithm } from '@ringleader/guard';
import { makeRing } from '@ringleader/ring';
import { random } from '@ringleader/schedulers';
import { simulate } from '@ringleader/simulator';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { broken } from '../support/broken.js';
import { withSets } from '../support/with-sets.js';

const labels = fc.oneof(
  fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 6 }),
  fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 5 }),
);

it.each([...algorithms, ...Object.values(broken)])('$name has one verdict and cost, plain and adapted', (plain) => {
  fc.assert(
    fc.property(labels, fc.nat(), fc.boolean(), (written, seed, isRandom) => {
      const scheduler = isRandom && !plain.synchronous ? random : undefined;
      const [expected, ...adapted] = [plain, guardAlgorithm(plain), guardAlgorithm(withSets(plain))].map((algorithm) =>
        simulate({ algorithm, ring: makeRing(written), seed, scheduler, maxMessages: 300 }),
      );
      // A run that does not end may be stopped at another step.
      if (expected.ending === 'complete') expect(adapted).toEqual([expected, expected]);
      else expect(adapted.filter(({ ending }) => ending === 'complete')).toEqual([]);
    }),
    { numRuns: 12 },
  );
});
