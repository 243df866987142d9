import type { CellSummary } from '@ringleader/experiments';
import type { View } from './view.js';

/** What a point is drawn from. */
export interface Cell extends CellSummary {
  readonly remark?: string;
}

export interface Point {
  /** The value of the variable that leads along its line, if its algorithm has that. */
  readonly along: number | null;
  readonly x: number;
  readonly y: number;
  readonly margin: number;
  readonly bound: number | null;
  /** Such as `7/10` or `found`, if it stands for less than the others do. */
  readonly remark: string | undefined;
}

/** Why a cell has no point, if it has none. */
export function whyNoPoint(cell: CellSummary, { metric, trade, divisor }: View): string | undefined {
  if (cell.samples === 0) return 'no correct run';
  // Zero has no place on a log axis.
  if (!cell[metric]?.mean || (trade && !cell[trade]?.mean)) return 'no figure above zero';
  const by = divisor?.(cell) ?? 1;
  return by > 0 && by < Infinity ? undefined : 'no divisor above zero';
}

/** A cell's point or, where its algorithm lacks the parameter along the bottom, the two `ends` of a level line. */
export function pointsOf(cell: Cell, view: View, ends: readonly number[]): Point[] {
  const { metric, trade, divisor } = view;
  const cost = cell[metric];
  if (!cost) return [];
  const [along, by] = [view.along.of(cell), divisor?.(cell) ?? 1];
  const x = trade ? cell[trade]?.mean : along;
  return (typeof x === 'number' ? [x] : ends).map((each) => ({
    along,
    x: each,
    y: cost.mean / by,
    margin: (cost.margin ?? 0) / by,
    bound: !trade && cost.bound !== null && cost.bound > 0 ? cost.bound / by : null,
    remark: cell.remark,
  }));
}
