import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { InputError } from '@ringleader/core';
import { entriesOf, findEntry, isClutter, type Exercise, type Submission } from '@ringleader/marking';
import { escapeControls } from '@ringleader/text';
import { globSync } from 'tinyglobby';
import { readDownload } from './canvas.js';
import { fileError } from './errors.js';
import { kindOfFile, KINDS } from './kinds.js';

export interface Listing {
  readonly submissions: Submission[];
  /** Files that lie beside the students' folders, and so belong to nobody. What ringleader wrote is not among them. */
  readonly strays: string[];
}

const DEEPEST = 5;

/** A lecturer may have edited what a marking wrote, or an earlier release may have written it, so only its name tells. */
const isNamedAsMarking = (file: string): boolean =>
  [KINDS.feedback, KINDS.marks, KINDS.journal].some(({ extensions }) =>
    extensions.includes(extname(file).slice(1).toLowerCase()),
  );

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const realPathOf = (path: string): string => (statOf(path) ? realpathSync(path) : resolve(path));

export const isWithin = (path: string, folder: string): boolean => (path + sep).startsWith(join(folder, sep));

/** With forward slashes. A link to a folder is not followed. */
function filesBelow(folder: string, depth = DEEPEST): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return statOf(path)?.isFile() ? entry.name : [];
    return depth > 1 ? filesBelow(path, depth - 1).map((below) => `${entry.name}/${below}`) : [];
  });
}

/** It differs once any file of a student's has been touched, even one that their code reads and does not import. */
export function stateOfFiles({ student, folder, files }: Submission): unknown {
  if (student === undefined) return undefined;
  const paths = files
    ? Object.values(files)
    : globSync('**', { cwd: folder, absolute: true, deep: DEEPEST, ignore: ['**/node_modules'] });
  return paths.sort().map((path) => [path, statOf(path)?.size, statOf(path)?.ctimeMs]);
}

function ofFile(file: string): Submission {
  return { file, folder: realPathOf(dirname(file)), entry: basename(file) };
}

function ofStudent(path: string, entries: readonly string[]): Submission {
  let found: ReturnType<typeof findEntry>;
  try {
    const inPlace = entries.filter((entry) => statOf(join(path, entry))?.isFile());
    found = findEntry(inPlace.length > 0 ? inPlace : filesBelow(path).sort(), entries);
  } catch (error) {
    const refusal = fileError(error, 'read', 'the folder');
    if (!(refusal instanceof InputError)) throw error;
    const hint = path.includes('\ufffd') ? '; its name is not UTF-8, so rename it' : '';
    found = { entry: entries[0], refusal: refusal.message + hint };
  }
  return { ...found, file: join(path, found.entry), student: basename(resolve(path)), folder: realPathOf(path) };
}

function listFiles(path: string): Listing {
  const ignore = ['**/node_modules', '**/__MACOSX', '**/*.d.ts'];
  const files = globSync('**/*.{ts,js,mts,mjs,cts,cjs}', { cwd: path, ignore, caseSensitiveMatch: false });
  if (files.length === 0) throw new InputError(`${escapeControls(path)} holds no TypeScript or JavaScript file`);
  return { submissions: files.sort().map((file) => ofFile(join(path, file))), strays: [] };
}

function listStudents(path: string, entries: readonly string[], feedback: string | undefined): Listing {
  const isOurs = (file: string): boolean => statOf(file)?.isFile() === true && kindOfFile(file) !== undefined;
  const holdsOnlyFeedback = (folder: string): boolean =>
    feedback !== undefined &&
    isWithin(realPathOf(feedback), realPathOf(folder)) &&
    filesBelow(folder).every((file) => isNamedAsMarking(file) || isOurs(join(folder, file)));
  const [folders, files]: string[][] = [[], []];
  for (const each of readdirSync(path, { withFileTypes: true }).filter(({ name }) => !isClutter(name))) {
    const below = join(path, each.name);
    if (!each.isDirectory() && !statOf(below)?.isDirectory()) files.push(below);
    else if (!holdsOnlyFeedback(below)) folders.push(below);
  }
  const download = readDownload(files.sort(), entries, realPathOf(path));
  const submissions = [...folders.sort().map((folder) => ofStudent(folder, entries)), ...download.submissions];
  if (submissions.length > 0) return { submissions, strays: download.others.filter((file) => !isOurs(file)) };
  const alone = ofStudent(path, entries);
  if (alone.refusal === undefined) return { submissions: [alone], strays: [] };
  throw new InputError(
    escapeControls(`${path} holds no folders; each student needs one, with ${entries.join(' or ')} in it`),
  );
}

/**
 * A file stands for itself. A folder stands for the students whose folders or Canvas downloads it holds or, if the exercise has no entry, for
 * the TypeScript and JavaScript files below it. The `feedback` folder is no student.
 */
export function listSubmissions(paths: readonly string[], exercise: Exercise, feedback?: string): Listing {
  const entries = entriesOf(exercise);
  const listings = paths.map((path): Listing => {
    if (!statOf(path)?.isDirectory()) return { submissions: [ofFile(path)], strays: [] };
    try {
      return entries.length === 0 ? listFiles(path) : listStudents(path, entries, feedback);
    } catch (error) {
      throw fileError(error, 'read', path);
    }
  });
  return {
    submissions: listings.flatMap(({ submissions }) => submissions),
    strays: listings.flatMap(({ strays }) => strays),
  };
}
