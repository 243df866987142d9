import type { Scheduler, Turn } from '@ringleader/core';

/** Taking turns in the order in which they arose is what makes rounds. */
export const synchronous: Scheduler = {
  name: 'synchronous',
  summary: 'all start at once, and every message takes one unit of time',
  create() {
    let round: Turn[] = [];
    let nextRound: Turn[] = [];
    let taken = 0;
    return {
      add: (turn) => nextRound.push(turn),
      take() {
        if (taken === round.length) [round, nextRound, taken] = [nextRound, [], 0];
        return round[taken++];
      },
    };
  },
};
