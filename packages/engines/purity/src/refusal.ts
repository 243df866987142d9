import { InputError, type Input } from '@ringleader/core';
import { restore, showMessage, showValue, type Saved } from '@ringleader/model';
import { showRing, type Ring } from '@ringleader/ring';
import { escapeControls, truncate } from '@ringleader/text';

export interface Cause {
  /** To follow the algorithm's name. */
  readonly flaw: string;
  /** When the answer is another. */
  readonly when: string;
  /** What to write, as a sentence. */
  readonly mend?: string;
}

export const SHARES = 'shares something between processes or runs';

/** Two lines of a terminal. */
const LONGEST_VALUE = 160;

/** Such as `the step in which a process in the state {label=2} receives ⟨claim label=1⟩`. */
export function describeStep(given: Saved, ring: Ring): string {
  const [state, input] = restore(given) as [unknown, Input];
  if (input.kind === 'start')
    return `the step in which a process with label ${showValue(input.self.label, ring)} starts`;
  const message = input.kind === 'deliver' && truncate(showMessage(input.message, ring), LONGEST_VALUE);
  const notice = input.kind === 'notice' && `is told that label ${showValue(input.label, ring)} has crashed`;
  const event = message ? `receives ${message}` : notice || 'is woken by its timer';
  return `the step in which a process in the state ${truncate(showValue(state, ring), LONGEST_VALUE)} ${event}`;
}

/** `what` is the step or the claim that differs. */
export function refusal(name: string, ring: Ring, what: string, { flaw, when, mend }: Cause, detail = ''): InputError {
  const where = `on the ring ${showRing(ring)}, ${what} goes differently ${when}${detail}`;
  return new InputError(
    escapeControls(`no verdict is possible, because ${name} ${flaw}: ${where}`) + (mend ? `.\n${mend}` : ''),
  );
}
