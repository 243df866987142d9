import { escapeControls } from '@ringleader/text';
import type { Ring } from './ring.js';

/** A label for use in a sentence or a list: in quotes unless it is one plain word. */
export function quoteLabel(name: string): string {
  // A check names each of its millions of rings, in case the user's code hangs there.
  if (name.length === 1 && name >= '0' && name <= '9') return name;
  return /[\s,;"\p{C}]/u.test(name) ? escapeControls(JSON.stringify(name)) : name;
}

/** The first labels, such as `3,1,3,2` or `3,1,3,…`. */
export function showRing({ ranks, names }: Ring, most = 24): string {
  let shown = '';
  for (let i = 0; i < Math.min(most, ranks.length); i++) shown += (i > 0 ? ',' : '') + quoteLabel(names[ranks[i]]);
  return shown + (ranks.length > most ? ',…' : '');
}
