/** A list of 32-bit integers that only grows. A place that was never set holds 0. */
export class Integers {
  length = 0;
  private values = new Int32Array(16);

  /** The room past its end has never been touched, so it takes no memory. */
  get bytes(): number {
    return 4 * this.length;
  }

  at(index: number): number {
    return index < this.length ? this.values[index] : 0;
  }

  set(index: number, value: number): number {
    if (index >= this.values.length) {
      const { values } = this;
      (this.values = new Int32Array(2 * index)).set(values);
    }
    if (index >= this.length) this.length = index + 1;
    return (this.values[index] = value);
  }

  push(value: number): void {
    this.set(this.length, value);
  }
}
