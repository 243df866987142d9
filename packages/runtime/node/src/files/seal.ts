// The digest of a format that has none of its own. It stands at the end, so a file can be sealed as it is written.
import { createHash, type Hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** Puts a seal into the last piece of a text, where the format's readers pass over it. */
export type Placement = (last: string, seal: string) => string;

const DIGITS = 16;
/** Holds a seal and what closes it. */
const TAIL_BYTES = 128;
const BYTES_AT_A_TIME = 2 ** 20;

const labelOf = (kind: string): string => `ringleader ${kind} digest `;

/** Git and editors change line ends unasked, so carriage returns do not count. */
const absorb = (hash: Hash, bytes: Buffer): Hash =>
  hash.update(bytes.includes('\r') ? Buffer.from(bytes.toString('latin1').replaceAll('\r', ''), 'latin1') : bytes);

const digitsOf = (hash: Hash): string => hash.digest('hex').slice(0, DIGITS);

/**
 * Seals a text that comes in pieces. The digits are the digest of all the rest, the kind's name included: in
 * `<svg/><!-- ringleader plot digest 0123456789abcdef -->` they are that of `<svg/><!-- ringleader plot digest  -->`.
 */
export class Sealer {
  private readonly hash = createHash('sha256');

  constructor(
    private readonly kind: string,
    private readonly place: Placement,
  ) {}

  add(piece: string): void {
    absorb(this.hash, Buffer.from(piece));
  }

  /** Returns the last piece with the seal in it. */
  finish(last: string): string {
    const label = labelOf(this.kind);
    this.add(this.place(last, label));
    return this.place(last, label + digitsOf(this.hash));
  }
}

/** Whether a file was sealed as this kind, and is as it was then. It may be of any size. */
export function hasIntactSeal(path: string, kind: string): boolean {
  const file = openSync(path, 'r');
  try {
    const read = (from: number, to: number): Buffer => {
      const bytes = Buffer.alloc(to - from);
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, from));
    };
    const { size } = fstatSync(file);
    const tailStart = Math.max(0, size - TAIL_BYTES);
    const label = read(tailStart, size).lastIndexOf(labelOf(kind));
    const start = tailStart + label + labelOf(kind).length;
    if (label < 0 || start + DIGITS > size) return false;
    const hash = createHash('sha256');
    for (let at = 0; at < start; at += BYTES_AT_A_TIME) absorb(hash, read(at, Math.min(start, at + BYTES_AT_A_TIME)));
    return digitsOf(absorb(hash, read(start + DIGITS, size))) === read(start, start + DIGITS).toString();
  } finally {
    closeSync(file);
  }
}

const onALastLine =
  (open: string, close: string): Placement =>
  (last, seal) =>
    `${last}${last.endsWith('\n') ? '' : '\n'}${open}${seal}${close}\n`;

export const inXmlComment = onALastLine('<!-- ', ' -->');
export const inCComment = onALastLine('/* ', ' */');
export const inHashComment = onALastLine('# ', '');

/** As one more field of the JSON object on the last line. */
export const inLastObject: Placement = (last, seal) => `${last.trimEnd().slice(0, -1)},"digest":"${seal}"}\n`;
