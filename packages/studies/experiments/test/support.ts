import { builtIn } from '@ringleader/catalog';

export const uk = builtIn.algorithm('uk');

/** The built-in parts, and these algorithms by their keys. */
export function partsWith(algorithms) {
  return { ...builtIn, algorithm: (name) => algorithms[name] ?? builtIn.algorithm(name) };
}
