import { CLAIM_NAMES, type ClaimName } from '@ringleader/judge';
import { CLAIMS, type EvidenceKind, type Instance } from '@ringleader/model';
import type { Approach } from './approach.js';

/** What a check has to establish. Lemmas are in scope only on request. */
export function claimsInScope({ claims, purityTested }: Approach): ClaimName[] {
  const inScope: Partial<Record<ClaimName, unknown>> = {
    ...claims,
    ...Object.fromEntries([...claims.costs, ...(claims.expectations ?? [])].map((name) => [name, true])),
    election: true,
    invariants:
      claims.invariants === 'checked' ||
      (claims.invariants === 'unchecked' && purityTested && claims.lemmasLeftOut !== 'all'),
  };
  return CLAIM_NAMES.filter((name) => inScope[name]);
}

/** The instance with only the invariants that are to be checked. */
export function withoutUnaskedLemmas(instance: Instance, { claims }: Approach): Instance {
  if (claims.lemmasLeftOut !== 'some') return instance;
  const { algorithm } = instance;
  const checked = {
    ...algorithm,
    invariants: algorithm.invariants?.filter((each) => !each.lemma || each.ofEach !== undefined),
  };
  return { ...instance, algorithm: checked, setup: { ...instance.setup, algorithm: checked } };
}

/** Keeps account of which claims have been evaluated, so that none can pass unseen. */
export class ClaimLedger {
  /** Those that were evaluated on some ring. */
  readonly evaluated: ClaimName[] = [];
  private readonly inScope: readonly ClaimName[];
  /** Evidence that is enough for every claim, once all have been evaluated. Most instances bring the same again. */
  private enough: readonly EvidenceKind[] | undefined;

  constructor(approach: Approach) {
    this.inScope = claimsInScope(approach);
  }

  /** Enters an instance that showed nothing wrong. Returns a claim that binds it and lacks its evidence, if one does. */
  enter(instance: Instance, evidence: readonly EvidenceKind[]): ClaimName | undefined {
    if (evidence === this.enough) return undefined;
    const binding = this.inScope.filter((name) => CLAIMS[name].binds(instance));
    for (const name of binding) {
      if (!evidence.includes(CLAIMS[name].needs)) return name;
      if (!this.evaluated.includes(name)) this.evaluated.push(name);
    }
    if (binding.length === this.inScope.length) this.enough = evidence;
    return undefined;
  }
}
