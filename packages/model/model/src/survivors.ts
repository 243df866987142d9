// After a crash the survivors are a ring of their own. They keep their numbers, and all that they were told.
import type { Label, Setting } from '@ringleader/core';
import { classify, inClass, showRing, subRing, whyOutside, type Classification, type Ring } from '@ringleader/ring';
import { labelElected } from './claims/elected-label.js';
import type { Instance } from './instance.js';
import { isLeaderDue } from './outcome-due.js';

/** The survivors, renumbered from 0 as `accepts` and `expectedLeader` are given them. */
interface Survivors {
  /** The number that each has on the whole ring. */
  readonly processes: readonly number[];
  readonly ring: Ring;
  readonly classes: Classification;
  readonly labels: readonly Label[];
  readonly told: Setting;
  readonly flipped: readonly number[];
}

function survivorsOf({ setup, labels, told, flipped }: Instance, dead: readonly number[]): Survivors {
  const processes = labels.flatMap((_, process) => (dead.includes(process) ? [] : process));
  const renumbered = (some: readonly number[]): number[] =>
    some
      .filter((process) => !dead.includes(process))
      .map((process) => process - dead.filter((each) => each < process).length);
  const ranks = processes.map((process) => setup.ring.ranks[process]);
  const ring = subRing(setup.ring, ranks);
  return {
    processes,
    ring,
    classes: classify(ring),
    labels: processes.map((process) => labels[process]),
    told: { ...told, initiators: renumbered(told.initiators) },
    flipped: renumbered(flipped),
  };
}

/** Why the crash of that process is not a move, or undefined if it is one. */
export function whyNoCrash(instance: Instance, dead: readonly number[], victim: number): string | undefined {
  const { algorithm, assumptions, setup, size } = instance;
  if (dead.includes(victim)) return 'it has crashed already';
  if (dead.length + 1 >= size.n) return 'somebody must survive';
  const isNarrowed = algorithm.accepts !== undefined && setup.assume?.rings === undefined;
  if (instance.classes.multiplicity === 1 && !isNarrowed) return undefined;
  const { ring, classes, labels, told } = survivorsOf(instance, [...dead, victim]);
  const outside = whyOutside(ring, classes, assumptions.rings);
  if (outside !== undefined) return `the survivors would be outside the class of ${algorithm.name}, since ${outside}`;
  if (!isNarrowed || algorithm.accepts?.(labels, told)) return undefined;
  return `${algorithm.name} does not accept the survivors, ${showRing(ring)}`;
}

/** Whether any crash is a move on this ring, and whether any is left out for the ring that it would leave. */
export function surveyCrashes(instance: Instance): { possible: boolean; leftOut: boolean } {
  const found = { possible: false, leftOut: false };
  const seen = new Set<string>();
  function visit(dead: readonly number[]): void {
    if (dead.length >= Math.min(instance.crashes, instance.size.n - 1) || seen.has(dead.join())) return;
    seen.add(dead.join());
    for (let victim = 0; victim < instance.size.n && !(found.possible && found.leftOut); victim++) {
      if (dead.includes(victim)) continue;
      const isMove = whyNoCrash(instance, dead, victim) === undefined;
      found[isMove ? 'possible' : 'leftOut'] = true;
      if (isMove && (instance.classes.multiplicity > 1 || instance.algorithm.accepts))
        visit([...dead, victim].sort((a, b) => a - b));
    }
  }
  visit([]);
  return found;
}

const judged = new WeakMap<Instance, Map<string, Instance>>();

/** The instance with what is due of the survivors in place of what was due of the whole ring. */
export function afterCrashes(instance: Instance, dead: readonly number[]): Instance {
  const known = judged.get(instance) ?? new Map<string, Instance>();
  const after = known.get(dead.join()) ?? workOutClaims(instance, survivorsOf(instance, dead));
  judged.set(instance, known.set(dead.join(), after));
  return after;
}

function workOutClaims(instance: Instance, survivors: Survivors): Instance {
  const { algorithm, assumptions, setup, problem } = instance;
  const { processes, ring, classes, labels, told } = survivors;
  const claimsApply =
    instance.claimsApply && inClass(classes, algorithm.rings) && (algorithm.accepts?.(labels, told) ?? true);
  const mustElect = isLeaderDue({ ...survivors, assumptions, setup: { ...setup, ring } });
  const place = claimsApply && mustElect ? algorithm.expectedLeader?.(labels, told) : undefined;
  return {
    ...instance,
    claimsApply,
    problem: { ...problem, mustElect },
    // A place that is no survivor's stays one that is no process's.
    expectedLeader: place === undefined ? undefined : place in processes ? processes[place] : -1,
    expectedLabel: labelElected(algorithm.elects, labels, ring.ranks),
  };
}
