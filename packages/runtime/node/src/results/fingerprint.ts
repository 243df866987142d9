import { createHash } from 'node:crypto';
import { formatFingerprint } from '@ringleader/experiments';
import type { Input } from '@ringleader/loader';
import { buildIn } from './build.js';

const digestOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex');

// What the files hold and not where they are, so that a fingerprint is the same on every machine.
const contentsOf = (files: readonly Input[]): unknown[] => files.map(({ digest }) => digest);

/** Of all that decides a job's results: this build, the users' files and the parameters. */
export const fingerprintOfJob = (files: readonly Input[], parameters: unknown): string =>
  formatFingerprint(digestOf([buildIn(import.meta.dirname), contentsOf(files), parameters]));

/** Of users' code alone, whichever build of ringleader runs it, and wherever. */
export const fingerprintOfFiles = (files: readonly Input[]): string =>
  digestOf(contentsOf(files.filter(({ isData }) => !isData))).slice(0, 16);
