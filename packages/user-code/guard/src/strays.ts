// A field that we do not know is ignored, so a claim under the wrong name would never be checked, and seem to pass.
import { distance } from 'fastest-levenshtein';

/** The functions that make up a claim, each with the field that it belongs in. */
const HOMES = new Map([
  ['atMost', 'costs'],
  ['holds', 'invariants'],
  ['ofEach', 'invariants'],
]);

/** In a short name, two slips would make another word: `rings` and `links`. */
const slipsAllowedIn = (field: string): number => (field.length > 6 ? 2 : 1);

const unknownKeys = (value: object, fields: object): string[] => Object.keys(value).filter((key) => !(key in fields));

/** `elect` is a likely name for a helper, and `waves` for a count. */
const mayBeMeantAs = (field: string, value: unknown): boolean =>
  (field !== 'elects' && field !== 'waives') || typeof value === 'string' || Array.isArray(value);

export function findMisspelling(value: object, fields: object): string | undefined {
  for (const key of unknownKeys(value, fields)) {
    const isClose = (field: string): boolean =>
      distance(key.toLowerCase(), field.toLowerCase()) <= slipsAllowedIn(field) &&
      mayBeMeantAs(field, Reflect.get(value, key));
    const meant = Object.keys(fields).find((field) => !(field in value) && isClose(field));
    if (meant !== undefined) return `the field "${key}" is unknown; did you mean "${meant}"?`;
  }
  return undefined;
}

/** A function, with the key that it is under and the name that it was written with. */
interface Held {
  key: string;
  name: string;
}

/** The functions that this property is, or holds at any depth. */
function functionsUnder(owner: object, key: string, seen = new Set<object>()): Held[] {
  const value: unknown = Reflect.getOwnPropertyDescriptor(owner, key)?.value;
  if (typeof value === 'function') return [{ key, name: value.name }];
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value)) return [];
  // A whole algorithm that this one is built on keeps its own claims.
  if ('receive' in value) return [];
  seen.add(value);
  return Object.keys(value).flatMap((part) => functionsUnder(value, part, seen));
}

/** The bundler keeps the comments of an object's fields, on lines of their own. */
const COMMENT = /^\s*(?:\/\/.*|\/\*[^]*?\*\/)/gm;

function mentions(name: string, code: string): number {
  const word = new RegExp(`(?<![\\w$])${name.replace(/\W/g, '.')}(?![\\w$])`, 'g');
  return name === '' ? 0 : (code.match(word)?.length ?? 0);
}

/** Whether the code names a field, and the functions inside it, only where it defines them. */
function isNeverCalled(field: string, inside: readonly Held[], bundle: string): boolean {
  const code = bundle.replace(COMMENT, '');
  // Code that works out a name, as in `this['on' + kind]`, may call any helper.
  if (code.includes('this[') || mentions(field, code) !== 1) return false;
  return inside.every(({ name }) => mentions(name, code) <= inside.filter((other) => other.name === name).length);
}

/** Plain data is no stray, and nor is a helper. Without the code, any function may be a helper. */
export function findStray(value: object, fields: object, code = ''): string | undefined {
  for (const key of unknownKeys(value, fields)) {
    const held = functionsUnder(value, key);
    const home = held.map((part) => HOMES.get(part.key)).find(Boolean);
    if (home) return `the field "${key}" is unknown, so its claim would never be checked; put it in "${home}"`;
    const isFunction = typeof Reflect.get(value, key) === 'function';
    if (held.length > 0 && isNeverCalled(key, isFunction ? [] : held, code)) {
      const fault = isFunction
        ? `the function "${key}" is unknown, and nothing calls it`
        : `the field "${key}" is unknown, and nothing calls the functions in it`;
      return `${fault}; remove it, or use one of the fields ${Object.keys(fields).join(', ')}`;
    }
  }
  return undefined;
}
