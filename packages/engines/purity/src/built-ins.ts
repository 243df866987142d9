type Descriptors = Map<PropertyKey, PropertyDescriptor>;

/** A property that has been added, changed or deleted. */
export interface BuiltInChange {
  /** Such as `globalThis.winner` or `Math.box`. */
  readonly name: string;
  /** `undo` makes it as it was before the code ran, and `redo` as the code left it. */
  undo(): void;
  redo(): void;
}

const isObject = (value: unknown): value is object =>
  (typeof value === 'object' || typeof value === 'function') && value !== null;

const descriptorsOf = (object: object): Descriptors =>
  new Map(Reflect.ownKeys(object).map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key) ?? {}]));

const DEEPEST = 4;

function read(object: object, key: PropertyKey): unknown {
  try {
    return Reflect.get(object, key);
  } catch {
    // The getters of a prototype throw unless they are asked through an instance.
    return undefined;
  }
}

function isUntouched(object: object, first: Descriptors): boolean {
  for (const [key, descriptor] of first) {
    if ('value' in descriptor && !Object.is(Reflect.get(object, key), descriptor.value)) return false;
  }
  return Reflect.ownKeys(object).length === first.size;
}

function define(object: object, key: PropertyKey, descriptor: PropertyDescriptor | undefined): void {
  if (descriptor) Reflect.defineProperty(object, key, descriptor);
  else Reflect.deleteProperty(object, key);
}

/** The globals, the built-in objects and the host's modules: all that a fresh copy of a module does not renew. */
export class BuiltIns {
  private readonly objects = new Map<object, { name: string; first: Descriptors }>();
  private readonly words: ReadonlySet<string>;

  /** Objects that lie deeper than the globals and their prototypes are watched if the source names the way to them. */
  constructor(source = '') {
    this.words = new Set(source.match(/[a-z_$][\w$]*/gi));
    this.add(globalThis, 'globalThis');
    for (const name of ['process', 'performance']) this.note(read(globalThis, name), name);
    // Some getters load code, so only those that the source names are called.
    for (const [key, { value }] of descriptorsOf(globalThis))
      this.note(this.words.has(String(key)) ? read(globalThis, key) : value, String(key));
  }

  /** Remembers an object, with its prototype property and the parts that the source names, if it is not known yet. */
  note(object: unknown, name: string): void {
    if (!this.add(object, name)) return;
    for (const key of Object.getOwnPropertyNames(object)) {
      if (key === 'prototype' || (this.words.has(key) && name.split('.').length < DEEPEST))
        this.note(read(object as object, key), `${name}.${key}`);
    }
  }

  changes(): BuiltInChange[] {
    const changes: BuiltInChange[] = [];
    for (const [object, { name, first }] of this.objects) {
      if (isUntouched(object, first)) continue;
      const now = descriptorsOf(object);
      for (const key of new Set([...now.keys(), ...first.keys()])) {
        const [before, after] = [first.get(key), now.get(key)];
        // A getter may put its value in its own place when it is first called.
        if (before?.get || (before && after && Object.is(before.value, after.value))) continue;
        const [undo, redo] = [before, after].map((descriptor) => () => define(object, key, descriptor));
        changes.push({ name: `${name}.${String(key)}`, undo, redo });
      }
    }
    return changes;
  }

  private add(object: unknown, name: string): boolean {
    if (!isObject(object) || this.objects.has(object)) return false;
    this.objects.set(object, { name, first: descriptorsOf(object) });
    return true;
  }
}
