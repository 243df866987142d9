import { NoVerdict } from '@ringleader/core';
import { defaultMessageBudget } from '@ringleader/metrics';
import { describeThrown } from '@ringleader/model';
import { Confirmation } from './confirmation.js';
import type { AlgorithmMessage, Member, NodeStatus, Payload } from './frames.js';
import { createNonce } from './handshake.js';
import { checkElection, DEFAULT_MAX_QUEUE_BYTES, nameOf, type LinkedNodeOptions } from './options.js';
import { ElectionFailed, judgeElection, withCause, type Outcome, type Traffic } from './outcome.js';
import { Participant } from './participant.js';
import { Session, type Side } from './session.js';
import { instanceOf, termsOf, whyTermsAreFalse } from './terms.js';
import { DEFAULT_TIMEOUT, timingOf } from './timing.js';

type NodeResult = { readonly outcome: Outcome } | { readonly error: unknown };

/** Joins the algorithm's process and the confirming laps to two sessions, and decides when the node is done. */
class LiveNode {
  private readonly name: string;
  private readonly sessions: Readonly<Record<Side, Session>>;
  private readonly participant: Participant;
  private readonly confirmation: Confirmation;
  /** On a two-way ring, the coordinator's first messages can come before this node has been told to start. */
  private early: [Side, AlgorithmMessage][] | undefined = [];
  /** Why the terms are false, if they are and the algorithm runs anyway. */
  private cause: string | undefined;
  private budget = 0;
  private result: NodeResult | undefined;

  constructor(private readonly options: LinkedNodeOptions) {
    const { timeout = DEFAULT_TIMEOUT, maxQueueBytes = DEFAULT_MAX_QUEUE_BYTES } = options;
    this.name = nameOf(options);
    const self = { node: createNonce(), name: this.name, terms: termsOf(options) };
    const sessionWith = (side: Side): Session =>
      new Session({
        side,
        link: options[side],
        self,
        timing: timingOf(timeout),
        maxQueueBytes,
        deliver: (payload) => this.receive(side, payload),
        fail: (error) => this.fail(error),
        notice: options.onNotice,
      });
    this.sessions = { next: sessionWith('next'), previous: sessionWith('previous') };
    this.participant = new Participant(options, self, (side, message) => this.sessions[side].send(message));
    this.confirmation = new Confirmation({
      self,
      participant: this.participant,
      whyFalse: (members) => whyTermsAreFalse(members, options),
      checked: (members, cause) => this.start(members, cause),
      force: options.force ?? false,
      budget: () => this.budget,
      sendOn: (lap) => this.sessions.next.send(lap),
      conclude: (statuses) => this.conclude(statuses),
    });
  }

  async run(): Promise<Outcome> {
    const { signal } = this.options;
    const sessions = Object.values(this.sessions);
    const abort = (): void => {
      if (signal?.reason instanceof NoVerdict) this.fail(signal.reason);
      else this.end({ error: signal?.reason }, `${this.name} was stopped, so its links failed`);
    };
    signal?.addEventListener('abort', abort);
    try {
      this.confirmation.start();
      for (const session of sessions) session.open();
    } catch (error) {
      this.fail(error);
      for (const session of sessions) session.close();
    }
    await Promise.all(sessions.map((session) => session.ended));
    signal?.removeEventListener('abort', abort);
    const result = this.result ?? { error: new NoVerdict(`both neighbours of ${this.name} left with no result`) };
    if ('error' in result) throw result.error;
    return result.outcome;
  }

  private receive(side: Side, payload: Payload): void {
    if (this.result) return;
    if (payload.kind === 'message') {
      if (this.early) this.early.push([side, payload]);
      else this.participant.receive(side, payload);
    } else if (payload.kind !== 'goodbye') this.confirmation.receive(payload);
    else if (payload.failure !== undefined) this.end({ error: new NoVerdict(payload.failure) }, payload.failure);
    // The next node may have its result first, but the previous one sends the verdict before its goodbye.
    else if (side === 'previous') this.fail(new NoVerdict(`the node before ${this.name} left with no result`));
  }

  private get traffic(): Traffic {
    return { messages: this.participant.sent, controlMessages: this.confirmation.sent };
  }

  /** On false terms an algorithm may do anything, such as never end, so it is not started unless forced. */
  private start(members: readonly Member[], cause: string | undefined): void {
    const n = members.length;
    if (cause !== undefined && !this.options.force) {
      this.end({ error: new ElectionFailed({ n, leaders: [], violations: [], cause }, this.traffic) });
      return;
    }
    const { early = [] } = this;
    [this.cause, this.early] = [cause, undefined];
    const instance = instanceOf(members, this.options);
    this.budget = this.options.maxMessages ?? defaultMessageBudget(instance.algorithm, instance.size);
    this.participant.start(instance);
    for (const [side, message] of early) this.receive(side, message);
  }

  private conclude(statuses: readonly NodeStatus[]): void {
    const verdict = judgeElection(statuses, this.options, this.traffic, this.cause);
    this.end(verdict instanceof Error ? { error: verdict } : { outcome: verdict });
  }

  private fail(thrown: unknown): void {
    const { cause } = this;
    const error = thrown instanceof NoVerdict && cause ? new NoVerdict(withCause(thrown.message, cause)) : thrown;
    this.end({ error }, describeThrown(error));
  }

  /** The first result stands. A failure goes to both neighbours, and so round the ring from either side of a break. */
  private end(result: NodeResult, failure?: string): void {
    // An abort still cuts short the wait of a node that has its result.
    if (this.result && !this.options.signal?.aborted) return;
    this.result ??= result;
    this.confirmation.stop();
    for (const session of Object.values(this.sessions)) session.sayGoodbye(failure);
  }
}

/**
 * Runs one node of a ring, and gives its outcome once that is confirmed and the neighbours have no more need of it.
 * Rejects with `ElectionFailed` if what a node was told is false of the ring or the election breaks a property, with
 * `NoVerdict` if a link fails or the ring makes no progress, with `InputError` for wrong options or a neighbour's
 * different ones, and with the signal's reason. The links are closed in every case.
 */
export async function elect(options: LinkedNodeOptions): Promise<Outcome> {
  let node: LiveNode;
  try {
    options.signal?.throwIfAborted();
    checkElection(options);
    node = new LiveNode(options);
  } catch (error) {
    options.next.close();
    options.previous.close();
    throw error;
  }
  return node.run();
}
