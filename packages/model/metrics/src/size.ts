import { choiceBits, type Algorithm, type Params, type Size, type Told } from '@ringleader/core';

/** The bits of a label, where the user does not give them. */
export function labelBitsFor(distinctLabels: number): number {
  return Math.max(1, choiceBits(distinctLabels));
}

/** What this algorithm's costs depend on. The parameters are its own, with their defaults where `told` has no value. */
export function sizeOf(
  { params: defaults }: Pick<Algorithm, 'params'>,
  { n, k, bounds, params: given = {} }: Told & { readonly params?: Params },
  b: number,
): Size {
  const params: Record<string, number> = {};
  for (const name in defaults) params[name] = Object.hasOwn(given, name) ? given[name] : defaults[name];
  return { n, k, b, min: bounds.min, max: bounds.max, params };
}
