// Ordinary JavaScript values as plain data, with the tags of `@ringleader/model`, and back. So with `const l = [3]`,
//
//   { seen: new Set([l]), last: l, best: Infinity }
//
// is `{ seen: { $set: [[3]] }, last: { $same: ['seen', '$set', 0] }, best: { $is: 'Infinity' } }`. A list with holes or
// named fields is an instance of `Array`, with a field for each item that it has, since `seen[label] = true` makes a
// list of a thousand million holes.
import { escapeKey, isRecord, isTagKey, unescapeKey } from '@ringleader/model';
import type { Classes } from './classes.js';
import { isPlainLeaf } from './plain-data.js';
import { relax } from './strict.js';
import { definitionOf, type Fault } from './unsupported.js';

type Key = string | number;
type Fields = Record<Key, unknown>;

/** Where a part lies in the encoded value. The whole has none. */
interface Place {
  readonly key: Key;
  readonly within: Place | undefined;
}

const pathTo = (place: Place | undefined): Key[] => (place ? [...pathTo(place.within), place.key] : []);

const TYPED_ARRAY = /^(Float|Int|Uint|BigInt|BigUint)\d+(Clamped)?Array$/;
const SUPPORTED = 'use numbers, text, lists, objects, Set, Map or a class of your own';

/** Plain assignment to `__proto__` would make no field, and a class may have a setter of that name. */
function define(object: object, key: string, value: unknown, isPlain: boolean): void {
  if (isPlain && key !== '__proto__') (object as Fields)[key] = value;
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

function isDense(list: readonly unknown[]): boolean {
  for (let index = 0; index < list.length; index++) if (list[index] === undefined && !(index in list)) return false;
  return Object.values(list).length === list.length;
}

/** Is given what was found, such as `a symbol`, and its path as a user would write it. */
export type Refuse = (found: string, path: string, fault: Omit<Fault, 'cause'>) => never;

class Encoder {
  private readonly places = new Map<object, Place | undefined>();

  constructor(
    private readonly classes: Classes,
    private readonly onFault: Refuse,
  ) {}

  encode(value: unknown, place?: Place): unknown {
    if (isPlainLeaf(value)) return value;
    if (typeof value === 'symbol') this.refuse('a symbol', place, "use a text, such as 'active'", /\bSymbol\b/);
    if (typeof value === 'function')
      this.refuse('a function', place, 'keep only data there, and make this a helper or a method of a class');
    if (typeof value !== 'object' || value === null)
      return { $is: typeof value === 'bigint' ? `${value}n` : String(value) };
    if (this.places.has(value)) return { $same: pathTo(this.places.get(value)) };
    this.places.set(value, place);
    relax(value);
    const prototype = Object.getPrototypeOf(value) as object | null;
    if (prototype === Object.prototype || prototype === null) return this.fields(value, {}, place);
    if (prototype === Array.prototype) return this.list(value as unknown[], place);
    if (prototype === Set.prototype) return { $set: this.items(value as Set<unknown>, { key: '$set', within: place }) };
    if (prototype === Map.prototype)
      return { $map: this.items(value as Map<unknown, unknown>, { key: '$map', within: place }) };
    return this.instance(value, prototype, place);
  }

  private items(items: Iterable<unknown>, within: Place | undefined): unknown[] {
    const encoded: unknown[] = [];
    for (const item of items)
      encoded.push(isPlainLeaf(item) ? item : this.encode(item, { key: encoded.length, within }));
    return encoded;
  }

  private list(list: unknown[], place: Place | undefined): unknown {
    if (isDense(list)) return this.items(list, place);
    // A length that follows from the last item is left out, since it may be a label plus one.
    const endsInHole = list.length > 0 && !(list.length - 1 in list);
    return this.fields(list, { $class: 'Array', ...(endsInHole && { length: list.length }) }, place);
  }

  private fields(object: object, encoded: Fields, within: Place | undefined): Fields {
    for (const name of Reflect.ownKeys(object)) {
      if (typeof name === 'symbol') this.refuse('a field named by a symbol', within, 'name it by a text', /\bSymbol\b/);
      if (name === 'length' && Array.isArray(object)) continue;
      const place = { key: escapeKey(name), within };
      const field = Reflect.getOwnPropertyDescriptor(object, name) as PropertyDescriptor;
      if (!('value' in field) || !field.enumerable)
        this.refuse('a getter or a hidden field', place, 'make it an ordinary field, or a getter of a class');
      define(encoded, place.key, this.encode(field.value, place), true);
    }
    return encoded;
  }

  private instance(value: object, prototype: object, place: Place | undefined): Fields {
    const made = Object.hasOwn(prototype, 'constructor') ? prototype.constructor : undefined;
    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    if (!made) this.refuse(`an ${kind === 'Object' ? 'object with a prototype' : kind}`, place, SUPPORTED);
    const { name } = made;
    if (TYPED_ARRAY.test(name) && name === kind)
      return { $class: name, $list: this.items(value as Iterable<unknown>, { key: '$list', within: place }) };
    const creation = new RegExp(`\\bnew ${name.replace(/\W/g, '.')}\\b`);
    if (kind !== 'Object') this.refuse(`a ${name}`, place, SUPPORTED, creation);
    const obstacle = this.classes.admit(made as new () => unknown);
    if (obstacle === 'private')
      this.refuse(`a ${name} with private fields`, place, 'write them without the #', /(?<![\w'"`])#[\w$]+\s*[;=:(]/);
    if (obstacle) this.refuse(`one of two classes called "${name}"`, place, 'give each a name of its own', creation);
    return this.fields(value, { $class: name }, place);
  }

  private refuse(found: string, place: Place | undefined, mend: string, clue?: RegExp): never {
    const keys = pathTo(place).filter((key) => !isTagKey(key));
    const names = keys.flatMap((key) => (typeof key === 'string' && !/^\d+$/.test(key) ? unescapeKey(key) : []));
    const clues = [...(clue ? [clue] : []), ...names.toReversed().map(definitionOf)];
    this.onFault(found, names.join('.'), { mend, clues });
  }
}

export const encode = (value: unknown, classes: Classes, refuse: Refuse): unknown =>
  isPlainLeaf(value) ? value : new Encoder(classes, refuse).encode(value);

function constantNamed(name: string): unknown {
  if (name === 'undefined') return undefined;
  if (/^-?\d+n$/.test(name)) return BigInt(name.slice(0, -1));
  // Any other is of another language, and its name will do for a channel.
  return /^(-?Infinity|NaN)$/.test(name) ? Number(name) : name;
}

/** Makes one value from its encoding, which it leaves as it is. */
export class Decoder {
  readonly value: unknown;
  /** The objects of the value, by their encodings. */
  private readonly made = new Map<object, unknown>();

  /** `instantiate` gives an object of that class, with no fields. */
  constructor(
    private readonly whole: unknown,
    private readonly instantiate: (name: string) => object,
  ) {
    this.value = this.decode(whole);
  }

  hasMade(object: object): boolean {
    return [...this.made.values()].includes(object);
  }

  private decode(encoded: unknown): unknown {
    if (typeof encoded !== 'object' || encoded === null) return encoded;
    if (this.made.has(encoded)) return this.made.get(encoded);
    if (!isRecord(encoded)) return this.fill(encoded, [] as unknown[], encoded, (list, item) => list.push(item));
    const { $is, $same, $set, $map, $list, $tuple, $class } = encoded;
    if (typeof $is === 'string') return constantNamed($is);
    if (Array.isArray($same)) return this.decode($same.reduce((part: Fields, key: Key) => part[key], this.whole));
    if ($set) return this.fill(encoded, new Set(), $set, (set, item) => set.add(item));
    if ($map) return this.fill(encoded, new Map(), $map, (map, entry) => map.set(...(entry as [unknown, unknown])));
    if (typeof $class === 'string' && TYPED_ARRAY.test($class)) {
      const Typed = Reflect.get(globalThis, $class) as new (items: unknown) => object;
      return this.keep(encoded, new Typed(this.decode($list)));
    }
    return ($list ?? $tuple) ? this.decode($list ?? $tuple) : this.withFields(encoded);
  }

  /** Before its parts, which may lead back to it. */
  private keep<Made>(encoded: object, made: Made): Made {
    this.made.set(encoded, made);
    return made;
  }

  private fill<Made>(encoded: object, made: Made, items: unknown, add: (made: Made, item: unknown) => unknown): Made {
    this.keep(encoded, made);
    for (const item of items as unknown[]) add(made, this.decode(item));
    return made;
  }

  private withFields(encoded: Fields): object {
    const { $class } = encoded;
    const isInstance = typeof $class === 'string' && $class !== 'Array';
    const made = this.keep(encoded, isInstance ? this.instantiate($class) : $class === 'Array' ? [] : {});
    for (const key of Object.keys(encoded))
      if (key !== '$class') define(made, unescapeKey(key), this.decode(encoded[key]), !isInstance);
    return made;
  }
}

/** Gives `target` the contents of `source`, in their order. Both are lists, or both are records. */
export function overwrite(target: object, source: object): void {
  const keys = Object.keys(source);
  if (Array.isArray(target)) target.length = 0;
  // Deleting makes an object slow, and most steps keep the fields that they found.
  else if (Object.keys(target).some((key, index) => key !== keys[index]))
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
  for (const key of keys) define(target, key, (source as Fields)[key], true);
}
