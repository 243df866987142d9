import { closeSync, lstatSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import { writing } from './errors.js';
import { writeText } from './outputs.js';

/** Writes all of these files below a folder, which is made if need be, or else none. It replaces nothing. */
export function writeNewFiles(folder: string, texts: Readonly<Record<string, string>>): void {
  const files = Object.entries(texts).map(([name, text]) => ({ path: join(folder, name), text }));
  const taken = files.find(({ path }) => writing(path, () => lstatSync(path, { throwIfNoEntry: false })));
  if (taken) {
    throw new InputError(`${escapeControls(taken.path)} exists already, so nothing is written; choose another folder`);
  }
  const made: string[] = [];
  try {
    for (const { path, text } of files) {
      writing(path, () => {
        const firstNewFolder = mkdirSync(dirname(path), { recursive: true });
        if (firstNewFolder !== undefined) made.push(firstNewFolder);
        const descriptor = openSync(path, 'wx');
        made.push(path);
        try {
          writeText({ path, descriptor }, text);
        } finally {
          closeSync(descriptor);
        }
      });
    }
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
