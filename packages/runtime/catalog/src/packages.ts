import { labelText, makeLabel, startProcess } from '@ringleader/core';
import { freezeDeeply } from '@ringleader/model';
import { algorithms } from './algorithms.js';

/**
 * Stands in for a built-in algorithm's package, such as `@ringleader/chang-roberts`, where a user's file imports one
 * that is not installed. The algorithm is frozen, since a file that changed it would change the built-in one too.
 */
export function algorithmPackage(name: string): Readonly<Record<string, unknown>> | undefined {
  const algorithm = algorithms.find((each) => `@ringleader/${each.name}` === name);
  if (!algorithm) return undefined;
  const exported = algorithm.name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return { [exported]: freezeDeeply(algorithm), labelText, makeLabel, ...(!algorithm.synchronous && { startProcess }) };
}
