import { PartialOrder } from './partial-order.js';

/** A question about so many labels may be asked under 120 orders. A step of the classics holds 3 to 5. */
export const MOST_LABELS_OF_A_STEP = 5;

// What is known of a few labels is one integer, with two bits for each pair i < j of places: one says that the label
// at i is the less, and the other that the label at j is.
const PAIRS = Array.from({ length: MOST_LABELS_OF_A_STEP }, (_, j) =>
  Array.from({ length: j }, (_, i) => [i, j] as const),
).flat();

function knownOf({ above }: PartialOrder, labels: readonly number[]): number {
  let known = 0;
  for (let j = 1, shift = 0; j < labels.length; j++) {
    const b = labels[j];
    for (let i = 0; i < j; i++, shift += 2) {
      const a = labels[i];
      known |= (((above[a] >> b) & 1) | (((above[b] >> a) & 1) << 1)) << shift;
    }
  }
  return known;
}

/** By the number of labels: every order of them. */
const ORDERS = Array.from({ length: MOST_LABELS_OF_A_STEP + 1 }, (_, size) => {
  const orders: { ranks: number[]; known: number }[] = [];
  new PartialOrder(size).forEachExtension((ranks) => {
    const pairs = PAIRS.slice(0, (size * (size - 1)) / 2);
    const known = pairs.reduce((bits, [i, j], pair) => bits | ((ranks[i] < ranks[j] ? 1 : 2) << (2 * pair)), 0);
    return orders.push({ ranks: [...ranks], known }) > 0;
  });
  return orders;
});

/** The places of the two labels that a negative ruling wants compared. */
export const pairOf = (ruling: number): readonly [number, number] => PAIRS[~ruling];

/** Hears that the algorithm is about to be run with these labels in this order. */
export type OnAsking = (labels: readonly number[], ranks: readonly number[]) => void;

/**
 * Something whose answer may depend on the order of a few labels, such as what a step does. It is asked only under the
 * orders that a run has left open, each once.
 *
 * In Peterson's algorithm, a process that holds h and has seen b reads m, and survives if b is above both. If nothing is
 * known, the six orders have two answers, and swapping h with b alone turns one into the other. So the ruling is to
 * compare those two. With b < h, the three orders that are left agree, and m is never compared.
 */
export class Question<Answer extends { readonly key: string }> {
  readonly answers: Answer[] = [];
  /** It has been asked under every order, and has one answer. */
  isSettled = false;
  /** By what is known. */
  private readonly rulings = new Map<number, number>();

  constructor(private readonly ask: (ranks: readonly number[]) => Answer) {}

  /**
   * The index of the answer, if every extension of the order gives the same. Otherwise a negative number for `pairOf`.
   * It does not depend on what was asked before.
   */
  rule(order: PartialOrder, labels: readonly number[], onAsking: OnAsking): number {
    if (this.isSettled) return 0;
    const known = knownOf(order, labels);
    return this.rulings.get(known) ?? this.decide(known, labels, onAsking);
  }

  private decide(known: number, labels: readonly number[], onAsking: OnAsking): number {
    const { rulings, answers } = this;
    const all = ORDERS[labels.length];
    const open = all.filter((order) => (order.known & known) === known);
    for (const order of open) {
      if (rulings.has(order.known)) continue;
      onAsking(labels, order.ranks);
      const answer = this.ask(order.ranks);
      const index = answers.findIndex(({ key }) => key === answer.key);
      rulings.set(order.known, index < 0 ? answers.push(answer) - 1 : index);
    }
    // Swaps of neighbours lead from any open order to any other, so if two answers differ, some swap changes one.
    const answerOf = new Map(open.map((order) => [order.known, rulings.get(order.known) as number]));
    const pair = PAIRS.findIndex((_, pair) =>
      [...answerOf].some(([order, answer]) => (answerOf.get(order ^ (3 << (2 * pair))) ?? answer) !== answer),
    );
    const ruling = pair < 0 ? (answerOf.get(open[0].known) as number) : ~pair;
    rulings.set(known, ruling);
    this.isSettled = answers.length === 1 && all.every((order) => rulings.has(order.known));
    if (this.isSettled) rulings.clear();
    return ruling;
  }
}
