import type { Edges, Hop } from './edges.js';

/** Past this many configurations, the shortest cycle found so far will do. */
const SHORTENING_EFFORT = 2_000_000;

export interface Lasso {
  readonly stem: readonly Hop[];
  readonly cycle: readonly Hop[];
  readonly shortest: boolean;
}

/**
 * The shortest way into a cycle of the trap, where a scheduler can keep the ring from ending, whatever the coins. Without
 * coins that is any cycle. `entries` holds the targets of edges that lead no deeper, in increasing order: the
 * shallowest configuration of every cycle is among them.
 */
export function findLasso(
  edges: Edges,
  trap: Uint8Array,
  entries: Iterable<number>,
  wayTo: (id: number) => Hop[],
): Lasso | undefined {
  const { process } = edges;
  let effort = 0;

  function trapping(from: number): number[] {
    effort++;
    return process
      .choicesOf(from)
      .filter((choice) => process.everyBranch(choice, (branch) => trap[process.target(branch)] === 1))
      .flatMap((choice) => Array.from({ length: process.after(choice) - choice }, (_, i) => choice + i));
  }

  function lassoAt(entry: number, shorterThan: number): Omit<Lasso, 'shortest'> | undefined {
    const stem = wayTo(entry);
    const cycle = edges.shortestWay(
      entry,
      trapping,
      (branch) => process.target(branch) === entry,
      shorterThan - stem.length,
    );
    return cycle && { stem, cycle };
  }

  // To stay in the trap is to come round to some configuration again.
  let onCycle = trap.indexOf(1);
  if (onCycle < 0) return undefined;
  for (const seen = new Set<number>(); !seen.has(onCycle); onCycle = process.target(trapping(onCycle)[0]))
    seen.add(onCycle);
  let best = lassoAt(onCycle, Infinity) as Omit<Lasso, 'shortest'>;
  for (const entry of entries) {
    const length = best.stem.length + best.cycle.length;
    if (trap[entry] === 0) continue;
    if (effort > SHORTENING_EFFORT || wayTo(entry).length + 1 >= length) break;
    best = lassoAt(entry, length) ?? best;
  }
  return { ...best, shortest: effort <= SHORTENING_EFFORT };
}
