/** A state or a message, kept as text. Its objects are numbered as a walk meets them. */
export interface Saved {
  readonly json: string;
  /** The objects that have been sent, and so must not change. */
  readonly frozen?: readonly number[];
  /** The fields that hold `undefined`, which JSON leaves out. */
  readonly blanks?: readonly (readonly [object: number, field: string])[];
}

/** The value, if it is an object, and all the objects in it. */
export function objectsIn(value: unknown, found: object[] = []): object[] {
  if (typeof value !== 'object' || value === null) return found;
  found.push(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

export function save(value: unknown): Saved {
  const json = JSON.stringify(value ?? null);
  let frozen: number[] | undefined;
  let blanks: [number, string][] | undefined;
  objectsIn(value).forEach((part, place) => {
    if (Object.isFrozen(part)) (frozen ??= []).push(place);
    if (Array.isArray(part)) return;
    for (const field in part)
      if (part[field as keyof object] === (undefined as unknown)) (blanks ??= []).push([place, field]);
  });
  return { json, frozen, blanks };
}

/** Equal for two values exactly when their copies are alike. */
export const keyOf = ({ json, frozen, blanks }: Saved): string =>
  frozen || blanks ? JSON.stringify([frozen, blanks]) + json : json;

/** A copy that shares nothing with any other. */
export function restore({ json, frozen, blanks }: Saved): unknown {
  const copy: unknown = JSON.parse(json);
  if (frozen || blanks) {
    const parts = objectsIn(copy);
    for (const [place, field] of blanks ?? []) Reflect.set(parts[place], field, undefined);
    for (const place of frozen ?? []) Object.freeze(parts[place]);
  }
  return copy;
}

export function freezeDeeply<Value>(value: Value): Value {
  for (const part of objectsIn(value)) Object.freeze(part);
  return value;
}
