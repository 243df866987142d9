import { NoRule, type Io, type Label, type Self } from '@ringleader/core';
import { isLyndon } from '@ringleader/ring';
import { sizeOfRing } from './candidates.js';

export interface State {
  readonly k: number;
  /**
   * The labels seen so far, read against the direction of messages. The first is this process's own. It is empty once
   * a smaller label has beaten the process, since a Lyndon word begins with its least.
   */
  word: Label[];
}

export type Message =
  | { readonly kind: 'label'; readonly label: Label }
  /** `left` processes have yet to hear of it. */
  | { readonly kind: 'finish'; readonly label: Label; readonly left: number };

export const isBeaten = ({ word }: State): boolean => word.length === 0;

export function start({ label, k }: Self<'k'>, io: Io<Message>): State {
  io.send({ kind: 'label', label });
  return { k, word: [label] };
}

export function receive(process: State, message: Message, io: Io<Message>): void {
  switch (message.kind) {
    case 'label': {
      const n = hear(process, message.label);
      if (n === undefined) io.send(message);
      else {
        io.elect();
        finish(message.label, n - 1, io);
      }
      return;
    }
    case 'finish':
      io.learn(message.label);
      finish(message.label, message.left - 1, io);
      return;
    default:
      throw new NoRule(isBeaten(process) ? 'beaten' : 'competing', message);
  }
}

/** Returns the size of the ring if this label shows that the process is the leader. */
function hear(process: State, label: Label): number | undefined {
  const { word, k } = process;
  if (isBeaten(process)) return undefined;
  if (label < word[0]) process.word = [];
  else word.push(label);
  const n = label === word[0] ? sizeOfRing(word, k) : undefined;
  return n !== undefined && isLyndon(word, n) ? n : undefined;
}

function finish(label: Label, left: number, io: Io<Message>): void {
  if (left > 0) io.send({ kind: 'finish', label, left });
  io.halt();
}
