import { isDecimal, MAX_LABEL_LENGTH } from '@ringleader/core';

/** One entry of a file, before it is known to be a label. */
export interface Cell {
  readonly text: string;
  readonly line: number;
  readonly quoted: boolean;
}

/** The cells of one line, empty ones included. */
export type Row = readonly Cell[];

export const isNumber = ({ text }: Cell): boolean => isDecimal(text);

export const isFilled = ({ text }: Cell): boolean => text !== '';

/** How many cells the row has, not counting empty ones at its end. */
export const widthOf = (row: Row): number => row.findLastIndex(isFilled) + 1;

export const textsOf = (cells: Row): string[] => cells.map(({ text }) => text);

/** Word processors turn a minus sign into a dash, and East Asian keyboards give full-width digits. */
export function plainNumber(text: string): string {
  if (text.length > MAX_LABEL_LENGTH || !/[−–０-９]/.test(text)) return text;
  const plain = text.replace(/[−–]/g, '-').replace(/[＋－．０-９]/g, (wide) => wide.normalize('NFKC'));
  return isDecimal(plain) ? plain : text;
}
