import { fk } from '@ringleader/fk';
import { expect, it } from 'vitest';
import { takeStep } from '../../../../test/support/step.js';
import { sizeOfRing } from '../src/candidates.js';

const process = (word) => ({ k: 2, word: [...word].map(Number) });
const label = (x) => ({ kind: 'label', label: x });
const finish = (left) => ({ kind: 'finish', label: 1, left });

it.each([
  ['a label is kept and forwarded', '12', label(1), '121', [label(1)], []],
  ['a smaller label beats it', '23', label(1), '', [label(1)], []],
  ['the beaten keep nothing', '', label(1), '', [label(1)], []],
  ['a lone Lyndon candidate elects', '1212', label(1), '12121', [finish(1)], ['elect', 'halt']],
  ['another candidate does not', '121', label(1), '1211', [label(1)], []],
  ['a leader alone tells nobody', '11', label(1), '111', [], ['elect', 'halt']],
  ['the others learn', '', finish(2), '', [finish(1)], ['learn 1', 'halt']],
  ['the last sends nothing', '', finish(1), '', [], ['learn 1', 'halt']],
])('%s', (_, before, message, after, sent, declared) => {
  expect(takeStep(fk, process(before), message)).toEqual({ state: process(after), sent, declared });
});

it('reports a message that no rule accepts', () => {
  expect(() => takeStep(fk, process('1'), { kind: 'shift' })).toThrow('no rule');
});

it('finds the candidates of their definition, on every word of up to nine letters out of three', () => {
  const exceeds = (word, k) => word.some((x) => word.filter((y) => y === x).length > k);
  const hasPeriod = (word, p) => word.every((x, i) => i < p || x === word[i - p]);
  const isRepetition = (word) => word.some((_, p) => p > 0 && word.length % p === 0 && hasPeriod(word, p));
  let ambiguous = 0;
  for (let code = 0; code < 3 ** 9; code++) {
    const word = [...code.toString(3)].map(Number);
    for (const k of [1, 2, 4]) {
      const candidates = [...word.keys()].filter(
        (p) => p > 0 && hasPeriod(word, p) && !isRepetition(word.slice(0, p)) && !exceeds(word.slice(0, p), k),
      );
      if (exceeds(word, k) && candidates.length > 1) ambiguous++;
      const expected = exceeds(word, k) && candidates.length === 1 ? candidates[0] : undefined;
      if (sizeOfRing(word, k) !== expected) expect.fail(`${word} with k = ${k}`);
    }
  }
  expect(ambiguous).toBeGreaterThan(0);
});
