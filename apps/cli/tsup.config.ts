import { defineConfig } from 'tsup';
import { buildConstants } from '../../scripts/build-stamp.js';
import { bundledLicences } from '../../scripts/bundled-licences.js';
import { starterConstant } from '../../scripts/starter.js';

// The command is bundled from the packages' sources, so it builds in a second and starts without resolving modules.
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    'live-node': 'src/live-node.ts',
    worker: '../../packages/runtime/node/src/worker.ts',
    supervisor: '../../packages/runtime/node/src/supervisor.ts',
    'live-relay': '../../packages/runtime/node/src/live-relay.ts',
    'live-worker': '../../packages/runtime/node/src/live-worker.ts',
  },
  format: 'esm',
  clean: true,
  publicDir: '../../packages/runtime/node/src/programs/python',
  define: { ...buildConstants('../..'), ...starterConstant('../..') },
  removeNodeProtocol: false,
  tsconfig: '../../tsconfig.json',
  noExternal: [/^@ringleader\//],
  esbuildPlugins: [bundledLicences],
  // Bundled CommonJS libraries ask for Node's own modules by `require`.
  banner: {
    js: "import { createRequire as createBundleRequire } from 'node:module';\nconst require = createBundleRequire(import.meta.url);",
  },
});
