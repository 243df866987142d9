import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { bundleSource, type Bundle } from '@ringleader/loader';
import type * as Esbuild from 'esbuild';
import { hasStandIn, isProvided } from './host.js';
import { readSource } from './source-file.js';

/** A copy of the module that is ours alone, so that stopping its process breaks no build of the calling program's. */
function ownEsbuild(): typeof Esbuild {
  const require = createRequire(import.meta.url);
  // Just after a pipe has been looked at, Node leaves pnpm's links unresolved, and esbuild would not find its program.
  const path = realpathSync.native(require.resolve('esbuild'));
  const shared = require.cache[path];
  Reflect.deleteProperty(require.cache, path);
  const esbuild = require(path) as typeof Esbuild;
  if (shared) require.cache[path] = shared;
  else Reflect.deleteProperty(require.cache, path);
  return esbuild;
}

export async function bundleFiles(paths: readonly string[], keepsUnused?: boolean): Promise<Map<string, Bundle>> {
  const esbuild = ownEsbuild();
  const options = { esbuild, isProvided, hasStandIn, read: readSource, pathOfUrl: fileURLToPath, keepsUnused };
  try {
    const bundles = new Map<string, Bundle>();
    for (const path of paths) bundles.set(path, await bundleSource(readSource(path, path), options));
    return bundles;
  } finally {
    await esbuild.stop();
  }
}
