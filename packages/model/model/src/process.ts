import {
  applyDeclaration,
  InputError,
  NoVerdict,
  type Input,
  type Knowledge,
  type Label,
  type Port,
  type ProcessView,
  type Self,
  type Status,
  type Stepper,
} from '@ringleader/core';

/** Marks record what happens-before what. A process has those of the messages that it has read, and passes them on. */
export const AFTER_ELECTION = 1;
const AFTER_RESIGNATION = 2;

/** A message on a link, with what the model carries beside it. */
export interface Envelope {
  /** In a notice, the label of the process that crashed. */
  readonly message: unknown;
  readonly notice?: true;
  readonly marks: number;
  /** The longest chain of messages that ends with this one. For a synchronous algorithm, the round that it arrives in. */
  readonly time: number;
}

/** All that the model holds of one process, apart from the messages on their way to it. It is plain data. */
export interface Process extends Status {
  readonly label: Label;
  /** What it is told. It is gone once the process has started. */
  self: Self<Knowledge> | undefined;
  state: unknown;
  /** What it threw. */
  crash: string | undefined;
  /** The adversary has crashed it. */
  dead: boolean;
  /** The round in which its timer fires. */
  timer: number | undefined;
  /** The time of its latest step. */
  clock: number;
  marks: number;
  /** When it became leader, if no resignation had happened before that. */
  electedAt: number | undefined;
  resignedAt: number | undefined;
}

/** Which step a process takes. A delivery names the port at which its message comes in. */
export type StepKind = { readonly kind: 'start' | 'timeout' } | { readonly kind: 'deliver'; readonly port: Port };

export function createProcess(self: Self<Knowledge>): Process {
  // One literal, so that all processes have one compact shape.
  return {
    leader: false,
    resigned: false,
    leaderLabel: null,
    impossible: false,
    halted: false,
    label: self.label,
    self,
    state: undefined,
    crash: undefined,
    dead: false,
    timer: undefined,
    clock: 0,
    marks: 0,
    electedAt: undefined,
    resignedAt: undefined,
  };
}

export const hasStarted = (process: Process): boolean => process.self === undefined;

/** It has halted or thrown. Messages still reach it, and are left unread. */
export const hasStopped = (process: Process): boolean => process.halted || process.crash !== undefined;

export function describeThrown(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Uses up what causes the step, and brings the process's clock and marks up to date with it. */
function beginStep(process: Process, step: StepKind, envelope: Envelope | undefined): Input {
  switch (step.kind) {
    case 'start': {
      const self = process.self as Self<Knowledge>;
      process.self = undefined;
      return { kind: 'start', self };
    }
    case 'timeout':
      process.clock = process.timer ?? process.clock;
      process.timer = undefined;
      return { kind: 'timeout' };
    case 'deliver': {
      const { message, notice, marks, time } = envelope as Envelope;
      process.marks |= marks;
      if (time > process.clock) process.clock = time;
      if (notice) return { kind: 'notice', label: message as Label, port: step.port };
      return { kind: 'deliver', message, port: step.port };
    }
  }
}

/** Gives effect to what the step has declared. */
export function endStep(process: Process, { declared }: Stepper): void {
  if (declared.length === 0) return;
  for (const declaration of declared) {
    if (declaration.kind === 'timer') process.timer = process.clock + declaration.rounds;
    else applyDeclaration(process, declaration, process.label);
  }
  if (process.leader || process.resigned) process.marks |= AFTER_ELECTION;
  if (process.resigned) {
    process.marks |= AFTER_RESIGNATION;
    process.resignedAt ??= process.clock;
  }
  if (process.leader && (process.marks & AFTER_RESIGNATION) === 0) process.electedAt ??= process.clock;
  if (process.halted) process.timer = undefined;
}

/** A step that throws has no effects, and stops that process alone. */
export function failStep(process: Process, stepper: Stepper, thrown: unknown): void {
  // A limit that was met says nothing against the election, and nor does code that is refused.
  if (thrown instanceof NoVerdict || thrown instanceof InputError) throw thrown;
  stepper.clear();
  process.crash = describeThrown(thrown);
  process.timer = undefined;
}

/** Has a process take a step. A delivery needs its envelope. What the step sent is then in the stepper. */
export function takeStep(process: Process, stepper: Stepper, step: StepKind, envelope?: Envelope): void {
  if (hasStopped(process)) {
    stepper.clear();
    return;
  }
  const input = beginStep(process, step, envelope);
  try {
    process.state = stepper.take(process.state, input);
  } catch (thrown) {
    failStep(process, stepper, thrown);
  }
  endStep(process, stepper);
}

/** A message that the process's last step sent, as it goes on its link. */
export function envelopeOf(sender: Process, message: unknown): Envelope {
  return { message, marks: sender.marks, time: sender.clock + 1 };
}

/**
 * Crashes a process, and returns the notice for its neighbours. That comes after the messages that are lost, as if the
 * process had read them, but it adds nothing to the process's clock.
 */
export function kill(process: Process, after: readonly Pick<Envelope, 'marks'>[]): Envelope {
  [process.dead, process.self] = [true, undefined];
  const marks = after.reduce((all, each) => all | each.marks, process.marks);
  return { message: process.label, notice: true, marks, time: process.clock };
}

/** The process as an invariant or an observer sees it. */
export function viewOf(
  { leader, resigned, leaderLabel, impossible, halted, dead, label, state }: Process,
  inboxes: ProcessView<unknown, unknown>['inboxes'],
): ProcessView<unknown, unknown> {
  return { leader, resigned, leaderLabel, impossible, halted, crashed: dead, label, state, inboxes };
}

/** What tells one state of a process from another, without its clocks. */
export function fingerprintOf(process: Process): unknown[] {
  return [{ ...viewOf(process, [[], []]), crashed: process.dead || undefined }, hasStopped(process)];
}
