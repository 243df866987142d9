import { InputError, type Effects, type Input } from '@ringleader/core';
import { restore, showMessage, showValue } from '@ringleader/model';
import { showRing, type Ring } from '@ringleader/ring';
import { escapeControls, truncate } from '@ringleader/text';
import type { Cause } from './causes.js';
import type { Code } from './code.js';
import { THREW, type StepRecord } from './recorder.js';
import type { Circumstances, Trials } from './trials.js';

const LONGEST_VALUE = 160;

const shorten = (text: string): string => truncate(text, LONGEST_VALUE);

/** Such as `the step in which a process in the state {label=2} receives ⟨claim label=1⟩`. */
export function describeStep({ given }: Pick<StepRecord, 'given'>, ring: Ring): string {
  const [state, input] = restore(given) as [unknown, Input];
  if (input.kind === 'start')
    return `the step in which a process with label ${showValue(input.self.label, ring)} starts`;
  const event =
    input.kind === 'deliver' ? `receives ${shorten(showMessage(input.message, ring))}` : 'is woken by its timer';
  return `the step in which a process in the state ${shorten(showValue(state, ring))} ${event}`;
}

/** What the step throws in these circumstances, or the line at which it first has another effect. */
export function findDetail(
  record: StepRecord,
  circumstances: Circumstances,
  trials: Trials,
  { watch }: Code,
): string | undefined {
  const calls: { list: keyof Effects; error: Error }[] = [];
  const trial = trials.repeat(record, {
    ...circumstances,
    onEffect: (list) => calls.push({ list, error: new Error() }),
  });
  if (trial.expected === THREW) return undefined;
  if (trial.result === THREW) return trial.thrown instanceof Error ? `: ${trial.thrown.message}` : undefined;
  const [now, then] = [trial.result, trial.expected].map((json) => JSON.parse(json) as Effects);
  const seen = { sent: 0, declared: 0 };
  const call = calls.find(
    ({ list }) => JSON.stringify(now[list][seen[list]]) !== JSON.stringify(then[list][seen[list]++]),
  );
  const line = call && watch?.locate?.(call.error);
  return line && ` (at ${line})`;
}

/** `what` is the step or the claim that differs. */
export function refusal(name: string, ring: Ring, what: string, { flaw, when }: Cause, detail = ''): InputError {
  return new InputError(
    escapeControls(
      `no verdict is possible, because ${name} ${flaw}: on the ring ${showRing(ring)}, ${what} ` +
        `goes differently ${when}${detail}`,
    ),
  );
}
