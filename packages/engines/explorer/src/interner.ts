/** What V8 takes for an entry of a map, the head of its key and a place in a list. A test holds this to the heap. */
const BYTES_OF_AN_ENTRY = 90;

/** Numbers distinct keys from 0, and keeps a value for each. */
export class Interner<Value> {
  readonly values: Value[] = [];
  /** Without the values. */
  bytes = 0;
  private readonly ids = new Map<string, number>();

  intern(key: string, make: (id: number) => Value): number {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.values.length;
      this.ids.set(key, id);
      this.values.push(make(id));
      this.bytes += key.length + BYTES_OF_AN_ENTRY;
    }
    return id;
  }
}
