import { check } from '@ringleader/checker';
import { parseExercise, underExercise } from '@ringleader/marking';
import { expect, it } from 'vitest';
import { broken, correct } from '../../../../test/support/broken.js';

const terms = { rings: 'distinct', knows: [], termination: 'explicit' };
const exercise = (fields) => parseExercise(JSON.stringify({ ...terms, ...fields }));
const propertyOf = (algorithm, fields) =>
  check(underExercise(algorithm, exercise(fields)), { upTo: 4 }).counterexample?.property;

it('holds a file to the exercise, whatever it claims', () => {
  expect(propertyOf({ ...broken['not-halted'], termination: 'implicit' })).toBe('not-halted');
  expect(propertyOf({ ...correct, accepts: (labels) => labels.length === 1, weak: true }, { rings: 'unique' })).toBe(
    'not-halted',
  );
  expect(propertyOf({ ...broken['early-halt'] }, { termination: 'implicit' })).toBeDefined();
  expect(propertyOf(broken.bound)).toBeUndefined();
});

it('limits costs by formulas', () => {
  expect(propertyOf(correct, { costs: { messages: 'n*(n+1)/2 + n', time: '2*n' } })).toBeUndefined();
  expect(propertyOf(correct, { costs: { messages: 'n^2/2 + n + floor(log(n))' } })).toBe('bound');
  expect(() => propertyOf(correct, { costs: { time: 'sqrt(0-n)' } })).toThrow('has no value');
});

it.each([
  [{ rings: 'round' }, '"rings" must be one of'],
  [{ knows: undefined }, '"knows" is missing'],
  [{ entry: '../election.ts' }, '"entry" must be a TypeScript or JavaScript file'],
  [{ entry: 'Election.java' }, '"entry" must be'],
  [{ entry: ['election.py', '/election.ts'] }, '"entry.1" must be'],
  [{ entry: [] }, '"entry" must name a file'],
  [{ large: 32 }, '"large" must be a list'],
  [{ large: [1e6] }, 'from 1 to 5,000'],
  [{ upto: 3 }, '"upto" does not fit'],
  [{ costs: { memoryBits: 3 } }, '"costs.memoryBits" does not fit'],
  [{ costs: { time: '2n' } }, 'write 2*n'],
  [{ costs: { time: 'process.exit(0)' } }, 'may use only'],
])('refuses %j', (fields, message) => {
  expect(() => exercise(fields)).toThrow(message);
});
