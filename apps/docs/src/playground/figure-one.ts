import type { Snapshot } from '@ringleader/diagrams';
import { nameProcesses } from '@ringleader/judge';
import { makeRing, type Ring } from '@ringleader/ring';
import { counted } from '@ringleader/text';

const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i + 1);

export const smallRing = (n: number): Ring => makeRing(upTo(n));

/** R_{n,k}, with its fresh label written X as in the paper. */
export const largeRing = (n: number, copies: number): Ring => makeRing([...upTo(copies).flatMap(() => upTo(n)), 'X']);

const leadersIn = ({ seats }: Snapshot): number[] =>
  seats.filter(({ standing }) => standing.role === 'elect').map(({ process }) => process);

/** What the two rings show at one time, read from the runs themselves. The verdict is the judge's, and not in it. */
export function commentOn(small: Snapshot, large: Snapshot): string {
  const unaware = large.seats.filter(({ informed }) => !informed).length;
  const leaders = leadersIn(large);
  const fooled = large.seats.filter(({ ledUninformed }) => ledUninformed).map(({ process }) => process);
  const twins =
    unaware === 0
      ? 'Every process has heard of X.'
      : `${counted(unaware, 'process has', 'processes have')} not heard of X, and cannot tell this ring from the small one.`;
  if (leaders.length > 1) {
    const why =
      fooled.length > 0
        ? ` Without having heard of X, ${nameProcesses(fooled)} did what the small ring’s leader did.`
        : '';
    return `${leaders.length} leaders: ${nameProcesses(leaders)}.${why}`;
  }
  const onSmall = leadersIn(small).length > 0 ? ' The small ring has its leader.' : '';
  const isSound = leaders.length > 0 && large.violations.length === 0;
  return twins + onSmall + (isSound ? ` The large ring has one: ${nameProcesses(leaders)}.` : '');
}
