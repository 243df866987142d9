import { existsSync, fstatSync, lstatSync, readlinkSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import { writing } from './errors.js';

/** Where the bytes that are written to a path end up. */
export type Destination =
  /** A file, which may not exist yet. `file` has no link in it, so a rename leaves the user's links as they are. */
  | { readonly type: 'file'; readonly file: string }
  /** A device or a pipe. */
  | { readonly type: 'device' }
  /** Something that this process has open, such as /dev/stdout. If that is a file, the shell chose how to write it. */
  | { readonly type: 'descriptor'; readonly descriptor: number };

const DESCRIPTORS = '/dev/fd';

function follow(path: string): Destination {
  const folder = realpathSync.native(dirname(path));
  if (existsSync(DESCRIPTORS) && folder === realpathSync.native(DESCRIPTORS) && /^\d{1,9}$/.test(basename(path))) {
    return { type: 'descriptor', descriptor: Number(basename(path)) };
  }
  const file = join(folder, basename(path));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return { type: 'file', file };
  const target = readlinkSync(file);
  // Not `resolve`, which would cancel a `..` against a folder that is itself a link.
  return follow(isAbsolute(target) ? target : folder + sep + target);
}

export function destinationOf(path: string): Destination {
  if (path === '') throw new InputError('an output needs the name of a file, and "" is not one');
  if (path === '-') return { type: 'descriptor', descriptor: 1 };
  return writing(path, () => {
    // This also finds links that go round in a circle.
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) {
      throw new InputError(`cannot write ${escapeControls(path)}: it is a folder`);
    }
    const destination = follow(path);
    return destination.type === 'file' && existing && !existing.isFile() ? { type: 'device' } : destination;
  });
}

/** The same for all the names and descriptors of one file. Only a regular file has one. */
export function identityOf(source: string | number): string | undefined {
  let stats: BigIntStats;
  try {
    stats = typeof source === 'number' ? fstatSync(source, { bigint: true }) : statSync(source, { bigint: true });
  } catch {
    return undefined;
  }
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}
