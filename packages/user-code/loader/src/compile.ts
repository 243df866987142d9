import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import type { build, BuildFailure, BuildOptions, Message, OnResolveArgs, OnResolveResult, Plugin } from 'esbuild';
import { CLOSING, OPENING, RECEIVER, type Bundle, type Construct, type SourceMap } from './bundle.js';
import { applyEdits } from './edits.js';
import { commonJsImports } from './interop.js';
import { DEFINITIONS, loaderOf, prepare, type Source } from './source.js';

export interface BundleOptions {
  /** `esbuild`, or `esbuild-wasm` once it is initialised. */
  readonly esbuild: { readonly build: typeof build };
  /** Whether the host hands over the module of this name when the bundle runs. It may throw, to refuse the import. */
  readonly isProvided: (name: string) => boolean;
  /** Whether the host hands over a module of this name if none is installed. */
  readonly hasStandIn?: (name: string) => boolean;
  /** Reads a file that is imported, given its real path. Without it, only what the host provides can be imported. */
  readonly read?: (path: string) => Source;
  /** Turns an imported `file:` URL into a path, as Node's `fileURLToPath` does. */
  readonly pathOfUrl?: (url: string) => string;
  /** Puts a checkpoint in every loop and function, for a host that cannot stop a thread from outside in time. */
  readonly checkpoints?: boolean;
  /** For coverage: keeps the declarations that nothing refers to, and has the engine count every branch. */
  readonly keepsUnused?: boolean;
}

const NAMESPACE = 'source';

