import { algorithms } from '@ringleader/catalog';
import { drawRing, drawSpaceTime } from '@ringleader/diagrams';
import { generateRing } from '@ringleader/ring';
import { expect, test } from 'vitest';
import { leastPrintedText } from '../../../../test/support/print.js';
import { elementsOf, runOf, withClass, wordsOf } from './support.js';

function expectToPrint(svg, printWidth) {
  const [root, ...rest] = elementsOf(svg);
  expect(root.attributes.width).toBe(printWidth);
  expect(leastPrintedText(svg)).toBeGreaterThanOrEqual(7);
  const width = Number(root.attributes.viewBox.split(' ')[2]);
  for (const { attributes } of rest.filter(({ name }) => name === 'svg'))
    expect(Number(attributes.x) + Number(attributes.width)).toBeLessThanOrEqual(width);
}

test.each(algorithms.map(({ name }) => name))('%s is drawn at the width given, with no text under 7 pt', (name) => {
  const run = runOf(name, [3, 1, 4, 2]);
  for (const printWidth of ['8.5cm', '7in', '200pt']) {
    expectToPrint(drawSpaceTime(run, { printWidth }), printWidth);
    expectToPrint(drawRing(run, { printWidth, upTo: 6 }), printWidth);
  }
});

test('a run wraps into panels that hold each of its messages once, with their text', () => {
  const run = runOf('uk', [3, 1, 3, 2]);
  const title = 'U_k on 3,1,3,2 (k = 2, synchronous, fifo)';
  const [usual, narrow] = [drawSpaceTime(run), drawSpaceTime(run, { printWidth: '8.5cm', title })];
  const messagesOf = (svg) =>
    withClass(svg, 'message')
      .map(({ text }) => text)
      .sort();
  expect(messagesOf(narrow)).toEqual(messagesOf(usual));
  expect(wordsOf(narrow)).toMatch(/3,1 .*Each panel goes on/);
  // Merely scaled to that width, it could not be read.
  expect(leastPrintedText(usual.replace(/width="\d+"/, 'width="8.5cm"'))).toBeLessThan(5);
});

test('the value of a field in the last column is whole', () => {
  const options = { printWidth: '8.5cm', show: ['status'], time: { from: 0, to: 6 } };
  expect(wordsOf(drawSpaceTime(runOf('uk', [3, 1, 3, 2]), options)).match(/passive|…/g)).toEqual(
    Array(3).fill('passive'),
  );
});

test('the values of fields stay whole when the text of the messages goes', () => {
  const words = wordsOf(drawSpaceTime(runOf('uk', [3, 1, 3, 2]), { printWidth: '8.5cm', show: ['count', 'status'] }));
  expect(words).toMatch(/passive.*A smaller window/);
  expect(words).not.toContain('…');
});

test('a run too long for a page loses the text of its messages, and says so', () => {
  const svg = drawSpaceTime(runOf('uk', [3, 1, 3, 2, 4, 5, 6, 7]), { printWidth: '8.5cm' });
  expectToPrint(svg, '8.5cm');
  expect(wordsOf(svg)).toContain('A smaller window shows the text');
});

test('what cannot fit is refused with what to leave out, and then fits', () => {
  const run = runOf('chang-roberts', generateRing('distinct', { n: 40 }));
  const options = { printWidth: '6cm', time: { from: 0, to: 80 } };
  expect(() => drawSpaceTime(run, options)).toThrow(/does not fit.*\n.*time.*processes/);
  expect(() => drawRing(run, options)).toThrow(/does not fit.*\n.*fewer processes/);
  const fewer = { ...options, time: { from: 0, to: 30 }, processes: { from: 0, to: 3 } };
  for (const draw of [drawSpaceTime, drawRing]) expectToPrint(draw(run, fewer), '6cm');
});

test.each(['8.5', '300px', '-8cm', '0cm', '2cm', '900in'])('the width %s is refused', (printWidth) => {
  expect(() => drawRing(runOf('uk', [2, 1]), { printWidth })).toThrow('a printed width is');
});
