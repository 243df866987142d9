import { algorithmPackage } from '@ringleader/catalog';
import * as core from '@ringleader/core';
import * as ring from '@ringleader/ring';

const LIBRARIES = new Map<string, unknown>([
  ['@ringleader/core', core],
  ['@ringleader/ring', ring],
]);

/** What the code in the editor gets for an import. */
export function libraryNamed(name: string): unknown {
  const library = LIBRARIES.get(name) ?? algorithmPackage(name);
  if (library) return library;
  throw new Error(
    `only ${[...LIBRARIES.keys()].join(', ')} and the built-in algorithms, such as @ringleader/uk, can be imported here, not ${name}`,
  );
}
