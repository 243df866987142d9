import type { Scheduler, Turn } from '@ringleader/core';

export const oneToken: Scheduler = {
  name: 'one-token',
  summary: 'the link last sent on goes first, so one token runs as far as it can',
  create() {
    const turns: Turn[] = [];
    return { add: (turn) => turns.push(turn), take: () => turns.pop() as Turn };
  },
};
