import { expect, test, vi } from 'vitest';

const clock = vi.hoisted(() => {
  const clock = { now: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  return clock;
});
const { Supervision } = await import('../src/engine/supervision.js');

/** One call of the user's code, with so many milliseconds after each of its checkpoints. */
function call(watch, gaps, state = {}) {
  watch.enter();
  for (const gap of gaps) {
    watch.checkpoint();
    clock.now += gap;
  }
  watch.leave(state);
}

test.each([
  ['an array that doubles', [25, 50, 100, 200, 400]],
  ['one giant array', [900]],
])('calls that spend their time on %s are stopped at the second', (_, gaps) => {
  const watch = new Supervision(undefined);
  call(watch, gaps);
  expect(() => call(watch, gaps)).toThrow(/did not return within 0.5 s/);
});

test('a rare pause of the machine, and time between calls, are not held against the code', () => {
  const watch = new Supervision(undefined);
  const work = () => {
    for (let calls = 0; calls < 50_000; calls++, clock.now += 1000) call(watch, calls % 20_000 ? [1] : [60_000, 1]);
  };
  expect(work).not.toThrow();
});

test('a giant state is refused at the end of the call that makes it', () => {
  expect(() => call(new Supervision(undefined), [1], new Array(1e6).fill(0))).toThrow(/outgrew the memory limit/);
});
