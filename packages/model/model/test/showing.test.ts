import { LABEL_BASE, showMessage, showState, showValue } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { expect, it } from 'vitest';

const ring = makeRing(['ann', 'bob']);
const [ann, bob] = [LABEL_BASE, LABEL_BASE + 1];

it.each([
  [{ $set: [ann, bob] }, '{ann,bob}'],
  [{ $map: [[ann, { $set: [] }]] }, '{ann:{}}'],
  [{ $tuple: ['claim', bob] }, '(claim,bob)'],
  [[{ $is: '-Infinity' }, { $is: 'Phase.ONE' }], '[-Infinity,Phase.ONE]'],
  [{ $class: 'Node', $module: 'own', id: ann, $$set: [1] }, 'Node{id=ann $set=[1]}'],
  [{ $class: 'deque', $list: [ann] }, 'deque[ann]'],
  [{ a: { $set: [[]] }, b: { $same: ['a', '$set', 0] } }, '{a={[]} b=(same as a[0])}'],
  [{ $set: 3, gone: { $is: 'undefined' } }, '{$set=3}'],
])('shows %j as %s', (value, shown) => {
  expect(showValue(value, ring)).toBe(shown);
});

it('names the class of a message, and not that of a state', () => {
  expect(showMessage({ $class: 'Claim', id: ann }, ring)).toBe('⟨Claim id=ann⟩');
  expect(showMessage({ $set: [ann] }, ring)).toBe('⟨{ann}⟩');
  expect(showState({ $class: 'Node', best: { $is: 'Infinity' } }, ring)).toBe('best=Infinity');
});
