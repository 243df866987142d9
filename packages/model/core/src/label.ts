/** Its own `<` and `===` are the label order. The engines give numbers, and `makeLabel` a text for `startProcess`. */
export type Label = number | string;

/** `number` reads decimal numbers as numbers, so that 7 and 007 are one label. `text` reads everything as text. */
export type LabelType = 'number' | 'text';

/** Room for any host name or key, while a label still fits in a message about it. */
export const MAX_LABEL_LENGTH = 1024;

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d+))?$/;
const SCIENTIFIC = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?e([+-]?\d+)$/i;
/** With no point and no sign in its exponent, 1e5 is as likely to be a hexadecimal id, so it stays text. */
const BARE_EXPONENT = /^[+-]?\d+e\d+$/i;
/** A spreadsheet shows a number of this many digits, or more, with an exponent, and saves only the digits shown. */
const ROUNDED_FROM_DIGITS = 12;
// The first letter of a key orders the kinds: negative numbers, other numbers, text.
const NEGATIVE = 'm';
const POSITIVE = 'n';
const TEXT = 't';

const complement = (digits: string): string => digits.replace(/\d/g, (digit) => String(9 - Number(digit)));

/** The digits from the first that is not zero, and how many places come before the point: 0.0150e+3 has 150 and 2. */
function readScientific(text: string): { sign: string; digits: string; places: number } | undefined {
  const parts = SCIENTIFIC.exec(text);
  if (!parts) return undefined;
  const [, sign, whole, fraction = '', exponent] = parts;
  const digits = (whole + fraction).replace(/^0+/, '');
  const places = digits === '' ? 0 : digits.length - fraction.length + Number(exponent);
  return { sign: sign === '-' && digits !== '' ? '-' : '', digits, places };
}

/** Writes 1e+05 as 100000 by moving the point, so nothing is rounded. Any other text comes back as it is. */
export function withoutExponent(text: string): string {
  const number = readScientific(text);
  if (!number || BARE_EXPONENT.test(text) || Math.abs(number.places) > MAX_LABEL_LENGTH) return text;
  const { sign, digits, places } = number;
  const whole = places > 0 ? digits.slice(0, places).padEnd(places, '0') : '0';
  const fraction = (places > 0 ? digits.slice(places) : '0'.repeat(-places) + digits).replace(/(?<!0)0+$/, '');
  const plain = sign + whole + (fraction && `.${fraction}`);
  return plain.length > MAX_LABEL_LENGTH ? text : plain;
}

export const hasBareExponent = (text: string): boolean => BARE_EXPONENT.test(text);

/** Why a label with an exponent cannot be trusted as a number, if it cannot. The words follow `1e5, which`. */
export function doubtAboutExponent(text: string): string | undefined {
  const number = readScientific(text);
  if (!number) return undefined;
  if (hasBareExponent(text)) return 'is ambiguous: if it is a number, write it in full, with no exponent';
  if (number.places >= ROUNDED_FROM_DIGITS && number.digits.length < number.places)
    return 'may have been rounded by a spreadsheet: write it in full, with no exponent';
  return isDecimal(text) ? undefined : `has over ${MAX_LABEL_LENGTH} characters when it is written in full`;
}

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text) || withoutExponent(text) !== text;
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
  const decimal = type === 'number' && DECIMAL.exec(withoutExponent(text));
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
