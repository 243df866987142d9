/** Text, or a formula as it is written in `costs`, such as `2n² + kn`. */
export type SheetCell = string | { readonly formula: string };

/** A table for people, which can be written in several formats. */
export interface Sheet {
  readonly heading: string;
  readonly header: readonly string[];
  /** The columns that hold numbers. */
  readonly numeric: readonly number[];
  /** A rule may be drawn between groups of rows. */
  readonly groups: readonly (readonly (readonly SheetCell[])[])[];
  readonly notes: readonly string[];
}

export function cellText(cell: SheetCell): string {
  return typeof cell === 'string' ? cell : cell.formula;
}
