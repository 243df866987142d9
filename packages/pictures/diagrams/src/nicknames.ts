import { quoteLabel, type Ring } from '@ringleader/ring';

const LONGEST = 8;

const needsNicknames = ({ names }: Ring): boolean => names.some((name) => name.length > LONGEST);

/** The ring as it is drawn. Long labels are numbered in their order, since two that were cut short might look alike. */
export function nicknamed(ring: Ring): Ring {
  return needsNicknames(ring) ? { ranks: ring.ranks, names: ring.names.map((_, rank) => `#${rank + 1}`) } : ring;
}

/** A process by its label, or by its number if it has homonyms. */
export function nameOrigin(ring: Ring, process: number | undefined): string | undefined {
  if (process === undefined) return undefined;
  const rank = ring.ranks[process];
  return ring.ranks.indexOf(rank) === ring.ranks.lastIndexOf(rank) ? nicknamed(ring).names[rank] : `p${process}`;
}

/** The key to the nicknames of these processes, if they have any. */
export function explainNicknames(ring: Ring, shown: readonly { readonly process: number }[]): string[] {
  if (!needsNicknames(ring)) return [];
  const ranks = [...new Set(shown.map(({ process }) => ring.ranks[process]))].sort((a, b) => a - b);
  return [`Labels, in order: ${ranks.map((rank) => `#${rank + 1} = ${quoteLabel(ring.names[rank])}`).join(', ')}`];
}
