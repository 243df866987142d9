import { PairMap } from '@ringleader/explorer';
import type { Instance } from '@ringleader/model';
import { factsAsOne, holdsAfterStep } from '../fast/step-claims.js';
import { LOOKS_WRONG, otherLabel, usualLabel, type Doubt } from './open-steps.js';
import type { PartialOrder } from './partial-order.js';
import { Question, type OnAsking } from './question.js';
import type { Filled, Shapes } from './shapes.js';

const HOLDS: Doubt = { key: 'holds' };

/** The invariants of each process under one setting, as questions about the order of the labels in a local. */
export class OpenClaims {
  private readonly known = new PairMap();
  /** One that has held under every order is dropped. */
  private readonly questions: (Question<Doubt> | undefined)[] = [];

  /** `onNew` hears of each question that is added. */
  constructor(
    private readonly instance: Instance,
    private readonly shapes: Shapes,
    private readonly onNew: () => void,
  ) {}

  /** True or false if that is so under every extension of the order. Otherwise a ruling for `pairOf`. */
  rule(local: Filled, time: number, multiplicity: number, order: PartialOrder, onAsking: OnAsking): boolean | number {
    const facts = factsAsOne(time, multiplicity);
    let index = this.known.get(local.shape, facts);
    if (index < 0)
      index = this.known.add(local.shape, facts, this.questions.push(this.ask(local, time, multiplicity)) - 1);
    const question = this.questions[index];
    if (!question) return true;
    const ruling = question.rule(order, local.labels, onAsking);
    if (ruling < 0) return ruling;
    const holds = question.answers[ruling] === HOLDS;
    if (holds && question.isSettled) this.questions[index] = undefined;
    return holds;
  }

  private ask({ shape, labels }: Filled, time: number, multiplicity: number): Question<Doubt> {
    const local = { shape, labels: labels.map((_, place) => place) };
    this.onNew();
    return new Question((ranks) =>
      [usualLabel, otherLabel].every((labelOf) =>
        holdsAfterStep(this.instance, this.shapes.local(local, ranks.map(labelOf)), time, multiplicity),
      )
        ? HOLDS
        : LOOKS_WRONG,
    );
  }
}
