import { InputError, NoVerdict } from '@ringleader/core';
import { forEachRingIn, ringOfRanks } from '@ringleader/ring';
import { escapeControls, formatCount } from '@ringleader/text';
import { searchBehaviours } from './behaviours.js';
import { climb } from './climb.js';
import { draw } from './draws.js';
import { endsSearch, foldFindings, type Findings } from './findings.js';
import { planSearch, type Search, type SearchPlan, type SearchUnit } from './plan.js';
import { RecordKeeper } from './record-keeper.js';
import type { SearchHooks, SearchParts } from './terms.js';

export interface Worst extends Omit<SearchPlan, 'units'>, Findings {
  /** No execution on any ring of the class costs more. */
  readonly worstCase: boolean;
}

/** Does one unit of a search. It stops at the first ring on which the election fails. */
export function runSearchUnit(unit: SearchUnit, parts: SearchParts, hooks: SearchHooks = {}): Findings {
  if ('part' in unit) {
    const keeper = new RecordKeeper(unit.terms, unit.depth, parts, { onRing: hooks.onRing }, 1);
    return searchBehaviours(unit, parts, keeper, hooks);
  }
  const mostRings = 'climb' in unit ? unit.climb.tries : 'draws' in unit ? unit.draws.count : unit.stretch.count;
  const keeper = new RecordKeeper(unit.terms, unit.depth, parts, hooks, mostRings);
  if ('climb' in unit) climb(unit.terms, unit.climb, keeper);
  else if ('draws' in unit) draw(unit.terms, unit.draws, parts, keeper);
  else {
    forEachRingIn(unit.stretch, unit.family, (ranks) => {
      keeper.run(ringOfRanks(ranks));
      return !keeper.stopped;
    });
  }
  return keeper.conclude();
}

/** Takes the findings of the units in order: all of them, or up to one that ends the search. */
export function foldSearch({ units, ...plan }: SearchPlan, results: readonly Findings[]): Worst {
  const findings = foldFindings(plan.metrics, results);
  if (findings.runs === 0) {
    const [name, n] = [escapeControls(plan.algorithm), formatCount(plan.n)];
    if (plan.method === 'exhaustive') throw new InputError(`${name} accepts no ring with n = ${n} and k = ${plan.k}`);
    throw new NoVerdict(
      `the search met no ring with n = ${n} that ${name} accepts${plan.generator ? ` with k = ${plan.k}` : ''}`,
    );
  }
  const everyRing = plan.method === 'exhaustive' && results.length === units.length && !endsSearch(findings);
  const everySetting = plan.everyDirection !== false && plan.everyInitiatorSet !== false;
  return { ...plan, ...findings, worstCase: everyRing && everySetting && findings.everySchedule };
}

/** A whole search, on this thread. */
export function findWorst(search: Search, parts: SearchParts): Worst {
  const plan = planSearch(search, parts);
  const results: Findings[] = [];
  for (const unit of plan.units) if (!results.at(-1)?.failure?.stopped) results.push(runSearchUnit(unit, parts));
  return foldSearch(plan, results);
}
