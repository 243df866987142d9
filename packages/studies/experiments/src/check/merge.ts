import { isDecisive, sumUnits, type UnitResult } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import { requireCompleteSet, type ResultText } from '../shards/complete-set.js';
import { WHOLE } from '../shards/shard.js';
import { parseCheck } from './file.js';
import type { CheckResults } from './result.js';

/** A shard must keep its units apart, since a counterexample in another may come between them. The whole need not. */
export function compactCheck(results: CheckResults): CheckResults {
  if (results.shard.count > 1) return results;
  return { ...results, units: [sumUnits(results.units)] };
}

/** Joins the files of a check's shards, in any order, into exactly what the unsharded check gives. */
export function mergeChecks(files: readonly ResultText[]): CheckResults {
  const shards = files.map((file) => ({ ...parseCheck(file), name: file.name }));
  requireCompleteSet(shards);
  shards.sort((a, b) => a.shard.index - b.shard.index);
  const total = shards.reduce((sum, { units }) => sum + units.length, 0);

  // The units are picked up in the order in which they were dealt.
  const units: UnitResult[] = [];
  for (let decided = false; !decided && units.length < total;) {
    const shard = shards[units.length % shards.length];
    const unit = shard.units.at(Math.floor(units.length / shards.length));
    if (!unit) throw new InputError(`${shard.name} is unfinished: it stops before the other shards do`);
    units.push(unit);
    decided = isDecisive(unit);
  }
  const [{ fingerprint, approach, options }] = shards;
  return compactCheck({ fingerprint, shard: WHOLE, approach, options, units });
}
