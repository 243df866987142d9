import { lineStartsOf, type Edit, type Mapped } from './edits.js';
import { originsIn } from './places.js';

/** How esbuild imports a CommonJS file. A second argument that is true asks for Node's rule. */
const IMPORT = /__toESM\d*\((require_[^\s(]+\(\))(?=\))/g;
const COMPILED_TO_COMMONJS = /\.(c?ts|tsx)$/i;

/**
 * The default import of a CommonJS file is all of `module.exports`, as in Node. Only in TypeScript is it
 * `exports.default`, where the file has that and is marked `__esModule`, as in what `tsc` writes.
 */
export function commonJsImports({ code, map }: Mapped): Edit[] {
  const [origins, starts] = [originsIn(map), lineStartsOf(code)];
  return [...code.matchAll(IMPORT)].flatMap(({ 0: call, 1: exports, index }) => {
    const line = starts.filter((start) => start <= index).length;
    const importer = origins(line, index - starts[line - 1])?.file;
    if (importer === undefined) return [];
    const asInNode = COMPILED_TO_COMMONJS.test(importer) ? `!("default" in Object(${exports}))` : 'true';
    return { at: index + call.length, text: `, ${asInNode}` };
  });
}
