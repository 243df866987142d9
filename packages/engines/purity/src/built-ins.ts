/** A property that has been added, changed or deleted. */
export interface BuiltInChange {
  /** Such as `globalThis.winner` or `Math.box`. */
  readonly name: string;
  /** `undo` makes it as it was before the code ran, and `redo` as the code left it. */
  undo(): void;
  redo(): void;
}

/** Other globals that are getters are left alone, since some of them load code. */
const GETTERS_READ = ['process', 'performance', 'Buffer', 'crypto'];

const descriptorsOf = (object: object): Map<PropertyKey, PropertyDescriptor | undefined> =>
  new Map(Reflect.ownKeys(object).map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)]));

/** The globals, the built-in objects and the host's modules: all that a fresh copy of a module does not renew. */
export class BuiltIns {
  private readonly objects = new Map<object, { name: string; first: ReturnType<typeof descriptorsOf> }>();

  constructor() {
    this.note(globalThis, 'globalThis');
    for (const name of GETTERS_READ) this.note(Reflect.get(globalThis, name), name);
    for (const [key, descriptor] of descriptorsOf(globalThis)) this.note(descriptor?.value, String(key));
  }

  /** Remembers the properties of an object and of its `prototype`, if it is not known yet. */
  note(value: unknown, name: string): void {
    const object = Object(value) as { prototype?: unknown };
    if (object !== value || this.objects.has(object)) return;
    this.objects.set(object, { name, first: descriptorsOf(object) });
    this.note(object.prototype, `${name}.prototype`);
  }

  changes(): BuiltInChange[] {
    const changes: BuiltInChange[] = [];
    for (const [object, { name, first }] of this.objects) {
      const keys = Reflect.ownKeys(object);
      for (const key of keys.length === first.size ? keys : new Set([...keys, ...first.keys()])) {
        const before = first.get(key);
        // A getter may put its value in its own place when it is first called.
        if (before && (!('value' in before) || Object.is(before.value, Reflect.get(object, key)))) continue;
        const [undo, redo] = [before, Reflect.getOwnPropertyDescriptor(object, key)].map(
          (to) => () => (to ? Reflect.defineProperty(object, key, to) : Reflect.deleteProperty(object, key)),
        );
        changes.push({ name: `${name}.${String(key)}`, undo, redo });
      }
    }
    return changes;
  }
}
