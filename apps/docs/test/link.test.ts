import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsWithoutFields } from '../src/playground/form.js';
import { formatLink, parseLink } from '../src/playground/link.js';

const linked = {
  settings: { ring: '1,1,2', algorithm: 'election.ts', k: 2, bounds: { min: 2, max: 5 }, seed: 7, flipped: [1] },
  origin: 'trace',
  course: { choices: [{ at: 0, move: { kind: 'start', process: 2 } }], end: { steps: 1 } },
  step: 1,
  code: 'export default {};',
};

const FORMAT_1 =
  'v=1&ring=1,1,2&algorithm=edited.ts&k=2&seed=7&bounds=2,5&step=1&more=N4IgzgpgLlCWB2BzMIBcoBmAbWAHXEAJmgNoCMAugL4A0IAxgPYCuATpGqPQBaOz0QUqEqACGUNAAY6AW0YA3CJxABrBMVTgoo1hLq5WjAWCEAmKlQp0I8DaDBQIuIWQt0mhJZogAPXI10AAk8MUWYsKEDgKgBuECogA';

test('a link in format 1 still opens', () => {
  expect(parseLink(FORMAT_1)).toEqual(linked);
});

test('coins, parameters and initiators survive a link', () => {
  const choices = [{ at: 0, move: { kind: 'start', process: 2, coins: [3, 0] } }];
  const settings = { ...linked.settings, initiators: [0, 2], params: { window: 8, 'a&b': 0 } };
  const sent = { ...linked, settings, course: { choices } };
  expect(parseLink(formatLink(sent))).toEqual(sent);
});

test('crashes and the origin of a run survive a link', () => {
  const choices = [{ at: 4, move: { kind: 'crash', process: 2, lost: [0, 2] } }];
  const settings = { ...linked.settings, crash: ['leader', 0], crashesWhen: 'silent' };
  const sent = { ...linked, settings, origin: 'counterexample', course: { choices } };
  expect(parseLink(formatLink(sent))).toEqual(sent);
});

test('the settings that a link brings and the form cannot show are named', () => {
  const settings = { ...linked.settings, labelBits: 9, assume: { termination: 'implicit' } };
  expect(settingsWithoutFields(parseLink(formatLink({ ...linked, settings })).settings)).toEqual([
    'flipped 1',
    '--termination implicit',
    '--label-bits 9',
  ]);
});

test('a link is refused wherever it is cut', () => {
  const whole = formatLink(linked);
  for (let length = 1; length < whole.length; length++)
    expect(() => parseLink(whole.slice(0, length))).toThrow(/cut short/);
});

test('any labels and any code survive a link', () => {
  const label = fc.string({ unit: 'grapheme', maxLength: 6 }).map((text) => `a${text}z`);
  fc.assert(
    fc.property(fc.array(label, { minLength: 2 }), fc.string({ unit: 'binary' }), (labels, code) => {
      const sent = { ...linked, settings: { ...linked.settings, ring: JSON.stringify([...labels, 'b']) }, code };
      expect(parseLink(new URL(`http://localhost/#${formatLink(sent)}`).hash)).toEqual(sent);
    }),
  );
});

test('an older link with NA among its numbers opens', () => {
  expect(parseLink('#v=1&ring=3,NA,2&algorithm=uk').settings.ring).toBe('3,"NA",2');
});

test('a link can be written by hand, and an anchor is not one', () => {
  expect(parseLink('#ring=3,1,2&k=2').settings).toEqual({ ring: '3,1,2', algorithm: 'uk', k: 2 });
  expect(parseLink('#edit-an-algorithm')).toBeUndefined();
});

test.each([
  [FORMAT_1.slice(0, -20), /damaged or cut short/],
  [FORMAT_1.slice(0, FORMAT_1.indexOf('&more')), /damaged or cut short/],
  ['v=1&ring=1,2', /damaged or cut short/],
  ['v=4&ring=1,2', /in format 4/],
  ['ring=1,2&k=many', 'this link has k=many, where a value must be a whole number, at least 1'],
  ['ring=1,2&bounds=3', 'bounds=3, where a value must be m,M'],
  ['ring=1,2&param.window=-1', 'param.window=-1, where a value must be a whole number'],
  ['ring=1,2&crash=king', 'must be the number of a process, or leader'],
  [
    formatLink({ ...linked, course: { choices: [{ at: 0, move: { kind: 'fly' } }] } }),
    /^this link is damaged or cut short$/,
  ],
])('%s is refused', (fragment, message) => {
  expect(() => parseLink(fragment)).toThrow(message);
});
