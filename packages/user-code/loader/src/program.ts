import type { Bundle, BundleFunction, Declared, Receiver } from './bundle.js';
import { linesOf, originsIn, type Origins } from './places.js';

/** Hands a program the modules that are not in its bundle. */
export interface Host {
  readonly require: (name: string) => unknown;
  /** For `require.resolve`. */
  readonly resolve?: (name: string) => string;
  /** Called at each checkpoint of a bundle that has them. It may throw, to stop the code. */
  readonly checkpoint?: () => void;
}

export interface Variable extends Declared {
  get(): unknown;
  set(value: unknown): void;
}

/** One evaluation of every module in a bundle. Copies share only globals, built-in objects and the host's modules. */
export interface Copy {
  /** The default export or `module.exports`, and undefined if there is neither. */
  readonly exported: unknown;
  /** The top-level variables of the ES modules and then of each CommonJS file. Every copy has the same list. */
  variables(): Variable[];
}

const COMMENT = /\/\/.*|^\s*\/?\*.*/;
const DEFAULT_EXPORT = /\bexport\s+default\b|\bmodule\.exports\b/;
/** The last is the likeliest to be the algorithm, since helpers come first. */
const NAMED_EXPORT = /^export\s+(const|let|var|class|\{)\s*(\w+)/gm;

/** Of a CommonJS file, which exports an empty object unless it says otherwise. */
function defaultOf(exports: unknown): unknown {
  if (typeof exports !== 'object' || exports === null) return exports;
  if ('default' in exports) return exports.default;
  const isEmpty = Object.getPrototypeOf(exports) === Object.prototype && Object.keys(exports).length === 0;
  return isEmpty ? undefined : exports;
}

/** A bundle that is compiled once, and can then be evaluated afresh in microseconds. */
export class Program {
  private readonly handed = new Map<string, unknown>();
  /** The modules that the host has handed over so far, by the names that they were imported by. */
  readonly hostModules: ReadonlyMap<string, unknown> = this.handed;
  private readonly evaluate: BundleFunction;
  private origins: Origins | undefined;

  constructor(
    readonly bundle: Bundle,
    private readonly host: Host,
  ) {
    // Unlike `new Function`, this puts no lines in front of the code.
    this.evaluate = globalThis.eval(bundle.code) as BundleFunction;
  }

  /** Throws whatever the user's code throws. It leaves globals as that code left them. */
  copy(): Copy {
    const { bundle, evaluate, handed, host } = this;
    const require = (name: string): unknown => {
      if (!handed.has(name)) handed.set(name, host.require(name));
      return handed.get(name);
    };
    require.resolve = host.resolve;
    const receiver: Receiver = { exported: undefined, scopes: [], checkpoint: host.checkpoint };
    // An ES module may assign to `module.exports` too.
    const module = { exports: {} };
    evaluate(receiver, require, module, module.exports);
    return {
      exported: bundle.isModule ? (receiver.exported ?? defaultOf(module.exports)) : defaultOf(receiver.exported),
      variables: () =>
        bundle.scopes.flatMap((declared, scope) => {
          // A CommonJS file has none until it is first required.
          const accessors = receiver.scopes[scope]?.();
          return declared.map(({ name, place }, index) => {
            const [get, set] = accessors?.[index] ?? [() => undefined, () => undefined];
            return { name, place, get, set };
          });
        }),
    };
  }

  /** The `file:line` of the first line of the user's code that matches one of these patterns, which are tried in turn. */
  search(patterns: readonly RegExp[]): string | undefined {
    const { inputs, map } = this.bundle;
    const lines = inputs
      .filter(({ name }) => !name.includes('node_modules'))
      .flatMap(({ name }) =>
        linesOf(map.sourcesContent[map.sources.indexOf(name)] ?? '').map((text, index) => ({
          text: text.replace(COMMENT, ''),
          place: `${name}:${index + 1}`,
        })),
      );
    return patterns.map((pattern) => lines.find(({ text }) => pattern.test(text))).find(Boolean)?.place;
  }

  /** What is wrong with a copy's default export, and what to write, unless that is an object. To follow the file's name. */
  whyNoObject({ exported }: Copy): string | undefined {
    const at = (...patterns: RegExp[]): string => {
      const place = this.search(patterns);
      return place === undefined ? '' : ` (at ${place})`;
    };
    if (typeof exported === 'function') {
      const isClass = String(exported).startsWith('class');
      const name = /^(\w+_)?default$|^$/.test(exported.name) ? 'Election' : exported.name;
      const mend = `write "export default ${isClass ? 'new ' : ''}${name}()"`;
      return `exports a ${isClass ? 'class' : 'function'}, not an object${at(DEFAULT_EXPORT)}: ${mend}`;
    }
    if (exported !== undefined) return undefined;
    const { inputs, map } = this.bundle;
    const named = [...(map.sourcesContent[map.sources.indexOf(inputs[0].name)] ?? '').matchAll(NAMED_EXPORT)].at(-1);
    if (!named) return 'has no default export: write "export default { … }"';
    const [, kind, name] = named;
    const mend = `add "export default ${kind === 'class' ? `new ${name}()` : name}"`;
    return `has no default export, only the named export ${name}${at(new RegExp(`export\\b.*\\b${name}\\b`))}: ${mend}`;
  }

  /** The `file:line` of the innermost frame of an error's stack that is in the user's code, or else in their libraries. */
  locate({ stack }: Error): string | undefined {
    const origins = (this.origins ??= originsIn(this.bundle.map));
    // V8 writes a frame as "at name (url:1:2)", and Firefox and Safari as "name@url:1:2".
    const frame = new RegExp(`${this.bundle.sourceUrl.replaceAll('.', '\\.')}:(\\d+):(\\d+)\\)?$`, 'gm');
    const found = [...String(stack).matchAll(frame)].flatMap(([, line, column]) => origins(+line, +column - 1) ?? []);
    return (found.find(({ file }) => !file.includes('node_modules')) ?? found.at(0))?.place;
  }
}
