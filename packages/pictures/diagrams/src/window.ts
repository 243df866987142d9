import { InputError } from '@ringleader/core';
import { counted, formatCount } from '@ringleader/text';

/** Both ends are included. A span of processes may wrap round, as 98 to 3 does on a ring of 100. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The most processes, and the most units of time, that a diagram can be asked to show. */
const MAX_SPAN = 1000;
/** Most of a window goes to the processes that send towards its focus, since what happens there comes from them. */
const UPSTREAM = 0.7;

/** Up to `whole` are shown in full. Of any more, `part` are. */
export interface Room {
  readonly whole: number;
  readonly part: number;
}

function checkLength(length: number, what: string): void {
  if (length > MAX_SPAN) throw new InputError(`a diagram shows at most ${formatCount(MAX_SPAN)} ${what}`);
}

export function checkProcess(process: number | undefined, n: number): void {
  if (process === undefined || (Number.isInteger(process) && process >= 0 && process < n)) return;
  throw new InputError(`there is no process ${process}: they go from 0 to ${n - 1}`);
}

export function checkStep(upTo: number | undefined, steps: number): void {
  if (upTo === undefined || (Number.isInteger(upTo) && upTo >= 0 && upTo <= steps)) return;
  throw new InputError(`there is no step ${upTo}: the run has ${counted(steps, 'step')}`);
}

/** The first of a window of processes round `focus`. */
export function firstAround(n: number, focus: number, { part }: Room): number {
  return (focus + part * n - Math.floor(UPSTREAM * part)) % n;
}

/** Turns whole pages on from the one that begins at `first`, until one holds a process that is moving. */
export function firstWithMoves(n: number, first: number, moving: Iterable<number>, { part }: Room): number {
  let nearest = Infinity;
  for (const process of moving) nearest = Math.min(nearest, (process - first + n) % n);
  return nearest === Infinity ? first : (first + part * Math.floor(nearest / part)) % n;
}

/** The processes to show, in the direction of messages. They begin at `start` if there is no room for all. */
export function chooseProcesses(n: number, start: number, room: Room, asked?: Span): number[] {
  let [first, length] = [0, n];
  if (asked) {
    for (const process of [asked.from, asked.to]) checkProcess(process, n);
    [first, length] = [asked.from, ((asked.to - asked.from + n) % n) + 1];
    checkLength(length, 'processes');
  } else if (n > room.whole) [first, length] = [start, room.part];
  return Array.from({ length }, (_, row) => (first + row) % n);
}

/** Windows start at multiples of a stride, so that a player turns pages and does not slide at each step. */
export function pageAround(focus: number, { part }: Room): number {
  const stride = Math.ceil(part / 2);
  return (Math.ceil((focus + 1) / stride) - 2) * stride;
}

/** The part of the axis to show. It begins as near to `start` as it can if there is no room for all. */
export function chooseColumns(last: number, start: number, room: Room, asked?: Span): Span {
  if (asked) {
    if (!(asked.from >= 0 && asked.from <= asked.to)) {
      throw new InputError(`the window ${asked.from}-${asked.to} must start at 0 or later, and end no sooner`);
    }
    if (asked.from > last) throw new InputError(`the window starts at ${asked.from}, but the run ends at ${last}`);
    const to = Math.min(asked.to, last);
    checkLength(to - asked.from, 'units of time');
    return { from: asked.from, to };
  }
  if (last <= room.whole) return { from: 0, to: last };
  const from = Math.max(0, Math.min(last - room.part, start));
  return { from, to: from + room.part };
}
