import { readPackages } from '../packages.js';

/** The folders of `packages`, lowest first. A package imports only from its own folder and from those before it. */
export const LAYERS = [
  'model',
  'mechanisms',
  'algorithms',
  'user-code',
  'engines',
  'studies',
  'formats',
  'pictures',
  'runtime',
];

/**
 * All that these may import, third parties included.
 * @type {Record<string, string[]>}
 */
export const STANDS_ALONE = {
  'model/core': [],
  'model/text': [],
  mechanisms: ['model/core', 'model/ring'],
  algorithms: ['model/core', 'model/ring', 'mechanisms'],
};

/** The other packages are the engine, which is handed its algorithms. */
export const MAY_NAME_ALGORITHMS = ['algorithms', 'mechanisms', 'runtime/catalog'];

/** The starts of the paths of sources that run in Node alone. The site's generators run when it is built. */
export const NODE_ONLY = [
  'packages/runtime/node/',
  'packages/engines/live/src/tcp',
  'apps/cli/',
  'apps/docs/src/generate/',
];

/**
 * A package in a folder that is no layer would escape the rules.
 * @param {string} root
 */
export function requireLayers(root) {
  for (const { folder } of readPackages(root)) {
    const [top, layer] = folder.split('/');
    if (top === 'packages' && !LAYERS.includes(layer)) {
      throw new Error(`${folder} is in none of the layers: ${LAYERS.join(', ')}.`);
    }
  }
}
