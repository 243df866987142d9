import type { Agenda, Scheduler } from '@ringleader/core';
import { watched, type Watch } from './watch.js';

const AGENDA = {
  accepts(result: unknown): boolean {
    const agenda = result as Partial<Agenda> | undefined;
    return typeof agenda?.add === 'function' && typeof agenda.take === 'function';
  },
  description: 'an object with the functions "add" and "take"',
};

export function guardScheduler(scheduler: Scheduler, watch: Watch = {}): Scheduler {
  const owner = `the scheduler ${scheduler.name}`;
  const create = watched(`create of ${owner}`, scheduler.create.bind(scheduler), watch, AGENDA);
  return {
    name: scheduler.name,
    create(context) {
      const agenda = create(context);
      return {
        add: watched(`add of ${owner}`, agenda.add.bind(agenda), watch),
        take: watched(`take of ${owner}`, agenda.take.bind(agenda), watch, {
          accepts: (turn) => Number.isInteger(turn),
          description: 'one of the turns that it was given',
        }),
      };
    },
  };
}