const SETTINGS = {
  bundle: true,
  write: false,
  metafile: true,
  outfile: 'bundle.js',
  sourcemap: 'external',
  logLevel: 'silent',
  legalComments: 'none',
  // With an entry that exports nothing, this format adds no code of its own, and asks the host by `require`.
  format: 'cjs',
  platform: 'node',
  conditions: [],
  resolveExtensions: ['.js', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.json'],
  target: 'es2023',
  // Work that a step puts off then always passes through `Promise.prototype.then`, where a test can see it.
  supported: { 'async-await': false, 'dynamic-import': false },
  define: DEFINITIONS,
  // No tsconfig.json or "sideEffects" near the file has a say in what it means.
  tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
  ignoreAnnotations: true,
  stdin: { contents: `import * as entry from 'entry'; ${RECEIVER}.exported = entry.default;` },
  banner: { js: OPENING },
  footer: { js: CLOSING },
} satisfies BuildOptions;

// From a real path, esbuild would take Node's rules on which files may be ES modules and which CommonJS.
const madeUpPath = ({ name }: Source): string => `${name}?`;
const idOf = (source: Source): string => `${NAMESPACE}:${madeUpPath(source)}`;

const IS_PATH = /^(\.\.?($|[/\\])|[/\\]|\w:)/;
const JAVASCRIPT = /\.([cm]?)jsx?$/;

type Search = (path: string) => Promise<string | undefined>;

/** As for `tsc`, `./rule` and `./rule.js` both mean `rule.ts` if there is one: `rule.js` may be an old output. */
async function searchAsTsc(path: string, search: Search): Promise<string | undefined> {
  const typed = async (stem: string): Promise<string | undefined> =>
    (await search(`${stem}ts`)) ?? (await search(`${stem}tsx`));
  const found = (await typed(`${path}.`)) ?? (await search(path));
  return (found && JAVASCRIPT.test(found) ? await typed(found.replace(JAVASCRIPT, '.$1')) : undefined) ?? found;
}

/** The files of one bundle, and the plugin through which esbuild gets them. */
class Sources {
  private readonly byPath = new Map<string, Source>();
  private readonly byId = new Map<string, Source>();

  constructor(
    private readonly entry: Source,
    private readonly options: BundleOptions,
  ) {}

  /** Finds a file by what esbuild calls it. */
  find(id: string): Source | undefined {
    return this.byId.get(id);
  }

  private include(path: string, read: (path: string) => Source): OnResolveResult {
    const source = this.byPath.get(path) ?? read(path);
    this.byPath.set(path, source);
    this.byId.set(idOf(source), source);
    return { namespace: NAMESPACE, path: madeUpPath(source), pluginData: source };
  }

  plugin(): Plugin {
    const { isProvided, hasStandIn, read, pathOfUrl } = this.options;
    return {
      name: NAMESPACE,
      setup: (bundler) => {
        const resolve = async (request: OnResolveArgs): Promise<OnResolveResult> => {
          const { path: name, kind, resolveDir } = request;
          if (isProvided(name)) return { external: true };
          const search: Search = async (path) => {
            const found = await bundler.resolve(path, { kind, resolveDir, pluginData: 'search' });
            return found.path && !found.external ? found.path : undefined;
          };
          const path = pathOfUrl && name.startsWith('file:') ? pathOfUrl(name) : name;
          const isTyped = loaderOf(request.pluginData as Source).startsWith('ts') && IS_PATH.test(path);
          const found = read && (await (isTyped ? searchAsTsc(path, search) : search(path)));
          if (found?.endsWith('.node')) return { path: found, external: true };
          if (read && found) return this.include(found, read);
          if (hasStandIn?.(name)) return { external: true };
          if (kind === 'import-statement') throw new Error(`cannot find the module '${name}'`);
          // It fails only if it is reached, as an optional dependency expects.
          return { path: name.startsWith('.') ? `${resolveDir}/${name}` : name, external: true };
        };
        bundler.onResolve({ filter: /^/ }, (request) => {
          if (request.pluginData === 'search') return undefined;
          if (request.namespace !== NAMESPACE) return this.include(this.entry.path, () => this.entry);
          return resolve(request).catch((error: unknown) => ({ errors: [{ text: (error as Error).message }] }));
        });
        bundler.onLoad({ filter: /^/, namespace: NAMESPACE }, ({ pluginData }) => {
          const source = pluginData as Source;
          return {
            contents: prepare(source),
            loader: loaderOf(source),
            resolveDir: source.meta?.dirname,
            pluginData: source,
          };
        });
      },
    };
  }

  explain({ text, location }: Message): string {
    const reason = text.startsWith('Top-level await')
      ? 'top-level await is not supported'
      : [...this.byId].reduce((reworded, [id, { name }]) => reworded.replaceAll(id, () => name), text);
    const source = location && this.find(location.file);
    return source ? `${reason} (at ${source.name}:${location.line})` : reason;
  }
}

/**
 * Bundles a file of TypeScript or JavaScript with all that it imports. If that cannot be done, throws an `InputError`
 * that gives the reason and the line.
 */
export async function bundleSource(entry: Source, options: BundleOptions): Promise<Bundle> {
  const sources = new Sources(entry, options);
  const refuse = (reason: string): never => {
    throw new InputError(escapeControls(`${entry.name} failed to load: ${reason}`));
  };
  const [{ outputFiles, metafile }, { exposeVariables }] = await Promise.all([
    options.esbuild
      .build({ ...SETTINGS, treeShaking: !options.keepsUnused, plugins: [sources.plugin()] })
      .catch((error: unknown) => {
        const first = (error as Partial<BuildFailure>).errors?.[0];
        if (first === undefined) throw error;
        return refuse(sources.explain(first));
      }),
    // A thread that only runs bundles need not load a parser.
    import('./variables.js'),
  ]);
  const [mapText, text] = outputFiles.map((file) => file.text);
  const built = JSON.parse(mapText) as SourceMap;
  const map = { ...built, sources: built.sources.map((id) => sources.find(id)?.name ?? '') };
  // With no default export, all of a file may be shaken out. The refusal still has to quote it.
  if (!map.sources.includes(entry.name)) {
    map.sources.push(entry.name);
    map.sourcesContent.push(entry.text);
  }
  const { scopes, ...exposed } = exposeVariables({ code: text, map }, refuse);
  const edited = applyEdits(exposed, [
    ...commonJsImports(exposed),
    ...(options.keepsUnused ? (await import('./constructs.js')).countersFor(exposed.code) : []),
    ...(options.checkpoints ? (await import('./checkpoints.js')).checkpointsIn(exposed.code) : []),
  ]);
  // The files are read in any order, but esbuild lists them in the order of their imports.
  const imported = Object.keys(metafile.inputs).flatMap((id) => sources.find(id) ?? []);
  const sourceUrl = `ringleader-bundle:${entry.name.replace(/[^\w.-]/g, '_')}`;
  return {
    code: `${edited.code}//# sourceURL=${sourceUrl}\n`,
    sourceUrl,
    map: edited.map,
    inputs: [...new Set([entry, ...imported])].map(({ name, path, digest }) => ({ name, path, digest })),
    isModule: metafile.inputs[idOf(entry)].format === 'esm',
    scopes,
  };
}

/** For coverage. The parser is loaded only now. */
export async function constructsIn(bundle: Bundle): Promise<Construct[]> {
  return (await import('./constructs.js')).findConstructs(bundle);
}
