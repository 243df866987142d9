// An open step has shapes for its state and its message, so it stands for that step with any labels. This is the only
// place where behaviours run the algorithm.
import type { Algorithm, Knowledge, Label, Self } from '@ringleader/core';
import type { Outcome, StepTable } from '@ringleader/explorer';
import { LABEL_BASE, restore, type Saved } from '@ringleader/model';
import { LONGEST_TEXT } from '../fast/rows.js';
import { tableFor } from '../fast/tabled-runs.js';
import { MOST_LABELS_OF_A_STEP, Question } from './question.js';
import { quietly } from './quiet.js';
import { Shapes, textOfEnvelope, textOfLocal, type Filled } from './shapes.js';

/** What a step does, in terms of the places of its labels. */
export interface Effect {
  readonly key: string;
  readonly next: Filled;
  readonly sent: readonly Filled[];
  readonly bits: number;
}

/** Why a behaviour is left to the simulator. An obstacle says nothing against the algorithm. */
export interface Doubt {
  readonly key: string;
  readonly obstacle?: string;
}

export type OpenStep = Question<Effect | Doubt>;

const obstacle = (reason: string): Doubt => ({ key: reason, obstacle: reason });

export const LOOKS_WRONG: Doubt = { key: 'wrong' };
const DISGUISED = obstacle(
  'a state or a message holds a label as a key, in a text or in arithmetic; keep each label as a value of its own',
);
const TOO_LONG = obstacle(`a state or a message is over ${LONGEST_TEXT} characters long`);
export const MANY_LABELS = obstacle(
  `a step holds more than ${MOST_LABELS_OF_A_STEP} different labels; keep fewer in the state and the message`,
);

export const usualLabel = (rank: number): Label => LABEL_BASE + rank;
/** Of the other parity, with other gaps, and as far from any counter. A disguised label does not move with these. */
export const otherLabel = (rank: number): Label => 700_000_001 + 1009 * rank * rank;

/** The code that behaviours run. */
export interface Source {
  /** For the steps with a simulation's labels. Runs of single rings may use it too. */
  readonly table: () => StepTable;
  /** Lets go of that table, so that the next is empty. */
  readonly forget: () => void;
  /** For the claims, and the steps with other labels. */
  readonly algorithm: Algorithm;
}

/** With a table of its own. `recording` is the algorithm for that, if its steps are to be confirmed. */
export function sourceOf(algorithm: Algorithm, recording = algorithm): Source {
  let table = tableFor(recording);
  return { algorithm, table: () => table, forget: () => (table = tableFor(recording)) };
}

export class OpenSteps {
  readonly shapes = new Shapes();
  /** How often a question has been put to the algorithm. */
  asked = 0;
  private readonly steps = new Map<string, OpenStep>();
  private readonly otherTable: StepTable;

  constructor(private readonly source: Source) {
    this.otherTable = tableFor(source.algorithm);
  }

  /** Its one label is the process's. */
  ofStart(self: Self<Knowledge>, b: number): OpenStep {
    return this.step(JSON.stringify({ ...self, label: null }), b, (table, [label]) =>
      table.outcomesOf(table.unstarted({ ...self, label }), { kind: 'start' }),
    );
  }

  /** The labels of the local must be 0, 1, 2 and so on, and the envelope's new ones must go on from there. */
  ofDelivery(local: Filled, envelope: Filled, b: number): OpenStep {
    return this.step(`${local.shape} ${envelope.shape} ${envelope.labels.join()}`, b, (table, values) =>
      table.outcomesOf(
        table.numberLocal(this.shapes.local(local, values)),
        { kind: 'deliver', port: 1 },
        table.numberEnvelope(this.shapes.envelope(envelope, values)),
      ),
    );
  }

  private step(name: string, b: number, take: (table: StepTable, values: Label[]) => readonly Outcome[]): OpenStep {
    const key = `${b} ${name}`;
    let step = this.steps.get(key);
    if (step) return step;
    const effectOn = (table: StepTable, values: Label[]): Effect | Doubt =>
      this.effectOf(take(table, values)[0], table, values, b);
    step = new Question((ranks) => {
      this.asked++;
      const usual = effectOn(this.source.table(), ranks.map(usualLabel));
      if (!('next' in usual)) return usual;
      const other = quietly(() => effectOn(this.otherTable, ranks.map(otherLabel)));
      return this.agree(usual, other) ? usual : DISGUISED;
    });
    this.steps.set(key, step);
    return step;
  }

  private effectOf(outcome: Outcome, table: StepTable, values: readonly Label[], b: number): Effect | Doubt {
    const local = table.locals.values[outcome.next];
    if (local.crash !== undefined) return LOOKS_WRONG;
    const texts = [textOfLocal(local), ...outcome.sent[0].map((id) => textOfEnvelope(table.envelopes.values[id]))];
    const bits = this.source.algorithm.stateBits?.(restore(local.state as Saved), b) ?? 0;
    if (bits >= 2 ** 31 || texts.some(({ json }) => json.length > LONGEST_TEXT)) return TOO_LONG;
    const [next, ...sent] = texts.map((text) => this.shapes.of(text, values));
    return { key: JSON.stringify([next, sent, bits]), next, sent, bits };
  }

  private agree(usual: Effect, other: Effect | Doubt): boolean {
    if (!('next' in other) || other.bits !== usual.bits || other.sent.length !== usual.sent.length) return false;
    const { shapes } = this;
    return (
      shapes.areAlike(usual.next, other.next) && usual.sent.every((each, i) => shapes.areAlike(each, other.sent[i]))
    );
  }
}
