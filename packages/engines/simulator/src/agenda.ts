import { InputError, type Agenda, type Scheduler } from '@ringleader/core';
import type { Instance } from '@ringleader/model';
import { createRandom, deriveSeed } from '@ringleader/ring';
import { synchronous } from '@ringleader/schedulers';

export function schedulerOf({ setup }: Instance): Scheduler {
  return setup.scheduler ?? synchronous;
}

/** A delivery's turn is its link, and a start's is 2n + its process. */
export function createAgenda(instance: Instance): Agenda {
  const scheduler = schedulerOf(instance);
  if (instance.assumptions.synchronous && scheduler !== synchronous) {
    throw new InputError(`${instance.algorithm.name} counts rounds, so it runs only under the synchronous scheduler`);
  }
  return scheduler.create({ n: instance.size.n, random: createRandom(deriveSeed(instance.seed, 'schedule')) });
}

export function strayTurn(instance: Instance, turn: unknown): InputError {
  const { name } = schedulerOf(instance);
  return new InputError(`the scheduler ${name} returned ${String(turn)} from take(), which is not a turn it holds`);
}
