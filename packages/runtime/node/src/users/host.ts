import { createRequire, isBuiltin } from 'node:module';
import { algorithmPackage } from '@ringleader/catalog';
import * as core from '@ringleader/core';
import type { Bundle, Host } from '@ringleader/loader';
import * as ring from '@ringleader/ring';

// A file anywhere on disk can use these without installing them.
const LIBRARIES = new Map<string, unknown>([
  ['@ringleader/core', core],
  ['@ringleader/ring', ring],
]);

export const isProvided = (name: string): boolean => LIBRARIES.has(name) || isBuiltin(name);

export const hasStandIn = (name: string): boolean => algorithmPackage(name) !== undefined;

/** Node loads its own modules, and any file whose name is only worked out as the program runs. */
export function hostFor({ inputs: [{ path }] }: Bundle): Host {
  const require = createRequire(path);
  function load(name: string): unknown {
    const { stackTraceLimit } = Error;
    // In Node 24, its own frames would push the user's line out of a stack of the usual depth.
    Error.stackTraceLimit += 20;
    try {
      return LIBRARIES.get(name) ?? algorithmPackage(name) ?? require(name);
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }
  return { require: load, resolve: (name) => require.resolve(name) };
}
