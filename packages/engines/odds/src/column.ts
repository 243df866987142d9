type Numbers = Uint8Array | Int32Array | Float64Array;

const CODES = 256;

/**
 * A list of numbers that only grows. Costs and probabilities take few different values, so while there are at most 256
 * it keeps a code of one byte for each, and while there is only one it keeps nothing.
 */
export class Column {
  length = 0;
  private codes = new Uint8Array(0);
  private readonly meanings: number[] = [];
  private values: Numbers | undefined = undefined;

  constructor(private readonly Kind: new (length: number) => Numbers) {}

  get bytes(): number {
    return this.length * (this.values?.BYTES_PER_ELEMENT ?? Number(this.meanings.length > 1));
  }

  at(index: number): number {
    if (this.values) return this.values[index];
    return this.meanings[index < this.codes.length ? this.codes[index] : 0];
  }

  push(value: number): void {
    const index = this.length++;
    if (!this.values) {
      let code = this.meanings.indexOf(value);
      if (code < 0) code = this.meanings.push(value) - 1;
      if (code === 0) return;
      if (code < CODES) {
        (this.codes = withRoom(this.codes, index, Uint8Array))[index] = code;
        return;
      }
      this.values = new this.Kind(index).map((_, earlier) => this.at(earlier));
      this.codes = new Uint8Array(0);
    }
    (this.values = withRoom(this.values, index, this.Kind))[index] = value;
  }
}

function withRoom<List extends Numbers>(list: List, index: number, Kind: new (length: number) => List): List {
  if (index < list.length) return list;
  const larger = new Kind(2 * index + 64);
  larger.set(list);
  return larger;
}
