import type { Instance } from './instance.js';
import type { Disturbance } from './moves.js';
import { whyNoCrash } from './survivors.js';

/** What the adversary has done so far. It is the part of a configuration that belongs to no node. */
export interface Damage {
  readonly faults: number;
  /** In increasing order. */
  readonly dead: readonly number[];
}

type Blow = Pick<Disturbance, 'kind' | 'process'>;

export const NO_DAMAGE: Damage = { faults: 0, dead: [] };

/** Whether the adversary has anything left to spend. */
export function mayBeDisturbed(instance: Instance, { faults, dead }: Damage): boolean {
  return faults < instance.faults || dead.length < instance.crashes;
}

/** Whether the adversary may cause a disturbance now. The ring is `silent` if no process has a step. */
export function isAllowed(
  instance: Instance,
  { faults, dead }: Damage,
  { kind, process }: Blow,
  silent: boolean,
): boolean {
  if (kind === 'fault') return faults < instance.faults;
  const isDue = dead.length < instance.crashes && (silent || instance.setup.crashesWhen !== 'silent');
  return isDue && whyNoCrash(instance, dead, process) === undefined;
}

export function damageAfter({ faults, dead }: Damage, { kind, process }: Blow): Damage {
  return kind === 'fault' ? { faults: faults + 1, dead } : { faults, dead: [...dead, process].sort((a, b) => a - b) };
}

/** Bounds on costs are promised only for executions that nothing disturbs. */
export const isUndamaged = ({ faults, dead }: Damage): boolean => faults === 0 && dead.length === 0;

/** The same instance with an adversary that chooses only the order of the steps. */
export function undisturbed(instance: Instance): Instance {
  const setup = { ...instance.setup, channel: undefined, crashes: instance.setup.crashes && 0, crash: undefined };
  return { ...instance, setup, faults: 0, crashes: 0 };
}
