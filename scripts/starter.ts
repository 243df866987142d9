import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { declarationsOf } from './declarations.js';

/** Those that a user's file may import without installing them, and the mechanisms, whose types the algorithms' name. */
const LIBRARIES = ['model/core', 'model/ring', 'algorithms/*', 'mechanisms/*'];

const TSCONFIG = `{
  "compilerOptions": {
    "strict": true,
    "noEmit": true,
    "target": "ES2022",
    "lib": ["ES2023"],
    "module": "ESNext",
    "moduleResolution": "Bundler",
    "allowImportingTsExtensions": true,
    "resolveJsonModule": true,
    "isolatedModules": true,
    "types": [],
    "paths": { "@ringleader/*": ["./types/*/index.d.ts"] }
  }
}
`;

// The DOM's types would declare it too, but also globals such as `self` and `status`, which would hide slips.
const CONSOLE = `// What an algorithm prints goes to standard error.
interface Console {
  log(...values: any[]): void;
  warn(...values: any[]): void;
  error(...values: any[]): void;
}
declare var console: Console;
`;

/** A constant for the bundler to define: the files that `ringleader init` writes, with types from the sources. */
export function starterConstant(root: string): Record<string, string> {
  const files: Record<string, string> = {
    'election.ts': readFileSync(join(root, 'examples/starter/election.ts'), 'utf8'),
    'tsconfig.json': TSCONFIG,
    'types/console.d.ts': CONSOLE,
  };
  const sources = LIBRARIES.map((name) => `packages/${name}/src/**/*`);
  // Reading the types of the DOM and of Node would take most of the time.
  for (const [path, text] of declarationsOf(sources, { lib: ['ES2023'], types: [] })) {
    const [, layer = '', library = '', name = ''] = /^.*\/packages\/([^/]+)\/([^/]+)\/src\/(.*)$/.exec(path) ?? [];
    if (LIBRARIES.some((each) => each === `${layer}/${library}` || each === `${layer}/*`))
      files[`types/${library}/${name}`] = text;
  }
  const python = {
    'election.py': readFileSync(join(root, 'examples/starter/election.py'), 'utf8'),
    'ringleader.py': readFileSync(
      join(root, 'packages/runtime/node/src/programs/python/ringleader/__init__.py'),
      'utf8',
    ),
  };
  return { RINGLEADER_STARTER: JSON.stringify(JSON.stringify({ typescript: files, python })) };
}
