/** Numbers distinct keys from 0, and keeps a value for each. */
export class Interner<Value> {
  readonly values: Value[] = [];
  /** The length of all keys together, plus an allowance for each, as a measure of memory. */
  weight = 0;
  private readonly ids = new Map<string, number>();

  intern(key: string, make: (id: number) => Value): number {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.values.length;
      this.ids.set(key, id);
      this.values.push(make(id));
      this.weight += key.length + 100;
    }
    return id;
  }
}
