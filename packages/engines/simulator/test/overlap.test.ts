import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { expect, it } from 'vitest';

/** Every process leads once and resigns at once. Then all lead again, until they hear of a greater label. */
const fickle = {
  ...{ name: 'fickle', rings: 'distinct', knows: [], termination: 'explicit', waives: ['resigned', 'not-halted'] },
  start({ label }, io) {
    io.elect();
    io.resign();
    io.send('again');
    return { label };
  },
  receive({ label }, message, io) {
    if (message === 'again') {
      io.elect();
      io.send(label);
    } else if (message > label) {
      io.resign();
      io.learn(message);
    }
  },
};

it('sees two leaders at once after a resignation that is waived, though one is left at the end', () => {
  const { leaders, violations } = simulate({ algorithm: fickle, ring: makeRing([1, 2]) });
  expect([leaders, violations]).toMatchObject([[1], [{ property: 'several-leaders', processes: [0, 1] }]]);
});
