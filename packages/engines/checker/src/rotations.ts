// Rings that differ by a rotation run alike, so a check runs one of them. An algorithm's claims may still depend on
// where the ring begins, so they are given each rotation of their arguments.
import type { Label, Setting } from '@ringleader/core';
import type { Invariants, Witness } from '@ringleader/explorer';
import { brokenInvariants, instantiate, type Instance, type Setup } from '@ringleader/model';

function rotated<Item>(items: readonly Item[], by: number, result = items.slice()): Item[] {
  for (let i = 0; i < items.length; i++) result[i] = items[i + by < items.length ? i + by : i + by - items.length];
  return result;
}

const renumbered = (processes: readonly number[], by: number, n: number): number[] =>
  processes.map((process) => (process + n - by) % n).sort((a, b) => a - b);

/** The same instance, numbered from its process `by`. */
export function rotate(instance: Instance, by: number): Instance {
  const { setup, size } = instance;
  const { ring, flipped, initiators } = setup;
  return instantiate({
    ...setup,
    ring: { ...ring, ranks: rotated(ring.ranks, by) },
    flipped: flipped && renumbered(flipped, by, size.n),
    initiators: initiators && renumbered(initiators, by, size.n),
  });
}

/** What the algorithm claims of one rotation. */
export interface RotationClaims {
  readonly by: number;
  readonly accepted: boolean;
  readonly mustElect: boolean;
  /** Numbered as in the ring before it was rotated, unless it is no process at all. */
  readonly expectedLeader: number | undefined;
}

export interface RingClaims {
  /** The first rotation that gives each answer. */
  readonly distinct: readonly RotationClaims[];
  /** The claims have looked at what was told, so they must be asked again in another setting. */
  readonly dependOnSetting: boolean;
}

/** Asks the claims of the first so many rotations. The instance lends its setting, and is on that ring if the outcome depends on it. */
export function askClaims(instance: Instance, labels: readonly Label[], rotations: number): RingClaims {
  const { algorithm, told, claimsApply, problem } = instance;
  const distinct: RotationClaims[] = [];
  let dependOnSetting = false;
  let by = 0;
  let room: Label[] | undefined;
  const watched = new Proxy(told, {
    get(_, name: keyof Setting) {
      dependOnSetting = true;
      return name === 'initiators' ? renumbered(told.initiators, by, told.n) : told[name];
    },
  });
  for (; by < rotations; by++) {
    // The guard gives each call a copy.
    const seen = by === 0 ? labels : rotated(labels, by, (room ??= labels.slice()));
    const accepted = algorithm.accepts?.(seen, watched) ?? true;
    // The instance was made without `accepts`, which may rule out the repetitions that make an election impossible.
    const asksAgain = accepted && !problem.mustElect && algorithm.accepts !== undefined;
    const mustElect = asksAgain ? rotate(instance, by).problem.mustElect : problem.mustElect;
    dependOnSetting ||= asksAgain;
    const place = accepted && claimsApply && mustElect ? algorithm.expectedLeader?.(seen, watched) : undefined;
    const expectedLeader = place !== undefined && place >= 0 && place < told.n ? (place + by) % told.n : place;
    let isKnown = false;
    for (const each of distinct)
      isKnown ||= each.accepted === accepted && each.mustElect === mustElect && each.expectedLeader === expectedLeader;
    // They will be asked of the survivors too, where rotations that agree here may not.
    if (!isKnown || instance.crashes > 0) distinct.push({ by, accepted, mustElect, expectedLeader });
  }
  return { distinct, dependOnSetting };
}

/** Tests an instance's invariants on the first so many rotations of a configuration. */
export class RotatedInvariants {
  /** The rotation that broke one. */
  private broken: number | undefined;
  private readonly rotations: readonly Instance[];

  constructor(instance: Instance, rotations: number) {
    this.rotations = Array.from({ length: rotations }, (_, by) => (by === 0 ? instance : rotate(instance, by)));
  }

  readonly test: Invariants = (processes) => {
    for (let by = 0; by < this.rotations.length; by++) {
      const { labels } = this.rotations[by];
      const broken = brokenInvariants(this.rotations[by], {
        labels,
        processes: by === 0 ? processes : rotated(processes, by),
      });
      if (broken.length === 0) continue;
      this.broken = by;
      return broken;
    }
    return [];
  };

  /** The same execution on the rotation that broke an invariant, if one did. */
  whereBroken(witness: Witness): [Setup, Witness] {
    const { broken: by = 0, rotations } = this;
    const moves = witness.moves.map((move) => ({
      ...move,
      process: renumbered([move.process], by, rotations.length)[0],
    }));
    return [rotations[by].setup, by === 0 ? witness : { ...witness, moves }];
  }
}
