import { InputError } from '@ringleader/core';

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };
/** More than a cluster takes in one array of jobs. A merge lists those that are missing. */
export const MAX_SHARDS = 100_000;

/** Reads `I/N`. */
export function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [0, 0];
  if (index < 1 || index > count) throw new InputError('a shard is I/N with I from 1 to N, such as 2/8');
  if (count > MAX_SHARDS) throw new InputError('the limit is 100,000 shards');
  return { index, count };
}

export function showShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}

/** Work is dealt out in turn, like cards, so that each shard gets its share of every stretch of the list. */
export function isDealtTo({ index, count }: Shard, position: number): boolean {
  return position % count === index - 1;
}

/** How many of so many items a shard is dealt. */
export function shareOf({ index, count }: Shard, items: number): number {
  return Math.ceil((items - index + 1) / count) || 0;
}

/** A shard's items, found as they are needed. */
export function* dealtTo<Item>(shard: Shard, items: Iterable<Item>): Generator<Item> {
  let position = 0;
  for (const item of items) if (isDealtTo(shard, position++)) yield item;
}
