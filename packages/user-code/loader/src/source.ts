import type { Loader } from 'esbuild';
import type { Input } from './bundle.js';

export interface Source extends Input {
  readonly text: string;
  /** Its `import.meta`, if it is on a disk. */
  readonly meta?: { readonly url: string; readonly filename: string; readonly dirname: string };
}

/** The variable that stands for `import.meta`. Each file that needs it declares its own. */
export const META = '__importMeta';

/** esbuild replaces each of these wherever the file has not declared that name itself. */
export const DEFINITIONS = {
  'import.meta': META,
  'import.meta.env': 'process.env',
  __dirname: `${META}.dirname`,
  __filename: `${META}.filename`,
};

const USES_META = new RegExp(`import\\s*\\.\\s*meta|__dirname|__filename|${META}`);
const OWN_SOURCE_MAP = /^\/\/[#@] sourceMappingURL=.*/gm;
const OWN_REQUIRE = /^(?:const|let|var) require = [\w.]*createRequire\(import\.meta\.url\)(?=;|$)/gm;
const COMPUTED_REQUIRE = /(?<![\w$.])(?:require|import)\((?=`\.\.?\/[^`]*\$\{|(['"])\.\.?\/[^'"]*\1\s*\+)/g;
const FROM_HERE = `${META}.dirname + '/' + `;
const PREAMBLE = new RegExp(`^var ${META} = .*?${META}\\.url\\)\\.href \\};`);

export function loaderOf({ path }: Source): Loader {
  if (/\.json$/i.test(path)) return 'json';
  return /\.[cm]?ts$/i.test(path) ? 'ts' : /\.[cm]?tsx$/i.test(path) ? 'tsx' : 'js';
}

/** The text that esbuild is given. Every line stays where it was. */
export function prepare(source: Source): string {
  if (loaderOf(source) === 'json') return source.text;
  const text = source.text
    .replace(/^#!/, '//')
    // Places are to be those of this file, and not of one that it was made from.
    .replace(OWN_SOURCE_MAP, '')
    // What a `require` of the file's own loaded would be left out of the bundle, and shared by all copies.
    .replace(OWN_REQUIRE, '')
    // For `require('./' + name)`, esbuild would bundle the whole folder. It leaves an absolute path to the host.
    .replace(COMPUTED_REQUIRE, `$&${FROM_HERE}`);
  if (!USES_META.test(text)) return text;
  const resolve = `(name) => name.startsWith('node:') ? name : new URL(/^[./]/.test(name) ? name : require.resolve(name), ${META}.url).href`;
  return `var ${META} = { ...${JSON.stringify(source.meta ?? {})}, resolve: ${resolve} };${text}`;
}

/** What `prepare` has put in front of the first line. */
export const preambleOf = (prepared: string): string => PREAMBLE.exec(prepared)?.[0] ?? '';

/** Takes out what `prepare` has put in. */
export const asWritten = (prepared: string): string => prepared.replace(PREAMBLE, '').replaceAll(FROM_HERE, '');
