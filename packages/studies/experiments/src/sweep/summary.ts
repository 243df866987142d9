import { MEASURES, type Measure } from '@ringleader/metrics';
import { isBuiltInGenerator } from '@ringleader/ring';
import { groupsBy } from '../groups.js';
import { estimateMean, fitExponent, type Estimate } from '../statistics.js';
import { isCorrectElection } from './elections.js';
import type { SweepRow } from './rows.js';
import { followsN, settingOf, type Setting } from './setting.js';

export interface CostSummary extends Estimate {
  /** The greatest of the bounds declared for these runs. */
  readonly bound: number | null;
}

export interface CellSummary extends Setting, Readonly<Record<Measure, CostSummary | null>> {
  /** b, the bits of a label on its rings. */
  readonly labelBits: number;
  /** The runs in its figures: every whole and correct election, even one that exceeds a declared bound. */
  readonly samples: number;
  /** The runs that failed or were cut short. Their costs are not those of an election, so they are in no figure. */
  readonly missing: number;
}

/** How the mean costs grow with n or with k while all else stays fixed. What varies is null. */
export interface Growth extends Omit<Setting, 'n' | 'k' | 'multiplicity'>, Readonly<Record<Measure, number | null>> {
  readonly in: 'n' | 'k';
  readonly n: number | null;
  readonly k: number | null;
  readonly multiplicity: number | null;
}

export interface SweepSummary {
  /** Every run held. */
  readonly ok: boolean;
  readonly runs: number;
  readonly violated: number;
  /** Runs that met their message budget. */
  readonly undecided: number;
  readonly cells: readonly CellSummary[];
  readonly exponents: readonly Growth[];
  /** For each algorithm, the first run that fails in each way. */
  readonly failures: readonly SweepRow[];
}

function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, valueOf(measure)])) as Record<Measure, Value>;
}

/** The rings of a user's generator may differ in multiplicity, and are one family all the same. */
function familyOf(row: Setting): Omit<Setting, 'multiplicity'> & Pick<Growth, 'multiplicity'> {
  return { ...settingOf(row), multiplicity: isBuiltInGenerator(row.generator) ? row.multiplicity : null };
}

function summariseCell(rows: readonly SweepRow[]): CellSummary {
  const elections = rows.filter(isCorrectElection);
  const costs = byMeasure((measure) => {
    const values = elections.flatMap((row) => row[measure] ?? []);
    const bounds = measure === 'bitsSent' ? [] : elections.flatMap((row) => row[`${measure}Bound`] ?? []);
    const bound = bounds.length > 0 ? bounds.reduce((a, b) => Math.max(a, b)) : null;
    return values.length > 0 ? { ...estimateMean(values), bound } : null;
  });
  const [samples, missing] = [elections.length, rows.length - elections.length];
  const greatest = (field: 'multiplicity' | 'labelBits'): number =>
    rows.reduce((most, row) => Math.max(most, row[field]), 0);
  return {
    ...settingOf(rows[0]),
    multiplicity: greatest('multiplicity'),
    labelBits: greatest('labelBits'),
    samples,
    missing,
    ...costs,
  };
}

function growthIn(variable: 'n' | 'k', cells: readonly CellSummary[]): Growth[] {
  const fixedIn = (cell: CellSummary): Omit<Growth, Measure> => ({
    in: variable,
    ...familyOf(cell),
    ...(variable === 'n' && followsN(cell, 'k') && { k: null }),
    ...(variable === 'n' && followsN(cell, 'multiplicity') && { multiplicity: null }),
    [variable]: null,
  });
  return groupsBy(cells, [fixedIn])
    .filter((series) => series.length > 1)
    .map((series) => ({
      ...fixedIn(series[0]),
      ...byMeasure((measure) => fitExponent(series.map((cell) => [cell[variable], cell[measure]?.mean ?? 0]))),
    }));
}

export function summariseSweep(rows: readonly SweepRow[]): SweepSummary {
  const cells = groupsBy(rows, [familyOf]).map(summariseCell);
  const failed = rows.filter(({ verdict }) => verdict !== 'holds');
  const violated = failed.filter(({ verdict }) => verdict === 'violated').length;
  return {
    ok: failed.length === 0,
    runs: rows.length,
    violated,
    undecided: failed.length - violated,
    cells,
    exponents: [...growthIn('n', cells), ...growthIn('k', cells)],
    failures: groupsBy(failed, ['algorithm', 'violation']).map(([first]) => first),
  };
}
