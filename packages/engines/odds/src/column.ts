type Numbers = Uint8Array | Int32Array | Float64Array;

/** A list of numbers that only grows. It takes no room while they are all the usual one. */
export class Column {
  length = 0;
  private values: Numbers | undefined = undefined;

  constructor(
    private readonly Kind: new (length: number) => Numbers,
    private readonly usual = 0,
  ) {}

  at(index: number): number {
    return this.values ? this.values[index] : this.usual;
  }

  push(value: number): void {
    const index = this.length++;
    if (!this.values && value === this.usual) return;
    if (!this.values || index === this.values.length) {
      const larger = new this.Kind(Math.ceil(1.5 * index) + 64);
      if (this.values) larger.set(this.values);
      else larger.fill(this.usual, 0, index);
      this.values = larger;
    }
    this.values[index] = value;
  }
}
