// The open steps, filled with the labels of a pattern and numbered, so that a run only looks numbers up. A step that
// does the same under every order goes into the cells of the hot loop. Any other is ruled on each time.
import type { Knowledge, Self } from '@ringleader/core';
import { Interner, PairMap, type Local } from '@ringleader/explorer';
import { LABEL_BASE } from '@ringleader/model';
import { Ends } from '../fast/ends.js';
import { Cells, overflowsCells, type Row } from '../fast/rows.js';
import { MANY_LABELS, type Doubt, type OpenStep, type OpenSteps } from './open-steps.js';
import { MOST_LABELS } from './partial-order.js';
import { MOST_LABELS_OF_A_STEP, Question } from './question.js';
import type { Filled } from './shapes.js';

export interface NamedStep {
  readonly open: OpenStep;
  readonly labels: readonly number[];
  /** By the index of the answer. */
  readonly rows: (Row | Doubt | undefined)[];
}

/** The judge only asks which labels are equal, so their numbers serve as ranks. */
const LABELS = Array.from({ length: MOST_LABELS }, (_, label) => LABEL_BASE + label);

const CROWDED: NamedStep = { open: new Question(() => MANY_LABELS), labels: [], rows: [] };

/** For one number of bits in a label, on which those of a state depend. */
export class NamedSteps {
  readonly cells = new Cells();
  readonly locals = new Interner<Filled>();
  readonly ends: Ends;
  private readonly envelopes = new Interner<Filled>();
  /** The locals as the judge sees them. */
  readonly processes: Local[] = [];
  private readonly steps: NamedStep[] = [];
  private readonly known = new PairMap();

  constructor(
    private readonly open: OpenSteps,
    private readonly b: number,
  ) {
    // In the cells, local 0 marks an empty place.
    this.locals.intern('', () => ({ shape: -1, labels: [] }));
    this.processes.push({} as Local);
    this.ends = new Ends(this.processes);
  }

  get size(): number {
    return this.steps.length + this.processes.length;
  }

  ofStart(self: Self<Knowledge>, label: number): NamedStep {
    return { open: this.open.ofStart(self, this.b), labels: [label], rows: [] };
  }

  ofDelivery(local: number, envelope: number): NamedStep {
    const index = this.known.get(local, envelope);
    if (index >= 0) return this.steps[index];
    const step = this.name(this.locals.values[local], this.envelopes.values[envelope]);
    this.known.add(local, envelope, this.steps.push(step) - 1);
    return step;
  }

  rowOf(step: NamedStep, answer: number): Row | Doubt {
    return (step.rows[answer] ??= this.makeRow(step, answer));
  }

  private name(local: Filled, envelope: Filled): NamedStep {
    const labels = [...new Set([...local.labels, ...envelope.labels])];
    if (labels.length > MOST_LABELS_OF_A_STEP) return CROWDED;
    const placed = (filled: Filled): Filled => ({
      ...filled,
      labels: filled.labels.map((each) => labels.indexOf(each)),
    });
    return { open: this.open.ofDelivery(placed(local), placed(envelope), this.b), labels, rows: [] };
  }

  private makeRow({ open, labels }: NamedStep, answer: number): Row | Doubt {
    const effect = open.answers[answer];
    if (!('next' in effect)) return effect;
    const number = (interner: Interner<Filled>, { shape, labels: places }: Filled): number => {
      const named = places.map((place) => labels[place]);
      return interner.intern(`${shape} ${named.join()}`, () => ({ shape, labels: named }));
    };
    const next = number(this.locals, effect.next);
    if (next === this.processes.length)
      this.processes.push({ ...this.open.shapes.local(this.locals.values[next], LABELS), state: undefined });
    const sent = effect.sent.map((each) => number(this.envelopes, each));
    return { next, sent, bits: effect.bits, tooLong: overflowsCells(sent) };
  }
}
