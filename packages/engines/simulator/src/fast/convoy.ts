// The fast path for the commonest run: one way, reliable, deterministic and unobserved.
//
// Every schedule of such a run gives each process the same steps, so they can be taken in whichever order is quickest.
// Here all the messages go round together, and each process reads the whole convoy before the next one sees any of it.
// One state then stays in the processor's cache for thousands of steps, and a forwarded message is not even moved.
//
// Chang–Roberts on 1,3,2 goes like this. The front of the convoy is on the right, and c3₁ is a claim with label 3 that
// descends from the start of process 1, its origin.
//
//   hop  process      arrives    does                                      leaves    time of each
//    0   0, label 1              starts                                        c1₀       1
//    1   1, label 3       c1₀    starts; discards c1                           c3₁       1
//    2   2, label 2       c3₁    starts, which goes in front; forwards c3  c3₁ c2₂     2 1
//    3   0, label 1   c3₁ c2₂    forwards both                             c3₁ c2₂     3 2
//    4   1, label 3   c3₁ c2₂    discards c2; wins on c3                       fin₁      4
//
// A message's time, its round in the synchronous run, is the hops made so far less its origin. So messages of one
// origin are those that would cross a link in one round, and the longest chain is at the back.
import { Stepper, type Algorithm } from '@ringleader/core';
import {
  createProcess,
  endStep,
  failStep,
  fingerprintOf,
  hasStopped,
  selvesOf,
  takeStep,
  type Instance,
  type Process,
} from '@ringleader/model';
import { Tally, type Runner } from '../runner.js';

const START = { kind: 'start' } as const;
const DELIVERY = { kind: 'deliver', port: 1 } as const;
/** A tag is a message's origin, shifted by this much, and its marks. */
const MARK_BITS = 2;
const MARKS = (1 << MARK_BITS) - 1;

type Weigher = (state: unknown, b: number) => number;
const weighers = new WeakMap<Algorithm, { readonly stateBits: unknown; readonly weigh: Weigher }>();

/** An algorithm's `stateBits` as a plain function. It is the same one in every run, so that the hot loop inlines it. */
function weigherOf(algorithm: Algorithm): Weigher {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is bound below
  const { stateBits } = algorithm;
  const known = weighers.get(algorithm);
  if (known && known.stateBits === stateBits) return known.weigh;
  const weigh = stateBits?.bind(algorithm) ?? ((): number => 0);
  weighers.set(algorithm, { stateBits, weigh });
  return weigh;
}

export class Convoy implements Runner {
  readonly processes: readonly Process[];
  readonly tally = new Tally();
  inTransit = 0;
  private readonly algorithm: Algorithm;
  private readonly weigh: Weigher;
  private readonly b: number;
  private readonly stepper: Stepper;
  /** From the back of the convoy to its front. A message that is discarded leaves a gap, which is undefined. */
  private messages: unknown[] = [undefined];
  private tags = [0];
  /** There are only gaps before this place. */
  private back = 0;
  /** By place, what a step of this hop sent if that was more than the one message which fits there. */
  private bursts: Map<number, unknown[]> | undefined = undefined;
  /** The processes passed since process 0, and the one that comes next. */
  private hops = 0;
  private receiver = 0;
  private bitsInTransit = 0;
  /** How many processes forwarded the whole convoy in the last call of the hot loop. */
  private passed = 0;
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its object
  private readonly hotLoop = this.forward;
  /** No process has a mark or has stopped, so a forwarded message stays just as it is. */
  private unmarked = true;
  /** The messages that each process has had, counted only for `onUnevenStep`. */
  private readonly received: Float64Array | undefined;

  /** `onUnevenStep` hears of each step that sends no message or several. A process's start is its step 0. */
  constructor(
    instance: Instance,
    private readonly onUnevenStep?: (process: number, step: number, sent: number) => void,
  ) {
    this.algorithm = instance.algorithm;
    this.weigh = weigherOf(instance.algorithm);
    this.b = instance.size.b;
    this.processes = selvesOf(instance).map(createProcess);
    this.stepper = new Stepper(instance.algorithm);
    this.received = onUnevenStep && new Float64Array(instance.size.n);
  }

  get finished(): boolean {
    return this.inTransit === 0 && this.hops >= this.processes.length;
  }

  advance(steps: number, room: number): void {
    const { tally } = this;
    for (const until = tally.steps + steps; tally.steps < until && !this.finished && this.inTransit <= room;) {
      const mayPass =
        this.hops < this.processes.length || this.received ? 0 : ((until - tally.steps) / this.inTransit) | 0;
      this.passThrough(mayPass, room);
      if (this.bursts || this.messages.length - this.back > 1.25 * this.inTransit + 8) this.closeUp();
      this.moveOn(1);
    }
  }

  fingerprint(): string {
    const views = this.processes.map(fingerprintOf);
    return JSON.stringify([views, this.receiver, this.messages.filter((message) => message !== undefined)]);
  }

