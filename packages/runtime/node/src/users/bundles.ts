import type { Bundle } from '@ringleader/loader';
import type { Executable } from '../programs/executable.js';
import { isUserFile } from './paths.js';

/** Users' files by their paths, as they were when a job began. A later edit cannot change what its threads run. */
export type Bundles = ReadonlyMap<string, Bundle | Executable>;

export const isProgram = (file: Bundle | Executable | undefined): file is Executable =>
  file !== undefined && 'language' in file;

export interface Uses {
  /** The names or paths of the algorithms, schedulers and channels that a job uses. */
  readonly uses: readonly (string | undefined)[];
  /** The users' files among them, if they have been bundled already. */
  readonly bundles?: Bundles;
  /** Bundles even the code that nothing refers to. */
  readonly keepsUnused?: boolean;
}

/** A job of several stages calls this once, so that they all run the same code. */
export async function withBundles<Options extends Uses>(options: Options): Promise<Options & { bundles: Bundles }> {
  const paths = [...new Set(options.uses)].filter((name): name is string => isUserFile(name));
  const bundle = async (): Promise<Bundles> =>
    paths.length === 0 ? new Map() : (await import('./prepare.js')).prepareFiles(paths, options.keepsUnused);
  return { ...options, bundles: options.bundles ?? (await bundle()) };
}

/** The paths of the bundled files, with all that they import. */
export const pathsIn = (bundles: Bundles): string[] =>
  [...bundles.values()].flatMap(({ inputs }) => inputs.map(({ path }) => path));
