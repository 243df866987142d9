import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface Installed {
  readonly name: string;
  readonly version: string;
  readonly folder: string;
}

export const isOurs = ({ name }: Installed): boolean => name.startsWith('@ringleader/');

const readManifest = (path: string): { name?: string; version: string; dependencies?: object } =>
  JSON.parse(readFileSync(path, 'utf8')) as ReturnType<typeof readManifest>;

/** The package in a folder and, for each of ringleader's that is reached, the packages that it depends on. */
export function installedPackages(start: string): Installed[] {
  const manifests = new Set([join(start, 'package.json')].filter(existsSync).map((path) => realpathSync(path)));
  const packages: Installed[] = [];
  for (const manifest of manifests) {
    const { name = '', version, dependencies = {} } = readManifest(manifest);
    const installed = { name, version, folder: dirname(manifest) };
    packages.push(installed);
    if (!isOurs(installed)) continue;
    for (const dependency of Object.keys(dependencies)) {
      const folders = createRequire(manifest).resolve.paths(dependency) ?? [];
      const found = folders.map((folder) => join(folder, dependency, 'package.json')).find(existsSync);
      if (found !== undefined) manifests.add(realpathSync(found));
    }
  }
  return packages;
}

export const versionsOf = (packages: readonly Installed[]): Record<string, string> =>
  Object.fromEntries(packages.map(({ name, version }) => [name, version]));
