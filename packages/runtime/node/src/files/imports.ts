import { InputError } from '@ringleader/core';
import { pathsIn, withBundles } from '../users/bundles.js';

/** The users' files among these names, with all that they import. One that cannot be loaded is left for its job to report. */
export async function filesUsedBy(names: readonly (string | undefined)[]): Promise<string[]> {
  const paths: string[] = [];
  for (const name of names) {
    try {
      const { bundles } = await withBundles({ uses: [name] });
      paths.push(...pathsIn(bundles));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return paths;
}
