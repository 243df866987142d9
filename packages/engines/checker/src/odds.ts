import type { Odds } from '@ringleader/explorer';

/** JSON has no infinity. */
export type Figure = number | 'infinite';

export interface FigureRange {
  readonly min: Figure;
  readonly max: Figure;
}

/** The least and the greatest over all schedules and settings, as plain data. */
export interface OddsSummary {
  /** The probability that the execution breaks a property or never ends. */
  readonly violation: FigureRange;
  /** These two are expectations. Time is null unless the algorithm is synchronous. */
  readonly messages: FigureRange;
  readonly time: FigureRange | null;
}

// Rounding has spoilt no more than the last few of a double's sixteen digits.
const figureOf = (value: number): Figure => (value === Infinity ? 'infinite' : Number(value.toPrecision(12)));

export function summariseOdds(bySetting: readonly Odds[]): OddsSummary {
  const widest = (ranges: readonly Odds['messages'][]): FigureRange => ({
    min: figureOf(ranges.reduce((least, { min }) => Math.min(least, min), Infinity)),
    max: figureOf(ranges.reduce((most, { max }) => Math.max(most, max), 0)),
  });
  const times = bySetting.flatMap(({ time }) => time ?? []);
  return {
    violation: widest(bySetting.map(({ violation }) => violation)),
    messages: widest(bySetting.map(({ messages }) => messages)),
    time: times.length > 0 ? widest(times) : null,
  };
}
