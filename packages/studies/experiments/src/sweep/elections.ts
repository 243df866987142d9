import type { SweepRow } from './rows.js';

/** The default budget of release 0.1.0, whose rows do not say how a run ended. */
function formerBudget(k: number, { n, messagesBound }: SweepRow): number {
  return Math.max(Math.min(5e8, 10_000 + 50 * (k * n) ** 2), 4 * (messagesBound ?? 0));
}

/** A run that was stopped has just passed its budget, in which k was the multiplicity unless the algorithm is told k. */
function seemsStopped(row: SweepRow): boolean {
  return [row.k, row.multiplicity].some((k) => {
    const budget = formerBudget(k, row);
    return row.messages > budget && row.messages <= 2 * budget;
  });
}

/**
 * Whether a run's costs are those of a whole and correct election. One that only exceeds a declared bound is, and
 * leaving it out would drop the costliest runs from a mean. `bound` is the last property, so it hides no other.
 */
export function isCorrectElection(row: SweepRow): boolean {
  if (row.violation !== 'bound') return row.verdict === 'holds';
  return row.ending === undefined ? !seemsStopped(row) : row.ending === 'complete';
}
