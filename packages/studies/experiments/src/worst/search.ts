import { InputError, NoVerdict } from '@ringleader/core';
import { forEachRing } from '@ringleader/ring';
import { escapeControls, formatCount } from '@ringleader/text';
import { climb } from './climb.js';
import { endsSearch, foldFindings, type Findings } from './findings.js';
import { planSearch, type Search, type SearchPlan, type SearchUnit } from './plan.js';
import { RecordKeeper } from './record-keeper.js';
import type { SearchHooks, SearchParts } from './terms.js';

export interface Worst extends Omit<SearchPlan, 'units'>, Findings {}

/** Does one unit of a search. It stops at the first ring on which the election fails. */
export function runSearchUnit(unit: SearchUnit, parts: SearchParts, hooks: SearchHooks = {}): Findings {
  const mostRings = 'climb' in unit ? unit.climb.tries : unit.stretch.rings;
  const keeper = new RecordKeeper(unit.terms, unit.depth, parts, hooks, mostRings);
  if ('climb' in unit) climb(unit.terms, unit.climb, keeper);
  else {
    let left = unit.stretch.rings;
    const visit = (ranks: readonly number[]): boolean => {
      // A record keeps its ring, and the enumeration reuses this array.
      keeper.run([...ranks]);
      return --left > 0 && !keeper.stopped;
    };
    forEachRing(unit.terms.n, unit.stretch.family, visit, unit.stretch.from);
  }
  return keeper.conclude();
}

/** Takes the findings of the units in order: all of them, or up to one that ends the search. */
export function foldSearch({ units, ...plan }: SearchPlan, results: readonly Findings[]): Worst {
  const findings = foldFindings(plan.metrics, results);
  if (findings.runs === 0) {
    const [name, n] = [escapeControls(plan.algorithm), formatCount(plan.n)];
    if (plan.method === 'exhaustive') throw new InputError(`${name} accepts no ring with n = ${n} and k = ${plan.k}`);
    throw new NoVerdict(`the search met no ring with n = ${n} that ${name} accepts`);
  }
  const everySchedule = plan.everySchedule && findings.cutShort === 0;
  const worstCase = plan.worstCase && everySchedule && results.length === units.length && !endsSearch(findings);
  return { ...plan, ...findings, worstCase, everySchedule };
}

/** A whole search, on this thread. */
export function findWorst(search: Search, parts: SearchParts): Worst {
  const plan = planSearch(search, parts);
  const results: Findings[] = [];
  for (const unit of plan.units) if (!results.at(-1)?.failure?.stopped) results.push(runSearchUnit(unit, parts));
  return foldSearch(plan, results);
}
