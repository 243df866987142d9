import { InputError } from '@ringleader/core';
import type { ClaimName } from '@ringleader/judge';
import type { Ring } from '@ringleader/ring';
import type { Verdict } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import type { Approach } from './approach.js';
import { claimsInScope } from './claims.js';
import type { Counterexample } from './counterexample.js';
import type { OddsSummary } from './odds.js';
import { addRings, type RingCount } from './ring-count.js';

interface Narrowing {
  readonly kept: number;
  readonly removed: number;
}

/** What a unit showed, as plain data. It stops at the first ring that does not pass, and counts that ring. */
export interface UnitResult {
  rings: RingCount;
  runs: number;
  states: number;
  /** Sent in the simulated runs. */
  messages: number;
  /** The claims that were evaluated wherever they bind, and that bind somewhere. */
  evaluated?: readonly ClaimName[];
  /** Where `accepts` narrows the class: what it did to the rings of each size. A ring is kept if any setting is. */
  bySize?: Readonly<Partial<Record<number, Narrowing>>>;
  /** Why the rings of some behaviours had to be run one by one. */
  whySomeRings?: string;
  /** Some of the different steps were not tested for purity. */
  puritySampled?: true;
  /** A crash was a move on some ring. */
  crashesTried?: true;
  /** Some crash was not, since its survivors would be outside the class. */
  crashesLeftOut?: true;
  counterexample?: Counterexample;
  undecided?: { readonly ring?: Ring; readonly reason: string };
  /** If they were asked for: the odds, or why they are out of reach. */
  odds?: OddsSummary | string;
}

/** `sampled`: seeded runs showed no violation, which is not a pass. */
export type CheckVerdict = Verdict | 'sampled';

export interface CheckResult extends Readonly<UnitResult> {
  /** The verdict is `holds`. */
  readonly ok: boolean;
  readonly verdict: CheckVerdict;
  readonly approach: Approach;
  /** What became of each claim in scope. One that binds none of the rings is left out. */
  readonly claims: Readonly<Partial<Record<ClaimName, CheckVerdict>>>;
}

/** No later unit can change the outcome. */
export function isDecisive({ counterexample, undecided }: UnitResult): boolean {
  return counterexample !== undefined || undecided !== undefined;
}

const sizesIn = ({ bySize = {} }: UnitResult): [number, Narrowing][] =>
  Object.entries(bySize).map(([n, counts]) => [Number(n), counts as Narrowing]);

/** How many rings `accepts` removed, and the sizes of which it left none. Missing where it was not asked. */
export function removalsOf(result: UnitResult): { rings: number; emptiedSizes: number[] } | undefined {
  const sizes = sizesIn(result);
  if (sizes.length === 0) return undefined;
  return {
    rings: sizes.reduce((sum, [, { removed }]) => sum + removed, 0),
    emptiedSizes: sizes.filter(([, { kept, removed }]) => kept === 0 && removed > 0).map(([n]) => n),
  };
}

/** Any algorithm can elect a process that is alone, so a check must be left with more than that. */
function whyVacuous({ algorithm, crashes }: Approach, total: UnitResult): string | undefined {
  if (crashes && total.rings !== 0 && !total.crashesTried) {
    return `no crash was possible, since the survivors must be a ring of the class; check larger rings, or give ${mention({ crashes: 0 })}`;
  }
  const sizes = sizesIn(total);
  if (sizes.every(([, { removed }]) => removed === 0) || sizes.some(([n, { kept }]) => n > 1 && kept > 0))
    return undefined;
  return `${algorithm} accepts no ring of more than one process among these; widen its accepts, or check larger rings`;
}

/** Adds up the results of a check's units, given in order, as far as the first that is decisive. */
export function sumUnits(results: Iterable<UnitResult>): UnitResult {
  const total: UnitResult = {
    rings: 0,
    runs: 0,
    states: 0,
    messages: 0,
    evaluated: undefined,
    puritySampled: undefined,
  };
  for (const result of results) {
    const { evaluated, puritySampled, counterexample, undecided, odds } = result;
    total.rings = addRings(total.rings, result.rings);
    if (result.whySomeRings) total.whySomeRings ??= result.whySomeRings;
    for (const count of ['runs', 'states', 'messages'] as const) total[count] += result[count];
    if (evaluated) total.evaluated = [...new Set([...(total.evaluated ?? []), ...evaluated])].sort();
    for (const [n, { kept, removed }] of sizesIn(result)) {
      const { kept: keptBefore = 0, removed: removedBefore = 0 } = total.bySize?.[n] ?? {};
      total.bySize = { ...total.bySize, [n]: { kept: keptBefore + kept, removed: removedBefore + removed } };
    }
    total.puritySampled ??= puritySampled;
    for (const flag of ['crashesTried', 'crashesLeftOut'] as const) if (result[flag]) total[flag] = true;
    Object.assign(total, { counterexample, undecided, odds });
    if (isDecisive(result)) break;
  }
  return total;
}

/** The verdict follows from what became of the claims. */
export function concludeCheck(approach: Approach, total: UnitResult): CheckResult {
  const { counterexample, undecided, evaluated = [] } = total;
  function outcomeOf(claim: ClaimName): CheckVerdict | undefined {
    if (counterexample?.violations.some((violation) => violation.claim === claim)) return 'violated';
    if (counterexample ?? undecided) return 'undecided';
    if (!evaluated.includes(claim)) return claim === 'election' && total.rings !== 0 ? 'undecided' : undefined;
    return approach.method === 'sampled' ? 'sampled' : 'holds';
  }
  const outcomes = claimsInScope(approach).map((claim) => [claim, outcomeOf(claim)] as const);
  const some = (wanted: CheckVerdict): boolean => outcomes.some(([, outcome]) => outcome === wanted);
  const verdict = counterexample ? 'violated' : ((['undecided', 'sampled'] as const).find(some) ?? 'holds');
  const claims = Object.fromEntries(outcomes.filter(([, outcome]) => outcome));
  return { ok: verdict === 'holds', verdict, approach, claims, ...total };
}

export function foldUnits(approach: Approach, results: Iterable<UnitResult>): CheckResult {
  const total = sumUnits(results);
  const reason = isDecisive(total) ? undefined : whyVacuous(approach, total);
  if (reason !== undefined) return concludeCheck(approach, { ...total, undecided: { reason } });
  if (total.rings === 0) throw new InputError('no ring fits the class and the options, so there is nothing to check');
  return concludeCheck(approach, total);
}
