import {
  assumptionsOf,
  goalOf,
  type Algorithm,
  type Claims,
  type CostBound,
  type Label,
  type Setting,
  type Size,
} from '@ringleader/core';
import { Adapter } from './adapter.js';
import { guardInvariant } from './invariant.js';
import { GuardedSteps } from './steps.js';
import { strictSize, strictTold } from './strict.js';
import { TRUTH, watched, type Watch } from './watch.js';

const NUMBER = { accepts: (result: unknown) => typeof result === 'number' && result >= 0, description: 'a number' };
const INDEX = { accepts: (result: unknown) => Number.isInteger(result), description: 'the index of a process' };

// Known by their steps, so that a copy with other claims is not guarded again.
const guarded = new WeakSet<object>();
const stepsOf = (algorithm: Algorithm): object => (algorithm as { receive: object }).receive;

function guardBounds(algorithm: Algorithm, field: 'costs' | 'expectedCosts', watch: Watch): Algorithm['costs'] {
  const bounds = Object.entries<CostBound | undefined>(algorithm[field] ?? {}).flatMap(([metric, bound]) => {
    if (!bound) return [];
    const what = `${field}.${metric}.atMost of ${algorithm.name}`;
    return [
      [metric, { ...bound, atMost: watched(what, (size: Size) => bound.atMost(strictSize(size)), watch, NUMBER) }],
    ];
  });
  return Object.fromEntries(bounds) as Algorithm['costs'];
}

function guardClaims(algorithm: Algorithm, watch: Watch): Claims<unknown, unknown> {
  const { name, invariants } = algorithm;
  // Each gets a copy of the labels, since sorting them in place is an easy slip.
  return {
    costs: guardBounds(algorithm, 'costs', watch),
    expectedCosts: algorithm.expectedCosts && guardBounds(algorithm, 'expectedCosts', watch),
    invariants: invariants?.map((invariant) => guardInvariant(invariant, algorithm, watch)),
    expectedLeader: algorithm.expectedLeader && guardExpectedLeader(algorithm, watch),
    accepts:
      algorithm.accepts &&
      watched(
        `accepts of ${name}`,
        (labels, told) => algorithm.accepts?.(labels.slice(), strictTold(told)) as boolean,
        watch,
        TRUTH,
      ),
    effort:
      algorithm.effort &&
      watched(
        `effort of ${name}`,
        (size, ring) => algorithm.effort?.(strictSize(size), { ...ring, labels: ring.labels.slice() }) ?? {},
        watch,
      ),
  };
}

/** As `watched`, with a call of its own, since a check asks it of every rotation of every ring. */
function guardExpectedLeader(algorithm: Algorithm, watch: Watch): Algorithm['expectedLeader'] {
  const ask = (labels: readonly Label[], told: Setting): number =>
    algorithm.expectedLeader?.(labels.slice(), strictTold(told)) ?? NaN;
  const checked = watched(`expectedLeader of ${algorithm.name}`, ask, watch, INDEX);
  return (labels, told) => {
    let leader = NaN;
    watch.enter?.();
    try {
      leader = ask(labels, told);
    } catch {
      // The second call meets the same fault, and words it.
    }
    watch.leave?.();
    return Number.isInteger(leader) ? leader : checked(labels, told);
  };
}

/** As `watched`. This is called at every step, and with a call of its own the user's function can be inlined. */
function guardStateBits(algorithm: Algorithm, watch: Watch): Algorithm['stateBits'] {
  const checked = watched(
    `stateBits of ${algorithm.name}`,
    (state, b: number) => algorithm.stateBits?.(state, b) as number,
    watch,
    NUMBER,
  );
  return (state, b) => {
    let bits;
    watch.enter?.();
    try {
      bits = algorithm.stateBits?.(state, b);
    } catch {
      // The second call meets the same fault, and words it.
    }
    watch.leave?.();
    return typeof bits === 'number' && bits >= 0 ? bits : checked(state, b);
  };
}

/**
 * The same algorithm, adapted and held to its contract, at some cost in speed. Guarding it twice changes nothing. A large
 * state is checked less often, so that a step pays for checking no more than `valuesPerStep` of its values.
 */
export function guardAlgorithm(algorithm: Algorithm, watch: Watch = {}, valuesPerStep = 64): Algorithm {
  if (guarded.has(stepsOf(algorithm))) return algorithm;
  const { name, about, params, leastParams } = algorithm;
  const adapter = watch.onNotPlain ? undefined : new Adapter(algorithm, watch);
  const { start, receive, timeout, neighbourCrashed } = adapter
    ? new GuardedSteps(adapter.steps(), watch, 0)
    : new GuardedSteps(algorithm, watch, valuesPerStep);
  guarded.add(receive);
  const held: Algorithm = {
    ...{ name, about, params, leastParams, start, receive, timeout: algorithm.timeout && timeout },
    neighbourCrashed: algorithm.neighbourCrashed && neighbourCrashed,
    ...assumptionsOf(algorithm),
    ...goalOf(algorithm),
    ...guardClaims(algorithm, watch),
    stateBits: algorithm.stateBits && guardStateBits(algorithm, watch),
    messageBits:
      algorithm.messageBits && watched(`messageBits of ${name}`, algorithm.messageBits.bind(algorithm), watch, NUMBER),
    droppedOut: algorithm.droppedOut && watched(`droppedOut of ${name}`, algorithm.droppedOut.bind(algorithm), watch),
  };
  return adapter?.decoding(held) ?? held;
}
