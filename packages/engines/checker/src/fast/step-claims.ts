import { PairMap, type Local } from '@ringleader/explorer';
import { brokenAfterStep, hasStopped, restore, type Instance } from '@ringleader/model';
import { MOST_PROCESSES } from './synchronous-run.js';

/** A time and a multiplicity as one number. */
export const factsAsOne = (time: number, multiplicity: number): number => time * MOST_PROCESSES + multiplicity - 1;

/** Whether the invariants of each process hold of a local that a step has just made. */
export function holdsAfterStep(instance: Instance, after: Local, time: number, multiplicity: number): boolean {
  const process = { ...after, state: after.state && restore(after.state) };
  return brokenAfterStep(instance, process, { time, multiplicity }).length === 0;
}

/** For each process, how many have its label. */
export const multiplicitiesIn = (ranks: readonly number[]): number[] =>
  ranks.map((rank) => ranks.reduce((copies, other) => copies + Number(other === rank), 0));

/** Remembers where the invariants of each process have held, under one setting. */
export class StepClaims {
  private readonly passed = new PairMap();

  /** `locals` may grow. */
  constructor(private readonly locals: readonly Local[]) {}

  /** A process that had stopped has taken no step. */
  hold(instance: Instance, before: number | undefined, after: number, time: number, multiplicity: number): boolean {
    const facts = factsAsOne(time, multiplicity);
    if (this.passed.get(after, facts) >= 0 || (before !== undefined && hasStopped(this.locals[before]))) return true;
    if (!holdsAfterStep(instance, this.locals[after], time, multiplicity)) return false;
    this.passed.add(after, facts, 1);
    return true;
  }
}
