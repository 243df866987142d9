import { InputError } from '@ringleader/core';
import type { Bundle } from '@ringleader/loader';
import { findExecutable, hintAtProgram, type Executable } from '../programs/executable.js';

/** Finds the programs among users' files, and bundles the others. */
export async function prepareFiles(
  paths: readonly string[],
  keepsUnused?: boolean,
): Promise<Map<string, Bundle | Executable>> {
  const programs = new Map(paths.map((path) => [path, findExecutable(path)]));
  const others = paths.filter((path) => !programs.get(path));
  try {
    const bundles =
      others.length > 0 ? await (await import('./bundler.js')).bundleFiles(others, keepsUnused) : undefined;
    return new Map(paths.map((path) => [path, programs.get(path) ?? (bundles?.get(path) as Bundle)]));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message + hintAtProgram(others)) : error;
  }
}
