import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Build } from '../packages/runtime/node/src/results/build.js';
import { installedPackages, isOurs, versionsOf } from '../packages/runtime/node/src/results/installed.js';

/**
 * Constants for the bundler to define, for the fingerprints of result files: the versions of `@ringleader/node` and of
 * what it depends on, and a digest of their sources, since code in a clone changes without its version doing so.
 */
export function buildConstants(root: string): Record<string, string> {
  const packages = installedPackages(join(root, 'packages/runtime/node'));
  const sources = createHash('sha256');
  for (const { folder } of packages.filter(isOurs)) {
    for (const file of globSync('src/**/*.{ts,py}', { cwd: folder }).sort()) {
      sources.update(readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n'));
    }
  }
  const build: Build = { versions: versionsOf(packages), sources: sources.digest('hex') };
  return { RINGLEADER_BUILD: JSON.stringify(JSON.stringify(build)) };
}
