import { createRequire } from 'node:module';
import fc from 'fast-check';
import { openSync } from 'fontkit';
import { expect, test } from 'vitest';
import { abridge, fillLines, widthOf, wrap } from '../src/index.js';

const open = (name) => openSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
const faces = { regular: open('DejaVuSans'), bold: open('DejaVuSans-Bold') };

// Latin, Greek, Cyrillic, punctuation, superscripts and common mathematics.
const COVERED = /[ -~¡-¬®-ſΆ-ώЀ-џ‐-…⁰-₎←-↕∀-∫≈≠-≥⌈-⌋⟨⟩]/u;

// With --update, this writes the table.
test('the table holds the widths of the font', async () => {
  const tables = { regular: {}, bold: {} };
  for (const [weight, face] of Object.entries(faces)) {
    for (const code of face.characterSet.filter((each) => COVERED.test(String.fromCodePoint(each)))) {
      const width = Math.ceil((100 * face.glyphForCodePoint(code).advanceWidth) / face.unitsPerEm);
      tables[weight][width] = (tables[weight][width] ?? '') + String.fromCodePoint(code);
    }
  }
  await expect(`${JSON.stringify(tables, null, 2)}\n`).toMatchFileSnapshot('../src/advances.json');
});

test.each(['Violated, several-leaders: at the same time.', 'n = 1,024; ⌈log(k+1)⌉ ≤ 2n²', 'Zu\u0308rich Ωμέγα Москва'])(
  '"%s" is given the room that it takes, and little more',
  (text) => {
    for (const [weight, face] of Object.entries(faces)) {
      const set = (12 * face.layout(text).advanceWidth) / face.unitsPerEm;
      expect(widthOf(text, { size: 12, bold: weight === 'bold' }) / set).toSatisfy((more) => more >= 1 && more < 1.03);
    }
  },
);

test('other scripts get a square, and an emoji more', () => {
  expect([widthOf('東京', { size: 10 }), widthOf('🙂', { size: 10 })]).toEqual([20, 12.5]);
});

test('whatever the text, every line fits', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'il W=@é東🙂'), maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(texts, fc.boolean(), fc.integer({ min: 40, max: 300 }), (text, bold, room) => {
      const font = { size: 10, bold };
      const whole = wrap(text, font, room, Infinity);
      expect(whole.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      const cut = [abridge(text, font, room), ...wrap(text, font, room, 2), ...fillLines(text.split(' '), font, room)];
      for (const line of [...whole, ...cut]) expect(widthOf(line, font)).toBeLessThanOrEqual(room + 1e-9);
    }),
  );
});
