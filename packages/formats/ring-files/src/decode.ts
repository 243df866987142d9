import { InputError } from '@ringleader/core';
import type { Ring } from '@ringleader/ring';
import { checkFileSize } from './limits.js';
import type { ReadOptions } from './options.js';
import { parseRing } from './parse.js';

/** What people pass by mistake, known by its first bytes. */
const NOT_RING_FILES = [
  ['PK\x03\x04', 'a workbook (.xlsx, .ods) or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel workbook (.xls)'],
  ['\x1f\x8b', 'compressed with gzip'],
  ['%PDF-', 'a PDF document'],
  ['{\\rtf', 'rich text (RTF)'],
  ['\xff\xfe\0\0', 'UTF-32 text'],
  ['\0\0\xfe\xff', 'UTF-32 text'],
];

/** Reads the bytes of a file: UTF-8, or UTF-16 with a byte-order mark. Throws only InputError. */
export function decodeRing(bytes: Uint8Array, options: ReadOptions = {}): Ring {
  checkFileSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const mistake = NOT_RING_FILES.find(([signature]) => start.startsWith(signature));
  if (mistake) throw new InputError(`the file is ${mistake[1]}: save the labels as CSV or plain text, in UTF-8`);
  const encoding = start.startsWith('\xff\xfe') ? 'utf-16le' : start.startsWith('\xfe\xff') ? 'utf-16be' : 'utf-8';
  // Bad bytes become U+FFFD, which parseRing refuses with its line.
  return parseRing(new TextDecoder(encoding).decode(bytes), options);
}
