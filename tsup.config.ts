import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';
import { buildConstants } from './scripts/build-stamp.js';
import { bundledLicences } from './scripts/bundled-licences.js';

// Shared by every library: tsup runs in the package's folder, and each export is built from its namesake in src.
// Declarations come from scripts/build-types.js.
const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Record<
  'exports' | 'dependencies',
  object | undefined
>;

// Bundlers for Node pick this library's UMD build, whose inner `require`s they cannot follow. So it is copied in.
const copied = ['jsonc-parser'].filter((name) => name in (manifest.dependencies ?? {}));

// The Python side of @ringleader/node is run as it stands, from beside the chunks.
const PYTHON = 'src/programs/python';

export default defineConfig({
  entry: Object.keys(manifest.exports ?? {}).map((path) => `src/${path === '.' ? 'index' : path.slice(2)}.ts`),
  format: 'esm',
  clean: true,
  publicDir: existsSync(PYTHON) && PYTHON,
  silent: true,
  define: buildConstants(fileURLToPath(new URL('.', import.meta.url))),
  noExternal: copied,
  esbuildPlugins: copied.length > 0 ? [bundledLicences] : [],
  esbuildOptions: (options) => void (options.mainFields = ['module', 'main']),
  removeNodeProtocol: false,
  tsconfig: fileURLToPath(new URL('tsconfig.base.json', import.meta.url)),
});
