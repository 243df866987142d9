// A pattern says which processes have equal labels, and nothing of their order. Its labels are numbered as they first
// appear, so the rings 2,2,1,3 and 1,1,3,2 both have the pattern 0,0,1,2.
import {
  classify,
  inClass,
  leastRotation,
  ringOfRanks,
  rotationPeriod,
  type Random,
  type Ring,
  type RingFamily,
} from '@ringleader/ring';
import { PartialOrder } from './partial-order.js';

export interface Pattern {
  /** The numbers of the labels stand in place of ranks. */
  readonly ring: Ring;
  /** Its linear extensions are the rings of the pattern, each once up to rotation. */
  readonly order: PartialOrder;
}

/** The beginnings of patterns differ widely in the work that follows, so each part gets many. */
const BEGINNINGS_OF_A_PART = 64;

/** All the words of one length with which a pattern can begin, one after another. */
interface Beginnings {
  readonly length: number;
  readonly count: number;
  readonly labels: Uint8Array;
}

export const hasHomonyms = ({ rings, k }: RingFamily): boolean => rings !== 'distinct' && k !== 1;

/** How far back each process's label was last seen. Two words have one pattern exactly when these are equal. */
function gapsOf(word: readonly number[]): number[] {
  const last: number[] = [];
  for (let process = 0; process < word.length; process++) last[word[process]] = process - word.length;
  return word.map((label, process) => {
    const gap = process - last[label];
    last[label] = process;
    return gap;
  });
}

/**
 * A rotation that keeps a pattern may swap its labels: in a,a,b,b the orders a < b and b < a give one ring. So the first
 * label is put above all that such rotations can make of it, and so on with the rotations that leave it alone. With
 * distinct labels, that puts the first above all the others.
 */
function breakSymmetry({ ranks: word, names }: Ring, period: number): PartialOrder {
  const order = new PartialOrder(names.length);
  const n = word.length;
  let rotations = Array.from({ length: n / period - 1 }, (_, i) => (i + 1) * period);
  for (let process = 0; process < n && rotations.length > 0; process++) {
    const image = (by: number): number => word[(process + by) % n];
    for (const by of rotations) if (image(by) !== word[process]) order.add(image(by), word[process]);
    rotations = rotations.filter((by) => image(by) === word[process]);
  }
  return order;
}

/** The patterns of the rings of one size in a family, each once up to rotation. */
export class Patterns {
  private readonly copies: number;
  private readonly alphabet: number;
  private beginnings: Beginnings | undefined;

  constructor(
    readonly n: number,
    private readonly family: RingFamily,
  ) {
    this.copies = hasHomonyms(family) ? (family.k ?? n) : 1;
    this.alphabet = Math.min(n, family.labels ?? n);
  }

  /** Visits one of so many parts of them, while `visit` returns true. Every call must name the same number of parts. */
  forEachIn(part: number, parts: number, visit: (pattern: Pattern) => boolean): boolean {
    if (this.copies * this.alphabet < this.n) return true;
    const { length, count, labels } = (this.beginnings ??= this.listBeginnings(BEGINNINGS_OF_A_PART * parts));
    const visitWord = (word: number[]): boolean => {
      const gaps = gapsOf(word);
      const pattern = leastRotation(gaps) === 0 && this.patternOf([...word], gaps);
      return !pattern || visit(pattern);
    };
    for (let i = part; i < count; i += parts)
      if (!this.extend([...labels.subarray(i * length, (i + 1) * length)], this.n, visitWord)) return false;
    return true;
  }

  /** A pattern by chance, with a weight whose mean is the number of patterns. A draw outside the class gives none. */
  draw(random: Random): { pattern: Pattern; weight: number } | undefined {
    const word: number[] = [];
    let weight = 1;
    while (word.length < this.n) {
      const labels = this.labelsAfter(word);
      if (labels.length === 0) return undefined;
      weight *= labels.length;
      word.push(labels[random(labels.length)]);
    }
    const gaps = gapsOf(word);
    const pattern = this.patternOf(word, gaps);
    return pattern && { pattern, weight: weight / rotationPeriod(gaps) };
  }

  /** The shortest of which there are so many. */
  private listBeginnings(wanted: number): Beginnings {
    let [length, count] = [0, 1];
    while (count < wanted && length < this.n) {
      count = 0;
      this.extend([], ++length, () => ++count > 0);
    }
    const labels = new Uint8Array(count * length);
    let listed = 0;
    this.extend([], length, (word) => (labels.set(word, length * listed++), true));
    return { length, count, labels };
  }

  /** Visits the ways to go on to that length, in one array, while `visit` returns true. */
  private extend(word: number[], length: number, visit: (word: number[]) => boolean): boolean {
    if (word.length === length) return visit(word);
    for (const label of this.labelsAfter(word)) {
      word.push(label);
      if (!this.extend(word, length, visit)) return false;
      word.pop();
    }
    return true;
  }

  private labelsAfter(word: readonly number[]): number[] {
    const counts: number[] = [];
    for (const label of word) counts[label] = label < counts.length ? counts[label] + 1 : 1;
    const labels: number[] = [];
    for (let label = 0; label < counts.length; label++) if (counts[label] < this.copies) labels.push(label);
    if (counts.length < this.alphabet) labels.push(counts.length);
    return labels;
  }

  private patternOf(word: number[], gaps: readonly number[]): Pattern | undefined {
    const ring = ringOfRanks(word);
    if (!inClass(classify(ring), this.family.rings)) return undefined;
    return { ring, order: breakSymmetry(ring, rotationPeriod(gaps)) };
  }
}
