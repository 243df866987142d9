import { builtIn } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { exportPromela } from '@ringleader/promela';
import { makeRing } from '@ringleader/ring';
import { expect, test } from 'vitest';
import { correct, variant } from '../../../../test/support/broken.js';

const named = (name) => ({ algorithm: builtIn.algorithm(name), trusted: true });
const model = (subject, labels, options) => exportPromela(subject, { ring: makeRing(labels), ...options });
const upTo = (n) => Array.from({ length: n }, (_, i) => i);

test.each([
  ['uk', {}, 3],
  ['uk', { k: 2 }, 1],
  ['bounded-views', {}, 12],
  ['weak', {}, 8],
])('%s with %j has the %i settings that check has', (name, options, settings) => {
  expect(model(named(name), [1, 3, 2], options).settings).toBe(settings);
});

test('comments show states and messages with the labels as written', () => {
  const { text } = model(correct, ['ann', 'bob']);
  expect(text).toMatch(/\/\* state \d+: \{label=bob\} \*\//);
  expect(text).toContain('/* gets ⟨done label=bob⟩, sends ⟨done label=bob⟩, learns bob */');
});

test("nothing of the user's gets out of a comment", () => {
  const mark = '*/ MARK /*/ MARK\n*\\\n/ MARK';
  const thrower = variant('*/ MARK', {
    claim(state) {
      state[mark] = mark;
    },
    win() {
      throw new Error(mark);
    },
  });
  const { text } = model(thrower, [mark, 'b'], { file: mark });
  expect(text).toContain('MARK');
  expect(text.replaceAll('\\\n', '').replace(/\/\*[^]*?\*\//g, '')).not.toContain('MARK');
});

const counting = variant('counting', { hear: (state, done, io) => io.send({ ...done, hops: (done.hops ?? 0) + 1 }) });
const doubling = variant('doubling', { hear: (state, done, io) => [1, 2].forEach(() => io.send(done)) });
const lottery = variant('lottery', { randomised: true, win: (state, io) => (state.ticket = io.random(10_000)) });
let calls = 0;
const impure = variant('impure', { win: (state) => (state.calls = calls++) });

test.each([
  ['rounds', named('timed-segments'), [1, 2], {}, 'it is synchronous'],
  ['faults', { ...named('uk'), channel: builtIn.channel('lossy') }, [1, 2], {}, 'links are reliable'],
  ['a ring outside the class', named('uk'), [1, 1], {}, 'checks it anyway'],
  ['a large ring', named('chang-roberts'), upTo(101), {}, 'at most 100 processes'],
  ['many settings', named('weak'), upTo(11), {}, 'over 1,024 settings'],
  ['endlessly many steps', counting, [1, 2], {}, 'over 5,000 different local steps'],
  ['a flood', doubling, [1], {}, 'over 1,000 messages'],
  ['many coins', lottery, [1], {}, 'over 5,000 different local steps'],
  ['many configurations', named('franklin'), upTo(5), { maxStates: 100 }, 'too many configurations'],
  ['an impure algorithm', impure, [1, 2], {}, 'shares something between processes'],
])('refuses %s', (_, subject, labels, options, reason) => {
  const refusal = expect.objectContaining({ name: InputError.name, message: expect.stringContaining(reason) });
  expect(() => model(subject, labels, options)).toThrow(refusal);
});
