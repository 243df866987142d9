// Engines see only plain JSON data. An adapter writes any other value as a record with a tag, which is a key that starts
// with `$`. Plain data stands for itself, except that a user's own key `$x` is written `$$x`.
//
//   written as                        shown as            stands for
//   { $set: [1, 2] }                  {1,2}               a set
//   { $map: [[1, 'a']] }              {1:a}               a map or a dict
//   { $tuple: [1, 2] }                (1,2)               a tuple
//   { $is: 'Infinity' }               Infinity            a constant, as are undefined, a hole and an enum's member
//   { $class: 'Node', id: 1 }         Node{id=1}          an instance, with its fields
//   { $class: 'deque', $list: [1] }   deque[1]            an instance that is a list, or with a tag above a set or so
//   { $same: ['seen', 0] }            (same as seen[0])   the very object at that path in the encoded value
//
// Beside one of these tags, an adapter may keep others of its own, which are not shown.
import { isRecord } from './labels.js';

const TAGS = ['$set', '$map', '$tuple', '$list', '$is', '$same'] as const;

export type Tag = (typeof TAGS)[number];

/** What an encoded value stands for, unless that is itself or a mere instance of a class. */
export function tagOf(value: unknown): Tag | undefined {
  if (!isRecord(value)) return undefined;
  return TAGS.find((tag) => (tag === '$is' ? typeof value[tag] === 'string' : Array.isArray(value[tag])));
}

export const isTagKey = (key: string | number): boolean => typeof key === 'string' && /^\$[a-z]+$/.test(key);

export const escapeKey = (key: string): string => (key.startsWith('$') ? `$${key}` : key);

export const unescapeKey = (key: string): string => (key.startsWith('$$') ? key.slice(1) : key);

/** The user's own fields of a record or an instance, but for those that are undefined. Any other value has none. */
export function fieldsOf(value: unknown): [name: string, value: unknown][] | undefined {
  if (!isRecord(value) || tagOf(value)) return undefined;
  const isDefined = (field: unknown): boolean => field !== undefined && !(isRecord(field) && field.$is === 'undefined');
  return Object.entries(value)
    .filter(([key, field]) => !(isTagKey(key) && '$class' in value) && isDefined(field))
    .map(([key, field]) => [unescapeKey(key), field]);
}
