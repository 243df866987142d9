import type { Watch } from './watch.js';

type Class = abstract new () => unknown;

const isClass = (value: unknown): value is Class => typeof value === 'function' && 'prototype' in value;

/** The latest of each name in any copy of an algorithm's code, for a class that no top-level variable holds. */
const latest = new Map<string, Class>();

/** The classes of one copy of a user's code, by name, so that an instance can be made again from its fields. */
export class Classes {
  private readonly own = new Map<string, Class>();
  private readonly usable = new WeakSet<Class>();

  constructor(
    private readonly algorithm: string,
    private readonly watch: Watch,
  ) {}

  /** A message may be of a class that this copy has yet to use, as on a live ring. */
  named(name: string): Class | undefined {
    return this.ownNamed(name) ?? latest.get(`${name} ${this.algorithm}`);
  }

  /** Notes the class of an instance. Says why that cannot be made again from its name and its fields, if it cannot. */
  admit(made: Class): 'private' | 'ambiguous' | undefined {
    if (this.usable.has(made)) return undefined;
    for (let each: unknown = made; isClass(each); each = Object.getPrototypeOf(each))
      if (/\.#[\w$]|__private(Add|Set|Get)\b/.test(String(each))) return 'private';
    // A class that is declared inside a step is a new one each time, with the same text.
    if (String(this.ownNamed(made.name) ?? made) !== String(made)) return 'ambiguous';
    this.usable.add(made);
    this.own.set(made.name, made);
    latest.set(`${made.name} ${this.algorithm}`, made);
    return undefined;
  }

  private ownNamed(name: string): Class | undefined {
    const isIt = (value: unknown): value is Class => isClass(value) && value.name === name;
    const found = this.own.get(name) ?? this.watch.variables?.().find(isIt);
    if (found) this.own.set(name, found);
    return found;
  }
}
