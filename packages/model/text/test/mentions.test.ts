import { mention, rewordMentions } from '@ringleader/text';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('any values come back from a mention as they went in', () => {
  const value = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('` }`', '", a: "'), fc.integer(), fc.boolean());
  fc.assert(
    fc.property(value, value, (first, second) => {
      const found = [];
      const message = `try ${mention({ first, absent: undefined, second })} or ${mention('force')}.`;
      expect(rewordMentions(message, (options) => String(found.push(options)))).toBe('try 1 or 2.');
      expect(found).toStrictEqual([{ first, second }, { force: undefined }]);
    }),
  );
});

test('other text is left as it is', () => {
  const text = 'must be like { name, holds }, `code`, or {"kind":"claim"}';
  expect(rewordMentions(text, () => 'reworded')).toBe(text);
});
