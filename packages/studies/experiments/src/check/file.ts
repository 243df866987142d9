import { InputError } from '@ringleader/core';
import { deriveSeed } from '@ringleader/ring';
import * as v from 'valibot';
import type { ResultText } from '../shards/complete-set.js';
import { FINGERPRINT_PATTERN, requireKnownVersion } from '../shards/fingerprint-format.js';
import { MAX_SHARDS } from '../shards/shard.js';
import { resultOfCheck, type CheckResults } from './result.js';

const FORMAT = 'ringleader check';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const shardNumber = v.pipe(count, v.minValue(1), v.maxValue(MAX_SHARDS));

// Only what a merge adds up is described here. The checksum vouches for the rest.
const FILE = v.object({
  fingerprint: v.pipe(v.string(), v.regex(FINGERPRINT_PATTERN)),
  shard: v.pipe(
    v.object({ index: shardNumber, count: shardNumber }),
    v.check((shard) => shard.index <= shard.count),
  ),
  approach: v.object({ algorithm: v.string() }),
  options: v.object({ algorithm: v.string() }),
  units: v.array(
    v.object({ rings: v.union([count, v.pipe(v.string(), v.digits())]), runs: count, states: count, messages: count }),
  ),
});

const checksumOf = (content: unknown): number => deriveSeed(0, JSON.stringify(content));

/** JSON, on one line. */
export function formatCheck(results: CheckResults): string {
  const { fingerprint, shard, approach, options, units } = results;
  const content = {
    format: FORMAT,
    // For scripts that read the file. One shard has no verdict to give.
    ...(shard.count === 1 && { ok: resultOfCheck(results).ok, rings: units.at(0)?.rings }),
    fingerprint,
    shard: { index: shard.index, count: shard.count },
    approach,
    options,
    units,
  };
  return `${JSON.stringify({ ...content, checksum: checksumOf(content) })}\n`;
}

/** Tells a check's file from a sweep's. */
export function looksLikeCheck({ text }: ResultText): boolean {
  return /^\s*\{/.test(text);
}

export function parseCheck(file: ResultText): CheckResults {
  const { name, text } = file;
  const foreign = new InputError(`${name} is not the result file of a check`);
  if (!looksLikeCheck(file)) throw text.trim() === '' ? new InputError(`${name} is empty`) : foreign;
  let checksum: unknown, content: Record<string, unknown>, expected: number;
  try {
    ({ checksum, ...content } = JSON.parse(text.trim()) as Record<string, unknown>);
    expected = checksumOf(content);
  } catch {
    throw new InputError(`${name} is unfinished or damaged: it is not whole JSON`);
  }
  if (content.format !== FORMAT) throw foreign;
  requireKnownVersion(content.fingerprint, name);
  if (checksum !== expected || !v.is(FILE, content)) {
    throw new InputError(`${name} is damaged or has been edited: its contents do not match its checksum`);
  }
  return content as unknown as CheckResults;
}

/** Whether this is a check's result with every value as it was written. */
export function isUntouchedCheck(text: string): boolean {
  try {
    parseCheck({ name: '', text });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
