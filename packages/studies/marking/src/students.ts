import { escapeControls } from '@ringleader/text';
import type { Marks } from './marks.js';

/** What gets one row of marks. */
export interface Submission {
  /** The entry's path as the lecturer would type it, even if it is missing. It may also be a built-in name. */
  readonly file: string;
  /** The name of the student's folder, or their name and id in Canvas, if the exercise has an entry. */
  readonly student?: string;
  /** The absolute path of the student's folder or else of the file's, and the entry's path from there. */
  readonly folder: string;
  readonly entry: string;
  /** If the student has no folder of their own, as in a download from Canvas: the path of each file, by its name. */
  readonly files?: Readonly<Record<string, string>>;
  /** Why there is nothing to mark. */
  readonly refusal?: string;
}

export interface Grade extends Submission, Marks {
  /** The beginning of what the code printed. */
  readonly printed: string;
}

/** So many names fit in the one line of a warning. */
const MOST_NAMED = 5;

/** What archivers, editors and package managers leave about. */
export const isClutter = (name: string): boolean => /^(\.|__MACOSX$|node_modules$)/.test(name);

export function nameSome(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return escapeControls(names.slice(0, MOST_NAMED).join(', ')) + more;
}

/**
 * The entry among the paths of a student's files. It may be in another letter case, or further down, as when an archive
 * is unpacked into a folder of its own. Of several, the highest counts, and a tie is refused.
 */
export function findEntry(
  files: readonly string[],
  wanted: string | readonly string[],
): Pick<Submission, 'entry' | 'refusal'> {
  const entries = [wanted].flat();
  const exact = entries.filter((entry) => files.includes(entry));
  const depthOf = (path: string): number => path.split('/').length;
  const matches = files.filter((path) =>
    entries.some((entry) => `/${path}`.toLowerCase().endsWith(`/${entry}`.toLowerCase())),
  );
  const highest =
    exact.length > 0 ? exact : matches.filter((path) => matches.every((other) => depthOf(path) <= depthOf(other)));
  if (highest.length === 1) return { entry: highest[0] };
  if (exact.length > 1)
    return { entry: exact[0], refusal: `the folder holds ${nameSome(exact)}; hand in only one of them` };
  const contents = files.length === 0 ? 'holds no file' : `holds ${nameSome(files)}`;
  const why = highest.length > 1 ? `it could be any of ${nameSome(highest)}` : `the folder ${contents}`;
  return { entry: entries[0], refusal: `${escapeControls(entries.join(' or '))} is missing: ${why}` };
}
