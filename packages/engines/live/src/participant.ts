import { createSelf, labelText, makeLabel, Stepper, type Label, type Port, type Status } from '@ringleader/core';
import {
  AFTER_ELECTION,
  createProcess,
  failStep,
  paramsOf,
  takeStep,
  type Envelope,
  type Instance,
  type Process,
  type StepKind,
} from '@ringleader/model';
import { createCoins } from './coins.js';
import { shorten, type AlgorithmMessage, type Member, type NodeStatus } from './frames.js';
import type { Peer } from './handshake.js';
import { writtenLabel, type NodeOptions, type Provisional } from './options.js';
import type { Side } from './session.js';

/** The algorithm's process at one node. It takes the model's step, and the links are real. */
export class Participant {
  readonly member: Member;
  sent = 0;
  /** Counts the messages that came after the process had stopped, too. */
  received = 0;
  /** It gets its label at the start, when those of the whole ring are known and can be ranked. */
  private process: Process;
  private instance: Instance | undefined;
  private readonly stepper: Stepper;
  private belief: Pick<Status, 'leader' | 'leaderLabel'> = { leader: false, leaderLabel: null };
  /** The port that faces the next node. */
  private readonly forward: Port;

  constructor(
    private readonly options: NodeOptions,
    self: Peer,
    private readonly post: (side: Side, message: AlgorithmMessage) => void,
  ) {
    const { algorithm, seed, flipped, initiator } = options;
    this.member = { node: self.node, label: writtenLabel(options), initiator, flipped: flipped ? true : undefined };
    this.process = this.processWith(NaN);
    this.stepper = new Stepper(algorithm, createCoins(self, seed));
    this.forward = flipped && algorithm.links === 'unoriented' ? 1 : 0;
  }

  /** This node is process 0 of the instance. */
  start(instance: Instance): void {
    this.instance = instance;
    this.process = this.processWith(instance.labels[0]);
    this.step({ kind: 'start' });
  }

  receive(side: Side, { message, afterElection }: AlgorithmMessage): void {
    this.received++;
    const port = side === 'next' ? this.forward : ((1 - this.forward) as Port);
    this.step({ kind: 'deliver', port }, { message, marks: afterElection ? AFTER_ELECTION : 0, time: 0 });
  }

  report(): NodeStatus {
    const { leader, resigned, leaderLabel, impossible, halted, crash } = this.process;
    return {
      ...this.member,
      // An algorithm may have learned something that is no label, and a lap must still be able to carry it.
      status: {
        leader,
        resigned,
        leaderLabel: leaderLabel === null || Number.isFinite(leaderLabel) ? leaderLabel : String(leaderLabel),
        impossible,
        halted,
      },
      haltedBeforeElection: halted && !this.afterElection,
      crash: crash === undefined ? undefined : shorten(crash),
    };
  }

  private processWith(label: Label): Process {
    const { options } = this;
    const { algorithm } = options;
    return createProcess(
      createSelf(algorithm.knows, algorithm.params, { ...options, params: paramsOf(algorithm, options.params), label }),
    );
  }

  private get afterElection(): boolean {
    return (this.process.marks & AFTER_ELECTION) !== 0;
  }

  /** As in the model, a step that throws stops this process alone. The node stays, to tell the ring. */
  private step(step: StepKind, envelope?: Envelope): void {
    const { process, stepper } = this;
    takeStep(process, stepper, step, envelope);
    try {
      for (const { message, port } of stepper.effects().sent) {
        this.post(port === this.forward ? 'next' : 'previous', {
          kind: 'message',
          message,
          afterElection: this.afterElection,
        });
        this.sent++;
      }
    } catch (thrown) {
      // Such as a message that JSON cannot hold.
      failStep(process, stepper, thrown);
    }
    if (this.options.algorithm.termination === 'implicit') this.tellBelief();
  }

  private tellBelief(): void {
    const { leader, leaderLabel } = this.process;
    if (leader === this.belief.leader && leaderLabel === this.belief.leaderLabel) return;
    this.belief = { leader, leaderLabel };
    const { labels, setup } = this.instance as Instance;
    const process = leaderLabel === null ? -1 : labels.indexOf(leaderLabel);
    // Every node gives it alike, however homonyms have written it.
    const known =
      process < 0
        ? undefined
        : labelText(makeLabel(setup.ring.names[setup.ring.ranks[process]], this.options.labelType));
    const belief: Provisional = { leader, leaderLabel: leaderLabel === null ? null : (known ?? String(leaderLabel)) };
    this.options.onProvisional?.(belief);
  }
}
