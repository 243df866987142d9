import { InputError } from '@ringleader/core';

const POINTS_IN = { cm: 72 / 2.54, in: 72, pt: 1 };
/** In points. Journals ask for no smaller text in a figure. */
const LEAST_PRINTED_TEXT = 7;
/** In cm. Under the least, a legend's entry is wider than the picture. The most is a poster. */
const WIDTHS = { least: 5, most: 200 };
/** The text of an A4 page is about this tall, in cm. A wide picture is on larger paper, of about this shape. */
const TALLEST = { cm: 25, overWidth: 1.5 };

/** A printed width, such as 8.5cm. */
interface Length {
  readonly value: number;
  readonly unit: keyof typeof POINTS_IN;
}

/** The room for a picture in print, in the picture's own pixels. */
export interface Page {
  readonly width: number;
  readonly height: number;
  /** The printed size of a picture of so many pixels, for its `svg` element. Refuses one that does not fit. */
  sizeOf(width: number, height: number): { width: string; height: string };
  refuse(): never;
}

/** Reads a length in cm, in or pt. Throws an `InputError` for anything else. */
export function readPrintWidth(written: string): Length {
  const parts = /^(\d*[.,]?\d+) ?(cm|in|pt)$/.exec(written.trim().toLowerCase());
  if (!parts) throw new InputError('a printed width is a number and one of cm, in or pt, such as 8.5cm');
  const length = { value: Number(parts[1].replace(',', '.')), unit: parts[2] as Length['unit'] };
  const cm = (length.value * POINTS_IN[length.unit]) / POINTS_IN.cm;
  if (cm >= WIDTHS.least && cm <= WIDTHS.most) return length;
  throw new InputError(`a printed width is from ${WIDTHS.least}cm to ${WIDTHS.most}cm`);
}

/**
 * The page for a picture whose smallest text is `leastText` pixels. 8.5cm is 241 pt, so text of 11 pixels is 7 pt or more
 * in a picture of up to 241 × 11 / 7 = 378 pixels. `advice` says what to leave out of one that does not fit.
 */
export function pageFor(printWidth: string, leastText: number, advice: string): Page {
  const { value, unit } = readPrintWidth(printWidth);
  const points = value * POINTS_IN[unit];
  const pixelsIn = (length: number): number => Math.floor((length * leastText) / LEAST_PRINTED_TEXT);
  const page: Page = {
    width: pixelsIn(points),
    height: pixelsIn(Math.max(TALLEST.cm * POINTS_IN.cm, TALLEST.overWidth * points)),
    sizeOf(width, height) {
      if (width > page.width || height > page.height) page.refuse();
      // Rounded up, since a height that fell short would shrink the picture.
      return { width: `${value}${unit}`, height: `${Math.ceil((1000 * value * height) / width) / 1000}${unit}` };
    },
    refuse() {
      const cause = `the picture does not fit a page at a width of ${value}${unit}, with text of ${LEAST_PRINTED_TEXT} pt`;
      throw new InputError(`${cause}.\nMake it wider, or ${advice}.`);
    },
  };
  return page;
}
