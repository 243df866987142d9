import type { Instance } from './instance.js';
import type { Disturbance } from './moves.js';

/** What the adversary has done so far. It is the part of a configuration that belongs to no node. */
export interface Damage {
  readonly faults: number;
}

export const NO_DAMAGE: Damage = { faults: 0 };

/** Whether the adversary has anything left to spend. */
export const mayBeDisturbed = (instance: Instance, damage: Damage): boolean => damage.faults < instance.faults;

/** The damage after a disturbance, unless the adversary may not cause it now. */
export function damageAfter(instance: Instance, damage: Damage, move: Disturbance): Damage | undefined {
  return move.kind === 'fault' && damage.faults < instance.faults ? { faults: damage.faults + 1 } : undefined;
}

/** Bounds on costs are promised only for executions that nothing disturbs. */
export const isUndamaged = ({ faults }: Damage): boolean => faults === 0;

/** The same instance with an adversary that chooses only the order of the steps. */
export const undisturbed = (instance: Instance): Instance => ({ ...instance, faults: 0 });
