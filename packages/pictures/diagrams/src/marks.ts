import type { Step } from '@ringleader/simulator';

/** What is worth a symbol in a process's life. `crash` is a step that throws, as the violation is, and `dead` a crash. */
export type Mark = 'dropped-out' | 'elect' | 'resign' | 'impossible' | 'halt' | 'crash' | 'dead' | 'timeout';

export function marksOf({ move, declared, droppedOut, crash }: Step): Mark[] {
  const marks: Mark[] = [];
  if (move.kind === 'timeout') marks.push('timeout');
  if (move.kind === 'crash') marks.push('dead');
  if (droppedOut) marks.push('dropped-out');
  for (const { kind } of declared) if (kind !== 'learn' && kind !== 'timer') marks.push(kind);
  if (crash !== undefined) marks.push('crash');
  return marks;
}

/** Where a process stands in the election. */
export interface Standing {
  readonly role: 'competing' | 'dropped-out' | 'elect' | 'impossible';
  /** A process that is `dead` has no role, whatever it had, and is given as `competing`. */
  readonly stopped?: 'halt' | 'crash' | 'dead';
}

export const COMPETING: Standing = { role: 'competing' };

export function standingAfter(standing: Standing, marks: readonly Mark[]): Standing {
  return marks.reduce((before: Standing, mark): Standing => {
    if (mark === 'timeout') return before;
    if (mark === 'dead') return { ...COMPETING, stopped: mark };
    if (mark === 'halt' || mark === 'crash') return { ...before, stopped: mark };
    if (mark === 'resign') return before.role === 'elect' ? { ...before, role: 'competing' } : before;
    return mark === 'dropped-out' && before.role === 'elect' ? before : { ...before, role: mark };
  }, standing);
}

/** The marks that change something: an algorithm may resign when it does not lead, or declare its victory twice. */
export function newsIn(step: Step, standing: Standing): Mark[] {
  const marks = marksOf(step);
  const [led, leads] = [standing, standingAfter(standing, marks)].map(({ role }) => role === 'elect');
  const fleeting = !led && !leads && marks.includes('elect');
  return marks.filter((mark) => (mark === 'elect' ? !led : mark !== 'resign' || fleeting || (led && !leads)));
}
