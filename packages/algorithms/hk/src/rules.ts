import { NoRule, type Io, type Label, type Port, type Self } from '@ringleader/core';
import { compareWords, isLyndon, leastLabel, shortestPeriod } from '@ringleader/ring';

export interface State {
  readonly k: number;
  /** This process's own label, and then its predecessor's view. So whatever a dead process left in it is flushed out. */
  view: readonly Label[];
}

export interface Message {
  readonly view: readonly Label[];
}

export function start({ label, k }: Self<'k'>, io: Io<Message>): State {
  io.send({ view: [label] });
  return { k, view: [label] };
}

/** The new successor has yet to hear this view. */
export function neighbourCrashed({ view }: State, _dead: Label, io: Io<Message>, port: Port): void {
  if (port === 0) io.send({ view });
}

export function receive(process: State, message: Message, io: Io<Message>): void {
  if (!('view' in message)) throw new NoRule('running', message);
  const [label] = process.view;
  const word = [label, ...message.view];
  const enough = lengthWithCopies(word, 2 * process.k + 1);
  const view = word.slice(0, enough);
  if (compareWords(view, process.view) === 0) return;
  process.view = view;
  io.send({ view });
  if (enough === undefined) return;
  // It covers the ring at least twice, so its shortest period is the ring read from here.
  const ring = view.slice(0, shortestPeriod(view));
  if (isLyndon(ring)) io.elect();
  else {
    io.resign();
    io.learn(leastLabel(ring));
  }
}

/** The length of the shortest beginning in which some label occurs so often, if there is one. */
function lengthWithCopies(word: readonly Label[], wanted: number): number | undefined {
  const copies = new Map<Label, number>();
  for (const [place, label] of word.entries()) {
    const count = (copies.get(label) ?? 0) + 1;
    if (count === wanted) return place + 1;
    copies.set(label, count);
  }
  return undefined;
}
