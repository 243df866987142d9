// Canvas downloads a whole class into one folder, as `name_1234_567890_election.ts`: the student, their user id, the id
// of the upload, and the file's own name. `LATE` may follow the student, and a name that the student has used before
// gains `-1`, `-2` and so on.
import { copyFileSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { findEntry, nameSome, type Submission } from '@ringleader/marking';
import { escapeControls } from '@ringleader/text';
import { onExit } from 'signal-exit';
import { fileError } from './errors.js';

// A text or a link that was typed into Canvas has no upload.
const DOWNLOADED = /^(.+?)_(?:late_)?(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$/i;

interface Upload {
  readonly path: string;
  readonly student: string;
  readonly name: string;
}

function uploadAt(path: string): Upload[] {
  const match = DOWNLOADED.exec(basename(path));
  return match ? [{ path, student: `${match[1]}_${match[2]}`, name: match[3] || match[4] }] : [];
}

const withoutCount = (name: string): string => name.replace(/-\d+(?=\.[^.]+$|$)/, '');
const mayBe = (wanted: string, { name }: Upload): boolean =>
  [name, withoutCount(name)].some((each) => each.toLowerCase() === wanted.toLowerCase());

function ofStudent(student: string, uploads: readonly Upload[], names: readonly string[], folder: string): Submission {
  const entries = uploads.filter((upload) => names.some((name) => mayBe(name, upload)));
  const twins = uploads.filter((upload) => uploads.some((other) => other !== upload && other.name === upload.name));
  const [first] = entries.length > 0 ? entries : uploads;
  const wanted = names.find((name) => mayBe(name, first)) ?? names[0];
  const submission = { student, folder, file: first.path, entry: wanted };
  if (entries.length === 0)
    return {
      ...submission,
      ...findEntry(
        uploads.map(({ name }) => name),
        names,
      ),
    };
  const rivals = (entries.length > 1 ? entries : twins).map(({ path }) => basename(path));
  if (rivals.length > 0) {
    const name = escapeControls(entries.length > 1 ? names.join(' or ') : twins[0].name);
    return { ...submission, refusal: `${name} could be any of ${nameSome(rivals)}; keep one` };
  }
  // `phase-1.ts` may be the name that the student gave, so a file goes by both, unless another has a claim to the shorter.
  const files = new Map(uploads.map(({ name, path }) => [name, path]));
  for (const { name, path } of uploads) {
    const short = withoutCount(name);
    if (uploads.filter((other) => mayBe(short, other)).length === 1) files.set(short, path);
  }
  return { ...submission, files: Object.fromEntries(files.set(wanted, first.path)) };
}

/** The students among a folder's files, and the files of nobody. It is a download only if somebody handed in the entry. */
export function readDownload(
  paths: readonly string[],
  entries: readonly string[],
  folder: string,
): { submissions: Submission[]; others: readonly string[] } {
  const [uploads, wanted] = [paths.flatMap(uploadAt), entries.map((entry) => basename(entry))];
  if (!uploads.some((upload) => wanted.some((name) => mayBe(name, upload)))) return { submissions: [], others: paths };
  const submissions = [...new Set(uploads.map(({ student }) => student))].map((student) =>
    ofStudent(
      student,
      uploads.filter((upload) => upload.student === student),
      wanted,
      folder,
    ),
  );
  return { submissions, others: paths.filter((path) => uploadAt(path).length === 0) };
}

/** Does some work in a submission's folder. If its `files` lie elsewhere, a folder is made of them for that long. */
export async function inFolderOf<Result>(
  { folder, files }: Submission,
  work: (folder: string) => Promise<Result>,
  ifUnreadable: (error: unknown) => Result,
): Promise<Result> {
  if (!files) return work(folder);
  const made = realpathSync(mkdtempSync(join(tmpdir(), 'ringleader-')));
  const remove = (): void => rmSync(made, { recursive: true, force: true });
  const forget = onExit(remove);
  try {
    for (const [name, path] of Object.entries(files)) {
      try {
        copyFileSync(path, join(made, name));
      } catch (error) {
        return ifUnreadable(fileError(error, 'read', name));
      }
    }
    return await work(made);
  } finally {
    forget();
    remove();
  }
}
