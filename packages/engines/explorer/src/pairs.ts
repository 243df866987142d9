import { Integers } from './integers.js';

const EMPTY = -1;

/** A map from pairs of integers to whole numbers, by linear probing. The first of a pair is not negative. */
export class PairMap {
  /** Three numbers for each slot: the pair and its value. */
  private slots = new Int32Array(3 * 64).fill(EMPTY);
  private shift = 32 - 6;
  private size = 0;

  get bytes(): number {
    return this.slots.byteLength;
  }

  /** Negative if the pair is not there. */
  get(first: number, second: number): number {
    return this.slots[this.find(first, second) + 2];
  }

  /** The pair must not be there yet. */
  add(first: number, second: number, value: number): number {
    if (5 * ++this.size > this.slots.length) this.grow();
    this.put(first, second, value);
    return value;
  }

  private find(first: number, second: number): number {
    const { slots } = this;
    let at = 3 * ((Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x7feb352d)) >>> this.shift);
    while ((slots[at] !== first || slots[at + 1] !== second) && slots[at] !== EMPTY) {
      at = at + 3 === slots.length ? 0 : at + 3;
    }
    return at;
  }

  private put(first: number, second: number, value: number): void {
    const at = this.find(first, second);
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length).fill(EMPTY);
    this.shift--;
    for (let at = 0; at < old.length; at += 3) if (old[at] !== EMPTY) this.put(old[at], old[at + 1], old[at + 2]);
  }
}

/** Numbers distinct pairs of integers from 0, as they turn up. */
export class Pairs {
  size = 0;
  private readonly numbers = new PairMap();
  private readonly parts = new Integers();

  get bytes(): number {
    return this.numbers.bytes + this.parts.bytes;
  }

  number(first: number, second: number): number {
    const known = this.numbers.get(first, second);
    if (known >= 0) return known;
    this.parts.push(first);
    this.parts.push(second);
    return this.numbers.add(first, second, this.size++);
  }

  first(pair: number): number {
    return this.parts.at(2 * pair);
  }

  second(pair: number): number {
    return this.parts.at(2 * pair + 1);
  }
}
