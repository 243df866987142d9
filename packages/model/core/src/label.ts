/** Opaque: its own `<` and `===` are the label order, and nothing else about it has meaning. */
export type Label = number | string;

/** `number` reads decimal numbers as numbers, so that 7 and 007 are one label. `text` reads everything as text. */
export type LabelType = 'number' | 'text';

export const MAX_LABEL_LENGTH = 1024;

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d+))?$/;
// The first letter of a key orders the kinds: negative numbers, other numbers, text.
const NEGATIVE = 'm';
const POSITIVE = 'n';
const TEXT = 't';

const complement = (digits: string): string => digits.replace(/\d/g, (digit) => String(9 - Number(digit)));

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/**
 * A key made from one label alone, whose string order is the label order: numbers by exact value, then text by code
 * point.
 */
export function makeLabel(written: string | number | bigint, type: LabelType = 'number'): string {
  const text = String(written).trim().normalize();
  if (text === '' || (text.length > MAX_LABEL_LENGTH && Array.from(text).length > MAX_LABEL_LENGTH)) {
    throw new RangeError(`a label has 1 to ${MAX_LABEL_LENGTH} characters`);
  }
  const decimal = type === 'number' && DECIMAL.exec(text);
  if (!decimal) {
    // Strings compare by UTF-16 unit, which departs from code point order above U+D7FF.
    const escape = (high: string): string => `\ud7ff${(high.codePointAt(0) ?? 0).toString(16).padStart(6, '0')}`;
    return TEXT + text.replace(/[\ud7ff-\u{10ffff}]/gu, escape);
  }
  const [, sign, padded, fraction = ''] = decimal;
  const whole = padded.replace(/^0+/, '');
  const digits = whole + fraction.replace(/0+$/, '');
  const magnitude = String(whole.length).padStart(4, '0') + digits;
  // ':' follows every digit, so -1 comes after -1.5.
  return sign === '-' && digits !== '' ? `${NEGATIVE}${complement(magnitude)}:` : POSITIVE + magnitude;
}

/** The text of a key from `makeLabel`. A number comes back in its plainest spelling. */
export function labelText(label: Label): string {
  const key = String(label);
  if (key.startsWith(TEXT)) {
    return key.slice(1).replace(/\ud7ff(.{6})/g, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16)));
  }
  const negative = key.startsWith(NEGATIVE);
  const magnitude = negative ? complement(key.slice(1, -1)) : key.slice(1);
  const point = 4 + Number(magnitude.slice(0, 4));
  const fraction = magnitude.slice(point);
  return (negative ? '-' : '') + (magnitude.slice(4, point) || '0') + (fraction && `.${fraction}`);
}
