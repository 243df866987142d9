import { InputError } from '@ringleader/core';
import { showShard, type Shard } from './shard.js';

/** What any result file says of itself. */
export interface Stamp {
  /** Of the parameters and the code. It is the same in every shard of a job. */
  readonly fingerprint: string;
  readonly shard: Shard;
}

export interface ResultText {
  /** For messages: usually a file's path. */
  readonly name: string;
  readonly text: string;
}

/** An error names so many missing shards, which fit on a line. */
const MOST_LISTED = 8;

/** Refuses, by name, anything but each shard of one job exactly once. Only the first `needed` shards hold work. */
export function requireCompleteSet(files: readonly (Stamp & Pick<ResultText, 'name'>)[], needed = Infinity): void {
  if (files.length === 0) throw new InputError('there is nothing to merge');
  // The odd one out is blamed, wherever it comes in the list.
  const votes = new Map<string, number>();
  const jobOf = ({ fingerprint, shard }: Stamp): string => `${fingerprint}/${shard.count}`;
  for (const file of files) votes.set(jobOf(file), (votes.get(jobOf(file)) ?? 0) + 1);
  const usual = files.reduce((a, b) => ((votes.get(jobOf(b)) ?? 0) > (votes.get(jobOf(a)) ?? 0) ? b : a));
  const { count } = usual.shard;

  const seen = new Map<number, string>();
  for (const { name, fingerprint, shard } of files) {
    if (fingerprint !== usual.fingerprint) {
      throw new InputError(`${name} does not match ${usual.name}: it was made with other parameters or other code`);
    }
    if (shard.count !== count) {
      throw new InputError(
        `${name} does not match ${usual.name}: one is shard ${showShard(shard)} and the other ${showShard(usual.shard)}`,
      );
    }
    const earlier = seen.get(shard.index);
    if (earlier !== undefined) throw new InputError(`shard ${showShard(shard)} is repeated: in ${earlier} and ${name}`);
    seen.set(shard.index, name);
  }

  const missing = Array.from({ length: Math.min(count, needed) }, (_, i) => i + 1).filter((index) => !seen.has(index));
  if (missing.length === 0) return;
  const listed = missing.slice(0, MOST_LISTED).map((index) => showShard({ index, count }));
  const more = missing.length > MOST_LISTED ? ` and ${missing.length - MOST_LISTED} more` : '';
  throw new InputError(
    missing.length === 1 ? `shard ${listed[0]} is missing` : `shards ${listed.join(', ')}${more} are missing`,
  );
}
