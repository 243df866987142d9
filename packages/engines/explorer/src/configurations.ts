import { NoVerdict } from '@ringleader/core';
import { counted, mention } from '@ringleader/text';

const FIRST_ROWS = 32;
/** As many as stay in the processor's cache. */
const RECENT_ROWS = 1 << 16;
/** Past this share of the slots, probing gets slow. */
const FULL = 0.6;

const mix = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);

/** A set of rows of integers, numbered in the order of insertion. Whole rows are compared, never hashes alone. */
export class ConfigurationSet {
  size = 0;
  /** A row beyond this many ends the search. On a large ring, one configuration may have too many successors to hold. */
  room = Infinity;
  private rows: Uint16Array | Uint32Array;
  private hashes = new Int32Array(FIRST_ROWS);
  /**
   * With linear probing. There are fewer rows than slots, so 1 + the number of a row leaves the high bits of its slot
   * free. They hold those of its hash, which saves reading nearly every row that differs.
   */
  private table = new Int32Array(2 * FIRST_ROWS);
  /**
   * 1 + the numbers of rows that were added lately, one to a slot. A row is nearly always met again soon after it is
   * added, and this stays in the processor's cache when the table no longer does.
   */
  private recent = new Int32Array(1);

  constructor(private readonly width: number) {
    this.rows = new Uint16Array(FIRST_ROWS * width);
  }

  get bytesOfARow(): number {
    return this.width * this.rows.BYTES_PER_ELEMENT + this.hashes.BYTES_PER_ELEMENT;
  }

  get bytes(): number {
    return this.size * this.bytesOfARow + this.table.byteLength + this.recent.byteLength;
  }

  /** Must be told of the greatest value before it is added. Two bytes a value are nearly always enough. */
  allow(value: number): void {
    if (value > 0xffff && this.rows instanceof Uint16Array) {
      const used = this.rows.subarray(0, this.size * this.width);
      (this.rows = new Uint32Array(this.rows.length)).set(used);
    }
  }

  /** Copies a row into both lists, and returns its hash. */
  read(id: number, into: Int32Array, alsoInto: Int32Array): number {
    const { rows, width } = this;
    for (let i = 0, at = id * width; i < width; i++) into[i] = alsoInto[i] = rows[at + i];
    return this.hashes[id];
  }

  /** Returns the row's number, which is the former size if the row is new. */
  add(row: Int32Array, hash: number): number {
    const { recent } = this;
    const slot = (hash >>> 16) & (recent.length - 1);
    const known = recent[slot] - 1;
    if (known >= 0 && this.hashes[known] === hash && this.equals(known, row)) return known;
    const id = this.addToTable(row, hash);
    recent[slot] = id + 1;
    return id;
  }

  private addToTable(row: Int32Array, hash: number): number {
    const { table } = this;
    const mask = table.length - 1;
    let slot = mix(hash) >>> Math.clz32(mask);
    for (let entry; (entry = table[slot]) !== 0; slot = (slot + 1) & mask) {
      if (((entry ^ hash) & ~mask) === 0 && this.equals((entry & mask) - 1, row)) return (entry & mask) - 1;
    }
    if (this.size >= this.room) this.giveUp();
    table[slot] = (hash & ~mask) | (this.size + 1);
    return this.append(row, hash);
  }

  private giveUp(): never {
    const met = counted(this.size, 'configuration');
    throw new NoVerdict(
      `the search had not ended after ${met} (they would fill the memory: ${mention('maxSearchMemory')})`,
    );
  }

  private equals(id: number, row: Int32Array): boolean {
    const { rows, width } = this;
    let differences = 0;
    for (let i = 0, at = id * width; i < width; i++) differences |= rows[at + i] ^ row[i];
    return differences === 0;
  }

  private append(row: Int32Array, hash: number): number {
    const { width, size } = this;
    if (size === this.hashes.length) this.growRows();
    const { rows } = this;
    for (let i = 0, at = size * width; i < width; i++) rows[at + i] = row[i];
    this.hashes[size] = hash;
    if (++this.size > this.table.length * FULL) this.growTable();
    return size;
  }

  private growRows(): void {
    const { rows, hashes } = this;
    (this.rows = rows instanceof Uint16Array ? new Uint16Array(2 * rows.length) : new Uint32Array(2 * rows.length)).set(
      rows,
    );
    (this.hashes = new Int32Array(2 * hashes.length)).set(hashes);
  }

  private growTable(): void {
    const { hashes } = this;
    const table = (this.table = new Int32Array(2 * this.table.length));
    const mask = table.length - 1;
    if (table.length === 2 * RECENT_ROWS) this.recent = new Int32Array(RECENT_ROWS);
    for (let id = 0; id < this.size; id++) {
      let slot = mix(hashes[id]) >>> Math.clz32(mask);
      while (table[slot] !== 0) slot = (slot + 1) & mask;
      table[slot] = (hashes[id] & ~mask) | (id + 1);
    }
  }
}
