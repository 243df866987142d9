import { actOn, type Move } from '@ringleader/model';
import type { Edge, Steps } from './actions.js';
import { Integers } from './integers.js';
import type { Nodes } from './nodes.js';
import { EMPTY } from './queues.js';
import { NO_ENVELOPE } from './step-table.js';

/** What the forced steps of an edge add to. */
export type Totals = { -readonly [Part in 'messages' | 'bits' | 'time' | 'visible']: Edge[Part] };

const [UNKNOWN, NOT_FORCED] = [0, -1];
/** The places in a run's record. */
const [NEXT, SENT_0, SENT_1, MESSAGES, BITS, TIME, VISIBLE] = [0, 1, 2, 3, 4, 5, 6];

/**
 * A step is forced if it may go alone and has one outcome, so that there is nothing to choose. All that a node is forced
 * to take in a row are one **run**. A passive process with ten messages waiting passes them on in one run, and the nine
 * nodes in between are never numbered.
 */
export class ForcedRuns {
  /** By node, 1 + where its record begins. */
  private readonly places = new Integers();
  private readonly records = new Integers();
  /** An algorithm's `stateBits` need not be whole, so a record holds its place in this list. */
  private readonly bits: number[] = [];

  constructor(
    private readonly nodes: Nodes,
    private readonly mayGoAlone: (steps: Steps, now: number) => boolean,
  ) {}

  get bytes(): number {
    return this.places.bytes + this.records.bytes;
  }

  has(node: number): boolean {
    const place = this.places.at(node);
    return (place === UNKNOWN ? this.places.set(node, this.record(node)) : place) !== NOT_FORCED;
  }

  next(node: number): number {
    return this.part(node, NEXT);
  }

  sent(node: number, port: 0 | 1): number {
    return this.part(node, port === 0 ? SENT_0 : SENT_1);
  }

  addTo(totals: Totals, node: number): void {
    totals.messages += this.part(node, MESSAGES);
    totals.bits = Math.max(totals.bits, this.bits[this.part(node, BITS)]);
    totals.time = Math.max(totals.time, this.part(node, TIME));
    totals.visible ||= this.part(node, VISIBLE) === 1;
  }

  movesOf(node: number): Move[] {
    const moves: Move[] = [];
    this.record(node, moves);
    return moves;
  }

  private part(node: number, part: number): number {
    return this.records.at(this.places.at(node) - 1 + part);
  }

  private record(node: number, moves?: Move[]): number {
    const { nodes, records } = this;
    const { queues } = nodes;
    let steps = nodes.stepsOf(node);
    const { moment } = steps;
    const isForced = (): boolean => steps.actions.length === 1 && this.mayGoAlone(steps, moment);
    if (!isForced()) return NOT_FORCED;
    const inboxes = nodes.inboxesOf(node);
    let local: number;
    let [sent0, sent1, messages, bits, time, visible] = [EMPTY, EMPTY, 0, 0, 0, false];
    do {
      const [action] = steps.actions;
      moves?.push(action.move);
      actOn(inboxes, action.move);
      local = action.local;
      sent0 = queues.append(sent0, queues.list(action.sent0));
      sent1 = queues.append(sent1, queues.list(action.sent1));
      messages += action.messages;
      bits = Math.max(bits, action.bits);
      time = Math.max(time, action.time);
      visible ||= action.visible;
      if (nodes.forgetsInboxes(local)) break;
      steps = nodes.actions.stepsOf(local, inboxes[0].at() ?? NO_ENVELOPE, inboxes[1].at() ?? NO_ENVELOPE);
    } while (isForced());
    if (!this.bits.includes(bits)) this.bits.push(bits);
    const place = records.length + 1;
    const next = nodes.numberWith(local, inboxes);
    for (const part of [next, sent0, sent1, messages, this.bits.indexOf(bits), time, Number(visible)])
      records.push(part);
    return place;
  }
}
