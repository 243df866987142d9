import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Input } from '@ringleader/loader';
import { fileError } from '../files/errors.js';
import { readSource } from '../users/source-file.js';
import { isPythonFile } from './python.js';

/** A user's program, as it was when a job began. It is plain data. */
export interface Executable {
  readonly language: 'python' | 'any';
  /** The program itself comes first. */
  readonly inputs: readonly Input[];
  /** As `stampOf` gave it. A program is read anew by each process, so an edit has to be noticed. */
  readonly stamp: string;
}

const JAVASCRIPT = /\.([cm]?[jt]sx?|json)$/i;
const IMPORT = /^\s*(?:from\s+([\w.]+)\s+import\s+(\([^)]*|.*)|import\s+(.*))/gm;
/** In bytes. Every format of binary has a zero by then, and no system reads a longer `#!` line. */
const HEAD = 512;

export function stampOf(inputs: readonly Input[]): string {
  const stats = inputs.map(({ path }) => statSync(path, { throwIfNoEntry: false }));
  return stats.map((each) => [each?.size, each?.mtimeMs]).join();
}

/** The files that an `import` in a text may mean, if they exist. `import a.b` runs both `a` and `a.b`. */
function importedBy(text: string, folder: string, root: string): string[] {
  const firstWords = (list: string): string[] => list.split(',').flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
  const names = [...text.matchAll(IMPORT)].flatMap(([, from = '', members = '', modules = '']) =>
    from ? firstWords(`${members},__init__`).map((name) => `${from.replace(/\.$/, '')}.${name}`) : firstWords(modules),
  );
  return names.flatMap((name) => {
    const parts = name.split('.').filter(Boolean);
    const dots = name.search(/[^.]/);
    const base = dots === 0 ? root : join(folder, '../'.repeat(dots - 1));
    const modules = parts.map((_, last) => join(base, ...parts.slice(0, last + 1)));
    return modules.flatMap((module) => [`${module}.py`, join(module, '__init__.py')]);
  });
}

/** A Python file and the neighbours that it imports, found without running any of them. */
function pythonInputs(name: string): Input[] {
  const main = readSource(name, name);
  const sources = new Map([[main.path, main]]);
  for (const { path, text } of sources.values()) {
    for (const file of importedBy(text, dirname(path), dirname(main.path))) {
      if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) continue;
      if (!statSync(file, { throwIfNoEntry: false })?.isFile() || sources.has(realpathSync(file))) continue;
      sources.set(realpathSync(file), readSource(file, relative('.', file)));
    }
  }
  return [...sources.values()].map(({ name, path, digest }) => ({ name, path, digest }));
}

/** A binary, or a script for something other than Node. */
function looksLikeProgram(contents: Buffer): boolean {
  const head = contents.toString('latin1', 0, HEAD);
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(head);
  return (head.includes('\0') && !isUtf16) || /^#!(?!.*\bnode(js)?\b)/.test(head);
}

function otherInputs(name: string): Input[] | undefined {
  try {
    const path = realpathSync(name);
    const stats = statSync(path);
    // Windows has no such permission.
    const mayRun = process.platform === 'win32' || (stats.mode & 0o111) !== 0;
    const contents = stats.isFile() && mayRun ? readFileSync(path) : undefined;
    if (!contents || !looksLikeProgram(contents)) return undefined;
    return [{ name, path, digest: createHash('sha256').update(contents).digest('hex') }];
  } catch (error) {
    throw fileError(error, 'read', name);
  }
}

/** The program at a path. Any other file is for the bundler. */
export function findExecutable(path: string): Executable | undefined {
  if (JAVASCRIPT.test(path)) return undefined;
  const language = isPythonFile(path) ? 'python' : 'any';
  const inputs = language === 'python' ? pythonInputs(path) : otherInputs(path);
  return inputs && { language, inputs, stamp: stampOf(inputs) };
}

/** What to add when the bundler has failed on a file that may have been meant as a program. */
export const hintAtProgram = (paths: readonly string[]): string =>
  paths.every((path) => JAVASCRIPT.test(path))
    ? ''
    : '. It was read as JavaScript: a program in another language must be compiled or have a #! line, and be executable (chmod +x)';