  /** Takes the convoy through one process, after up to `mayPass` that only forward it. */
  private passThrough(mayPass: number, room: number): void {
    const { messages, tags, back, stepper, tally, processes, received } = this;
    let at = messages.length - 1;
    tally.steps += this.inTransit;
    if (this.hops < processes.length) {
      tally.steps++;
      takeStep(processes[this.receiver], stepper, START);
      messages.push(undefined);
      tags.push(this.receiver << MARK_BITS);
      this.fill(at + 1);
    }
    for (; at >= back && this.inTransit <= room; at--, mayPass = 0) {
      if (messages[at] === undefined) continue;
      const from = at;
      if (this.unmarked) at = this.readWhileForwarding(from, mayPass);
      else {
        const process = processes[this.receiver];
        if (hasStopped(process)) tally.unread++;
        takeStep(process, stepper, DELIVERY, { message: messages[at], marks: tags[at] & MARKS, time: 0 });
      }
      if (received) received[this.receiver] += this.countMessages(Math.max(at, back), from);
      if (at < back) break;
      this.inTransit--;
      this.bitsInTransit -= this.bitsOf(messages[at]);
      this.fill(at);
    }
  }

  /** Returns the place of the first message on which a process did anything but forward it. Its step has been taken. */
  private readWhileForwarding(from: number, mayPass: number): number {
    // By way of `call` it is compiled on its own, with all the room for inlining left to the algorithm's rules.
    const at = this.hotLoop.call(this, from, mayPass);
    this.tally.steps += this.passed * this.inTransit;
    if (this.passed > 0) this.moveOn(this.passed);
    if (at >= this.back) endStep(this.processes[this.receiver], this.stepper);
    return at;
  }

  private forward(from: number, mayPass: number): number {
    const { processes, stepper, tally, messages, back, weigh, b } = this;
    let mostBits = tally.stateBits;
    for (let index = this.receiver, passed = 0; ; index = index + 1 === processes.length ? 0 : index + 1, passed++) {
      const { state } = processes[index];
      this.passed = passed;
      for (let at = from; at >= back; at--) {
        const message = messages[at];
        if (message === undefined) continue;
        try {
          stepper.receive(state, message, 1);
        } catch (thrown) {
          failStep(processes[index], stepper, thrown);
          return at;
        }
        if (!stepper.onlyForwarded(message)) return at;
        const bits = weigh(state, b);
        if (bits > mostBits) tally.stateBits = mostBits = bits;
      }
      if (passed === mayPass) return back - 1;
    }
  }

  /** Puts what the last step sent at a place, and takes account of the step. */
  private fill(at: number): void {
    const { stepper, tally, receiver: index } = this;
    const { sent } = stepper;
    const process = this.processes[index];
    this.messages[at] = sent === 1 ? (stepper.messageAt(0) ?? null) : undefined;
    this.tags[at] = (this.tags[at] & ~MARKS) | process.marks;
    if (sent > 1)
      (this.bursts ??= new Map()).set(
        at,
        stepper
          .effects()
          .sent.map(({ message }) => message ?? null)
          .reverse(),
      );
    for (let i = 0; i < sent; i++) this.bitsInTransit += this.bitsOf(stepper.messageAt(i));
    this.inTransit += sent;
    if (sent !== 1) this.onUnevenStep?.(index, this.received?.[index] ?? 0, sent);
    if (process.marks !== 0 || hasStopped(process)) this.unmarked = false;
    if (process.crash !== undefined) return;
    tally.stateBits = Math.max(tally.stateBits, this.weigh(process.state, this.b));
  }

  private countMessages(first: number, last: number): number {
    let count = 0;
    for (let at = first; at <= last; at++) if (this.messages[at] !== undefined) count++;
    return count;
  }

  private bitsOf(message: unknown): number {
    return this.algorithm.messageBits?.(message, this.b) ?? 0;
  }

  /** Drops the gaps and makes room for the bursts, which alone can lengthen a queue. */
  private closeUp(): void {
    const { messages, tags, bursts, back, tally } = this;
    [this.messages, this.tags, this.back, this.bursts] = [[undefined], [-1], 0, undefined];
    let queue = 0;
    const keep = (message: unknown, tag: number): void => {
      queue = tag >> MARK_BITS === this.tags[this.tags.length - 1] >> MARK_BITS ? queue + 1 : 1;
      if (queue > tally.longestQueue) tally.longestQueue = queue;
      this.messages.push(message);
      this.tags.push(tag);
    };
    for (let at = back; at < messages.length; at++) {
      if (messages[at] !== undefined) keep(messages[at], tags[at]);
      else for (const message of bursts?.get(at) ?? []) keep(message, tags[at]);
    }
  }

  /** Counts the convoy as it leaves so many processes. */
  private moveOn(hops: number): void {
    const { tally, messages, tags } = this;
    this.hops += hops;
    this.receiver += hops;
    if (this.receiver >= this.processes.length) this.receiver %= this.processes.length;
    if (this.inTransit === 0) return;
    while (messages[this.back] === undefined) this.back++;
    while (messages[messages.length - 1] === undefined) {
      messages.pop();
      tags.pop();
    }
    tally.messages += hops * this.inTransit;
    tally.bitsSent += hops * this.bitsInTransit;
    tally.longestQueue ||= 1;
    tally.time = Math.max(tally.time, this.hops - (tags[this.back] >> MARK_BITS));
  }
}
