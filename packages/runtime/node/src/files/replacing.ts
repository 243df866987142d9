// What an output may be called, and what it may replace.
import { accessSync, constants, statSync } from 'node:fs';
import { extname } from 'node:path';
import { InputError } from '@ringleader/core';
import { FEEDBACK_START } from '@ringleader/marking';
import { escapeControls, mention } from '@ringleader/text';
import { isUntouched, KINDS, type OutputKind } from './kinds.js';
import { readStart } from './text.js';

export interface Output {
  readonly kind: OutputKind;
  readonly path: string;
  /** Replaces even a file that has been changed, or is of another kind. */
  readonly overwrite?: boolean;
  /** Says what would be lost, if anything, by replacing an untouched file of this kind. */
  readonly objection?: (file: string) => string | undefined;
}

/** Ours, and those that somebody might hope for. Plain text and source code promise no format. */
const KNOWN_EXTENSIONS = new Set(
  [
    'csv json jsonl log ndjson pml svg',
    'bmp emf eps gif jpeg jpg pdf png ps tif tiff webp',
    'doc docx dot htm html md odt pgf pptx rtf tex tikz typ',
    'db feather gz ods parquet rds sqlite toml tsv xls xlsx yaml yml zip',
  ].flatMap((line) => line.split(' ')),
);

export function refuseMisnamed({ kind, path }: Output): void {
  const { title, extensions } = KINDS[kind];
  const extension = extname(path).slice(1).toLowerCase();
  if (!KNOWN_EXTENSIONS.has(extension) || extensions.includes(extension)) return;
  throw new InputError(
    `${escapeControls(path)} would be misnamed: ${title} is not a .${extension} file; end its name in .${extensions[0]}`,
  );
}

/** A lecturer may have written in it, whichever output is now aimed at it. */
function isChangedFeedback(file: string): boolean {
  const firstLine = FEEDBACK_START.trim();
  return readStart(file, firstLine.length).toString() === firstLine && !isUntouched('feedback', file);
}

/** Refuses to replace anything but an empty file, or an untouched one of the same kind, unless told to overwrite. */
export function refuseToReplace({ kind, path, overwrite, objection }: Output, file: string): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing) return;
  const { title, neverOverwritten } = KINDS[kind];
  const refusal = (fault: string, remedy: string): InputError =>
    new InputError(`${escapeControls(path)} ${fault}, so it is left alone; choose another name, or ${remedy}`);
  if (!existing.isFile()) throw refusal('is not a file', 'remove it');
  if (existing.size > 0) {
    const mayOverwrite = !neverOverwritten && !isChangedFeedback(file);
    if (!(overwrite && mayOverwrite)) {
      const fault = isUntouched(kind, file)
        ? objection?.(file)
        : `is not ${title} as ringleader writes it, or has been changed`;
      if (fault !== undefined) throw refusal(fault, mayOverwrite ? `give ${mention('overwrite')}` : 'remove it');
    }
  }
  // A rename would replace even a file that is write-protected.
  accessSync(file, constants.W_OK);
}
