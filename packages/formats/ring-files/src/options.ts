import type { LabelType } from '@ringleader/core';

export interface ReadOptions {
  /** The column or JSON field that holds the labels: its name, in any case, or its number from 1. */
  column?: string;
  /** Whether the first line is a header or a count, and so holds no label. */
  header?: boolean;
  /** One character, or `comma`, `semicolon`, `tab`, `space`, `bar`, `arrow` or `newline`. */
  separator?: string;
  labelType?: LabelType;
}

const USUAL_COLUMNS = ['label', 'id', 'uid'];

export const foldName = (name: string): string => name.trim().normalize().toLowerCase();

/** The column's index from 0, if it was given by number. */
export function columnIndex({ column = '' }: ReadOptions): number | undefined {
  return /^[1-9]\d*$/.test(column) ? Number(column) - 1 : undefined;
}

/** The column's name, if it was given by name. */
export function columnName(options: ReadOptions): string | undefined {
  return columnIndex(options) === undefined ? options.column : undefined;
}

/** The names that the column of labels may have, best first. */
export function wantedNames(options: ReadOptions): string[] {
  const name = columnName(options);
  return name === undefined ? USUAL_COLUMNS : [foldName(name)];
}
