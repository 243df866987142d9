import { PROPERTIES } from '@ringleader/judge';
import { createRandom, makeRing } from '@ringleader/ring';
import { instantiate, Run } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import { mutant } from '../../../../test/support/mutant.js';
import { Search } from '../src/search.js';

const MUTANTS = 300;
const SEARCH = { maxStates: 2000, reduction: 'none', violations: 'stop' };

function* cases(names, largest) {
  for (let seed = 1; seed <= MUTANTS; seed++) {
    const random = createRandom(seed);
    const ring = makeRing(Array.from({ length: 1 + random(largest) }, () => 1 + random(6)));
    yield { seed, ring, algorithm: mutant(names[random(names.length)], seed) };
  }
}

it('reaches one result by the convoy, in order and by exploring', () => {
  const verdicts = new Set();
  for (const { seed, ring, algorithm } of cases(['chang-roberts', 'uk', 'peterson', 'periods'], 3)) {
    const [quick, inOrder] = [false, true].map((inOrder) =>
      new Run(instantiate({ algorithm, ring, k: 3, maxMessages: 2000 }), { inOrder }).finish(),
    );
    if (quick.ending !== 'complete') continue;
    expect(quick, `seed ${seed}`).toEqual(inOrder);
    const { witness, cutShort } = new Search(instantiate({ algorithm, ring, k: 3 }), SEARCH);
    if (witness || !cutShort) expect(witness === undefined, `seed ${seed}`).toBe(quick.ok);
    verdicts.add(quick.ok);
  }
  expect(verdicts.size).toBe(2);
});

it('finds each property violated with the reduction exactly when it does without', { tags: 'slow' }, () => {
  const found = new Set();
  for (const { seed, ring, algorithm } of cases(['franklin', 'hirschberg-sinclair', 'chang-roberts'], 2)) {
    for (const only of PROPERTIES) {
      const [reduced, full] = ['visible', 'none'].map(
        (reduction) => new Search(instantiate({ algorithm, ring }), { ...SEARCH, reduction, only }),
      );
      if (!full.witness && full.cutShort) break;
      if (reduced.witness || !reduced.cutShort) expect(!reduced.witness, `seed ${seed}, ${only}`).toBe(!full.witness);
      if (full.witness) found.add(only);
    }
  }
  expect([...found]).toEqual(expect.arrayContaining(['several-leaders', 'endless', 'early-halt', 'resigned']));
});
