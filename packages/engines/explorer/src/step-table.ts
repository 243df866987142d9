import { Stepper, type Algorithm, type Knowledge, type Self } from '@ringleader/core';
import {
  createProcess,
  envelopeOf,
  hasStopped,
  keyOf,
  kill,
  restore,
  save,
  takeStep,
  type Envelope,
  type Process,
  type Saved,
  type StepKind,
} from '@ringleader/model';
import { EveryCoin } from './coins.js';
import { Interner } from './interner.js';
import { PairMap } from './pairs.js';

/** A process whose state is kept as text. */
export interface Local extends Readonly<Process> {
  readonly state: Saved | undefined;
}

export interface SavedEnvelope extends Envelope {
  readonly message: Saved;
}

/** One way in which a step can go. */
export interface Outcome {
  /** One of the ways in which the coins can fall to make it go so. */
  readonly coins: readonly number[];
  probability: number;
  readonly next: number;
  /** The numbers of the envelopes sent from each port. */
  readonly sent: readonly [readonly number[], readonly number[]];
  /** It elects, resigns, learns, halts, gives a verdict or throws. */
  readonly visible: boolean;
}

/** What the table keeps of the past. Each makes for more different steps. */
export interface History {
  readonly marks?: boolean;
  readonly clocks?: boolean;
  /** What a process was when it crashed. Only an invariant can tell. */
  readonly theDead?: boolean;
  /** Clocks stop at this time, so that a run with no end has only so many. */
  readonly clocksStopAt?: number;
  /** Tests a process after each of its steps. One that fails is stopped, with `LAPSE` in place of what it threw. */
  readonly isSound?: (process: Process) => boolean;
}

/** Should an algorithm throw this very text, the simulator will not confirm the violation. */
export const LAPSE = '\0 an invariant of each process';
export const NO_ENVELOPE = -1;
/** What V8 takes for each, with its parts. A test holds these to the heap. */
const [BYTES_OF_A_LOCAL, BYTES_OF_AN_ENVELOPE, BYTES_OF_AN_OUTCOME] = [150, 50, 400];

/**
 * Remembers the model's steps. It numbers processes and envelopes as they turn up, and takes the step of each pair
 * only once, on copies. For a synchronous algorithm, rounds are counted from the present one.
 */
export class StepTable {
  readonly locals = new Interner<Local>();
  readonly envelopes = new Interner<SavedEnvelope>();
  private readonly steps: Outcome[][] = [];
  private readonly known = new PairMap();
  private readonly kinds = new Interner<string>();
  private readonly coins = new EveryCoin();
  private readonly stepper: Stepper;
  private outcomes = 0;

  constructor(
    private readonly algorithm: Algorithm,
    private readonly history: History,
  ) {
    this.stepper = new Stepper(algorithm, this.coins.flip);
  }

  /** The number of different steps. */
  get size(): number {
    return this.steps.length;
  }

  /** The text of a state or a message is held twice: in its key, and in its value. */
  get bytes(): number {
    const { locals, envelopes } = this;
    const values = BYTES_OF_A_LOCAL * locals.values.length + BYTES_OF_AN_ENVELOPE * envelopes.values.length;
    return 2 * (locals.bytes + envelopes.bytes) + values + BYTES_OF_AN_OUTCOME * this.outcomes + this.known.bytes;
  }

  unstarted(self: Self<Knowledge>): number {
    return this.numberLocal(createProcess(self) as Local);
  }

  outcomesOf(local: number, step: StepKind, envelope = NO_ENVELOPE): readonly Outcome[] {
    const input = step.kind === 'deliver' ? 2 * envelope + step.port : ~this.kinds.intern(step.kind, () => step.kind);
    let index = this.known.get(local, input);
    if (index < 0) index = this.known.add(local, input, this.steps.push(this.take(local, step, envelope)) - 1);
    return this.steps[index];
  }

  /** The local state of a process that has crashed, and its notice. */
  kill(local: number): { readonly next: number; readonly notice: number } {
    const before = this.locals.values[local];
    // That it has led excuses those that halt.
    const bare = {
      ...createProcess({ label: before.label } as Self<Knowledge>),
      leader: before.leader || before.resigned,
    };
    const process = (this.history.theDead ? { ...before } : bare) as Local;
    const notice = kill(process, []);
    return {
      next: this.numberLocal(process),
      notice: this.numberEnvelope({ ...notice, message: save(notice.message) }),
    };
  }

  numberLocal(local: Local): number {
    const { state, ...rest } = local;
    const key = `${JSON.stringify(Object.values(rest))}${state ? keyOf(state) : ''}`;
    return this.locals.intern(key, () => local);
  }

  numberEnvelope(envelope: SavedEnvelope): number {
    const { message, notice = '', marks, time } = envelope;
    return this.envelopes.intern(`${marks} ${time} ${notice}${keyOf(message)}`, () => envelope);
  }

  private take(local: number, step: StepKind, envelopeId: number): Outcome[] {
    const before = this.locals.values[local];
    const envelope = envelopeId === NO_ENVELOPE ? undefined : this.envelopes.values[envelopeId];
    const outcomes = new Map<string, Outcome>();
    let process: Process;
    const takeOnCopies = (): void => {
      process = { ...before, self: structuredClone(before.self), state: before.state && restore(before.state) };
      takeStep(process, this.stepper, step, envelope && { ...envelope, message: restore(envelope.message) });
      if (!hasStopped(before) && this.history.isSound?.(process) === false) process.crash = LAPSE;
    };
    this.coins.forEach(takeOnCopies, (coins, probability) => {
      const [sent, next] = [this.numberSent(process), this.numberAfter(process, before)];
      const key = `${next} ${sent.join(';')}`;
      const same = outcomes.get(key);
      const visible = process.crash !== before.crash || this.stepper.declared.some(({ kind }) => kind !== 'timer');
      if (same) same.probability += probability;
      else outcomes.set(key, { coins, probability, next, sent, visible });
    });
    this.outcomes += outcomes.size;
    return [...outcomes.values()];
  }

  private numberSent(sender: Process): Outcome['sent'] {
    const { marks: keepsMarks, clocks, clocksStopAt = Infinity } = this.history;
    const sent: [number[], number[]] = [[], []];
    for (const { message, port } of this.stepper.effects().sent) {
      const { marks, time } = envelopeOf(sender, message);
      const kept = {
        marks: keepsMarks ? marks : 0,
        time: this.algorithm.synchronous ? time : clocks ? Math.min(time, clocksStopAt) : 0,
      };
      sent[port].push(this.numberEnvelope({ message: save(message), ...kept }));
    }
    return sent;
  }

  private numberAfter(process: Process, before: Local): number {
    const { marks, clocks } = this.history;
    return this.numberLocal({
      ...process,
      state: process.crash === undefined ? save(process.state) : before.state,
      clock: clocks && !hasStopped(process) ? process.clock : 0,
      marks: marks ? process.marks : 0,
      electedAt: marks && process.electedAt !== undefined ? 0 : undefined,
      resignedAt: undefined,
    });
  }
}
