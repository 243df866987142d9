import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {unknown} [publishConfig]
 * @property {{ url: string, directory: string }} [repository]
 */

/**
 * The libraries and apps of a workspace, each with its folder from the root.
 * @param {string} root
 */
export function readPackages(root) {
  const patterns = ['packages/*/*/package.json', 'apps/*/package.json'];
  return globSync(patterns, { cwd: root })
    .sort()
    .map((path) => {
      /** @type {unknown} */
      const manifest = JSON.parse(readFileSync(join(root, path), 'utf8'));
      return { folder: posix.dirname(path), manifest: /** @type {Manifest} */ (manifest) };
    });
}

/** @param {string} root */
export const publishedPackages = (root) => readPackages(root).filter(({ manifest }) => !manifest.private);
