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

/** The field in which a claim belongs, if this property is one or holds one at any depth. */
function homeOfClaim(owner: object, key: string, seen: Set<object>): string | undefined {
  const value: unknown = Reflect.getOwnPropertyDescriptor(owner, key)?.value;
  if (typeof value === 'function') return HOMES.get(key);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value)) return undefined;
  // A whole algorithm that this one is built on keeps its own claims.
  if ('receive' in value) return undefined;
  seen.add(value);
  return Object.keys(value).reduce<string | undefined>(
    (home, part) => home ?? homeOfClaim(value, part, seen),
    undefined,
  );
}

/** Code that works out a name, as in `this['on' + kind]`, may call any helper. */
function isNeverCalled(name: string, code: string): boolean {
  const word = new RegExp(`(?<![\\w$])${name.replace(/\W/g, '.')}(?![\\w$])`, 'g');
  return !code.includes('this[') && code.match(word)?.length === 1;
}

/** Plain data is no stray, and nor is a helper. Without the code, any function may be a helper. */
export function findStray(value: object, fields: object, code = ''): string | undefined {
  for (const key of unknownKeys(value, fields)) {
    const home = homeOfClaim(value, key, new Set());
    if (home) return `the field "${key}" is unknown, so its claim would never be checked; put it in "${home}"`;
    if (typeof Reflect.get(value, key) === 'function' && isNeverCalled(key, code)) {
      const known = Object.keys(fields).join(', ');
      return `the function "${key}" is unknown, and nothing calls it; remove it, or use one of the fields ${known}`;
    }
  }
  return undefined;
}
