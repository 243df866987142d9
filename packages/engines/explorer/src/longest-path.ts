import { forEachComponent, type Column } from '@ringleader/odds';
import type { Edges, Hop } from './edges.js';

/** The most that can still be spent from each configuration. It is infinite on the way to a cycle that costs anything. */
function mostToSpend(edges: Edges, costs: Column): (id: number) => number {
  const { process } = edges;
  const most = new Float64Array(process.size).fill(NaN);
  const from = (id: number): number => (id < process.size ? most[id] : 0);
  forEachComponent(process, (component) => {
    let best = 0;
    for (const id of component) {
      for (let branch = process.firstOf(id); branch < process.firstOf(id + 1); branch++) {
        const beyond = from(process.target(branch));
        // Only this component has no figure yet.
        if (!Number.isNaN(beyond)) best = Math.max(best, costs.at(branch) + beyond);
        else if (costs.at(branch) > 0) best = Infinity;
      }
    }
    for (const id of component) most[id] = best;
  });
  return from;
}

/**
 * The greatest cost of any path, whatever its probability. If it is above the limit, also a path that costs that much
 * or, where there is no greatest, one that passes the limit.
 */
export function longestPath(edges: Edges, costs: Column, limit: number): { cost: number; way?: Hop[] } {
  const { process } = edges;
  const mostFrom = mostToSpend(edges, costs);
  const cost = mostFrom(0);
  if (cost <= limit) return { cost };
  const way: Hop[] = [];
  for (let at = 0, left = cost === Infinity ? Math.floor(limit) + 1 : cost; left > 0;) {
    const isEnough = (branch: number): boolean => costs.at(branch) + mostFrom(process.target(branch)) >= left;
    const hops = edges.shortestWay(
      at,
      (id) => edges.branchesOf(id).filter(isEnough),
      (branch) => costs.at(branch) > 0,
    ) as Hop[];
    for (const hop of hops) way.push(hop);
    const paid = edges.branchOf(way[way.length - 1]);
    [at, left] = [process.target(paid), left - costs.at(paid)];
  }
  return { cost, way };
}
