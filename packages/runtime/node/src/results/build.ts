import { dirname } from 'node:path';
import { installedPackages, isOurs, versionsOf } from './installed.js';

export interface Build {
  readonly versions: Readonly<Record<string, string>>;
  readonly sources: string;
}

/** As JSON, the `Build` that this package was made from. The bundler fills it in (scripts/build-stamp.ts). */
declare const RINGLEADER_BUILD: string;

/**
 * The code that is running in a package's `dist`. A library's dependencies may have been updated since it was built,
 * so the installed versions count. The command is bundled with its own, and depends on none.
 */
export function buildIn(dist: string): Build {
  const built = JSON.parse(RINGLEADER_BUILD) as Build;
  const installed = installedPackages(dirname(dist)).filter(isOurs);
  return { ...built, versions: { ...built.versions, ...versionsOf(installed) } };
}
