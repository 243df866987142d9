import { NoVerdict } from '@ringleader/core';
import { counted, mention } from '@ringleader/text';

const RECENT_ROWS = 1 << 15;

/** A set of rows of integers, numbered in the order of insertion. Whole rows are compared, never hashes alone. */
export class ConfigurationSet {
  size = 0;
  /** A row beyond this many ends the search. On a large ring, one configuration may have too many successors to hold. */
  room = Infinity;
  private rows: Uint16Array | Uint32Array;
  /** Pairs of a hash and 1 + the number of a row, with linear probing. */
  private table = new Int32Array(2 * 64);
  /**
   * The same for rows added lately, one to a slot. A row is nearly always met again soon after it is added, and this
   * stays in the processor's cache when the table no longer does.
   */
  private recent = new Int32Array(2);

  constructor(private readonly width: number) {
    this.rows = new Uint16Array(32 * width);
  }

  get bytesOfARow(): number {
    return this.width * this.rows.BYTES_PER_ELEMENT;
  }

  get bytes(): number {
    return this.size * this.bytesOfARow + this.table.byteLength + this.recent.byteLength;
  }

  /** Must be told of the greatest value before it is added. Two bytes a value are nearly always enough. */
  allow(value: number): void {
    if (value > 0xffff && this.rows instanceof Uint16Array) this.rows = Uint32Array.from(this.rows);
  }

  read(id: number, into: Int32Array): void {
    const { rows, width } = this;
    for (let i = 0, at = id * width; i < width; i++) into[i] = rows[at + i];
  }

  /** Returns the row's number, which is the former size if the row is new. */
  add(row: Int32Array, hash: number): number {
    const { recent } = this;
    const slot = (hash ^ (hash >>> 16)) & (recent.length - 2);
    const known = recent[slot + 1] - 1;
    if (recent[slot] === hash && known >= 0 && this.equals(known, row)) return known;
    const id = this.addToTable(row, hash);
    recent[slot] = hash;
    recent[slot + 1] = id + 1;
    return id;
  }

  private addToTable(row: Int32Array, hash: number): number {
    const { table } = this;
    const mask = table.length - 2;
    let slot = this.slotOf(hash);
    for (; table[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (table[slot] === hash && this.equals(table[slot + 1] - 1, row)) return table[slot + 1] - 1;
    }
    if (this.size >= this.room) this.giveUp();
    table[slot] = hash;
    table[slot + 1] = this.size + 1;
    return this.append(row);
  }

  private giveUp(): never {
    const met = counted(this.size, 'configuration');
    throw new NoVerdict(
      `the search had not ended after ${met} (they would fill the memory: ${mention('maxSearchMemory')})`,
    );
  }

  private slotOf(hash: number): number {
    return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> Math.clz32(this.table.length - 1)) & ~1;
  }

  private equals(id: number, row: Int32Array): boolean {
    const { rows, width } = this;
    for (let i = 0, at = id * width; i < width; i++) if (rows[at + i] !== row[i]) return false;
    return true;
  }

  private append(row: Int32Array): number {
    const { width } = this;
    const at = this.size * width;
    if (at === this.rows.length) this.growRows();
    const { rows } = this;
    for (let i = 0; i < width; i++) rows[at + i] = row[i];
    if (++this.size > this.table.length * 0.3) this.growTable();
    return this.size - 1;
  }

  private growRows(): void {
    const old = this.rows;
    this.rows = old instanceof Uint16Array ? new Uint16Array(2 * old.length) : new Uint32Array(2 * old.length);
    this.rows.set(old);
  }

  private growTable(): void {
    const old = this.table;
    const table = (this.table = new Int32Array(2 * old.length));
    const mask = table.length - 2;
    if (table.length === 4 * RECENT_ROWS) this.recent = new Int32Array(2 * RECENT_ROWS);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = this.slotOf(old[from]);
      while (table[slot + 1] !== 0) slot = (slot + 2) & mask;
      table[slot] = old[from];
      table[slot + 1] = old[from + 1];
    }
  }
}
