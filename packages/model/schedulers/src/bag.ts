import type { Agenda, SchedulerContext, Turn } from '@ringleader/core';

/** Turns that come out in a random order. */
export class Bag implements Agenda {
  size = 0;
  private readonly turns: Turn[] = [];

  constructor(private readonly random: SchedulerContext['random']) {}

  add(turn: Turn): void {
    this.turns[this.size++] = turn;
  }

  take(): Turn {
    const chosen = this.random(this.size--);
    const turn = this.turns[chosen];
    this.turns[chosen] = this.turns[this.size];
    return turn;
  }
}

/** A random order, except that the turns which `isDelayed` picks wait until there is nothing else. */
export function delaying(
  random: SchedulerContext['random'],
  isDelayed: (process: number, starts: boolean) => boolean,
): Agenda {
  const prompt = new Bag(random);
  const delayed = new Bag(random);
  return {
    add: (turn, process, starts) => (isDelayed(process, starts) ? delayed : prompt).add(turn),
    take: () => (prompt.size > 0 ? prompt : delayed).take(),
  };
}
