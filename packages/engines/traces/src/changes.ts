import { showPart, showPath, showState } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import type { Change } from '@ringleader/simulator';

/** A step that rewrites a large state must not fill the trace with it. */
const MOST_CHANGES = 12;

/** Such as `+[3]` or `−[1] at 0`, for a change that adds items or removes them. */
export function showAmendment(change: Change, ring: Ring): string | undefined {
  if (!('added' in change) && !('removed' in change)) return undefined;
  const items = 'added' in change ? `+${showPart(change.added, ring)}` : `−${showPart(change.removed, ring)}`;
  return change.at === undefined ? items : `${items} at ${change.at}`;
}

/** Such as `count 1→2`, `word +[3]` or `queue −[1] at 0`. */
export function showChange(change: Change, ring: Ring): string {
  const name = showPath(change.path, ring);
  if ('added' in change || 'removed' in change) return `${name} ${showAmendment(change, ring) ?? ''}`;
  if (change.path.length === 0 && change.from === undefined) return `state ${showState(change.to, ring)}`;
  return `${name} ${showPart(change.from, ring)}→${showPart(change.to, ring)}`;
}

export function showChanges(changes: readonly Change[], ring: Ring): string {
  // Where some must go, the deepest do: many items of one list must not hide a change of status.
  const kept = new Set(changes.toSorted((a, b) => a.path.length - b.path.length).slice(0, MOST_CHANGES));
  const shown = changes.filter((change) => kept.has(change)).map((change) => showChange(change, ring));
  return [...shown, ...(changes.length > kept.size ? [`and ${changes.length - kept.size} more`] : [])].join(', ');
}
