/** A set of labels is the bits of one integer. */
export const MOST_LABELS = 31;

const lowest = (set: number): number => 31 - Math.clz32(set & -set);

function sizeOf(set: number): number {
  let size = 0;
  for (; set !== 0; set &= set - 1) size++;
  return size;
}

const FACTORIALS = [1n];
for (let i = 1; i <= MOST_LABELS; i++) FACTORIALS.push(FACTORIALS[i - 1] * BigInt(i));

/** What is known of the order of some labels, which are numbered from 0. It is closed under transitivity. */
export class PartialOrder {
  /** For each label, the set of those that are known to be greater. */
  readonly above = new Int32Array(MOST_LABELS);

  constructor(public size: number) {}

  isLess(a: number, b: number): boolean {
    return ((this.above[a] >> b) & 1) === 1;
  }

  /** Adds a < b. It must not be known that b < a. */
  add(a: number, b: number): void {
    const { above, size } = this;
    const greater = above[b] | (1 << b);
    for (let label = 0; label < size; label++) above[label] |= greater & -((above[label] >> a) & 1);
    above[a] |= greater;
  }

  become(other: PartialOrder): this {
    this.size = other.size;
    for (let label = 0; label < other.size; label++) this.above[label] = other.above[label];
    return this;
  }

  copy(): PartialOrder {
    return new PartialOrder(this.size).become(this);
  }

  /** The rank of each label in the first linear extension. */
  firstExtension(): number[] {
    let first: number[] = [];
    this.forEachExtension((ranks) => ((first = [...ranks]), false));
    return first;
  }

  /** Visits the ranks of the labels in each linear extension, while `visit` returns true. The array is reused. */
  forEachExtension(visit: (ranks: readonly number[]) => boolean): boolean {
    const ranks = new Array<number>(this.size).fill(0);
    const place = (left: number, rank: number): boolean => {
      if (left === 0) return visit(ranks);
      for (let label = this.size - 1; label >= 0; label--) {
        if (((left >> label) & 1) === 0 || (this.above[label] & left) !== 0) continue;
        ranks[label] = rank;
        if (!place(left ^ (1 << label), rank - 1)) return false;
      }
      return true;
    };
    return place(this.all, this.size - 1);
  }

  /**
   * Unrelated parts are counted apart and shuffled together. In a connected part, each label that may be the greatest
   * is taken off in turn. With a < c and b < c, and d on its own, that is 4!/(3! 1!) shuffles of 2 and 1 orders: 8.
   */
  countExtensions(): bigint {
    const known = new Map<number, bigint>();
    const count = (set: number): bigint => {
      if ((set & (set - 1)) === 0) return 1n;
      let total = known.get(set);
      if (total !== undefined) return total;
      const part = this.connectedPart(set);
      if (part !== set) {
        const [whole, some] = [sizeOf(set), sizeOf(part)];
        total = (FACTORIALS[whole] / FACTORIALS[some] / FACTORIALS[whole - some]) * count(part) * count(set ^ part);
      } else {
        total = 0n;
        for (let rest = set; rest !== 0; rest &= rest - 1)
          if ((this.above[lowest(rest)] & set) === 0) total += count(set ^ (rest & -rest));
      }
      known.set(set, total);
      return total;
    };
    return count(this.all);
  }

  private get all(): number {
    return 2 ** this.size - 1;
  }

  /** The labels of a set that comparisons within it link to its first. */
  private connectedPart(set: number): number {
    let part = set & -set;
    for (let before = 0; part !== before;) {
      before = part;
      for (let rest = set; rest !== 0; rest &= rest - 1) {
        const upwards = (this.above[lowest(rest)] & set) | (rest & -rest);
        if ((upwards & part) !== 0) part |= upwards;
      }
    }
    return part;
  }
}
