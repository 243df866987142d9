import { InputError } from '@ringleader/core';

/** The version of every result file. It starts each fingerprint, which also keeps spreadsheets from reading a number. */
const RESULTS_VERSION = 3;

export function formatFingerprint(hexDigest: string): string {
  return `v${RESULTS_VERSION}-${hexDigest.slice(0, 16)}`;
}

/**
 * Refuses a file of a later version by that cause, before its other differences can mislead. Version 2 is version 3
 * without crashes and waivers, and version 1 has no parameters either.
 */
export function requireKnownVersion(fingerprint: unknown, name: string): void {
  const version = typeof fingerprint === 'string' ? /^v(\d{1,9})-/.exec(fingerprint)?.[1] : undefined;
  if (version !== undefined && !(Number(version) >= 1 && Number(version) <= RESULTS_VERSION)) {
    throw new InputError(
      `${name} has version ${version} of the format, and this ringleader reads up to version ${RESULTS_VERSION}`,
    );
  }
}

export const FINGERPRINT_PATTERN = /^v\d+-[0-9a-f]{16}$/;
