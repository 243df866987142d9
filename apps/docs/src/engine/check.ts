import { builtIn } from '@ringleader/catalog';
import { check } from '@ringleader/checker';
import type { Bundle } from '@ringleader/loader';
import { type NamedCheck, type Report } from '@ringleader/reports';
import { checkReport } from '@ringleader/reports/check';
import { showRing, type Ring } from '@ringleader/ring';
import { courseThrough, type Script } from './script.js';
import { loadSubject, withoutUnusedSettings } from './subject.js';

export interface CheckReport extends Pick<Report, 'verdict' | 'blocks'> {
  readonly counterexample?: Omit<Script, 'code'>;
}

/** A browser's tab has less memory than a command. */
const MAX_STATES = 2_000_000;
/** In milliseconds. Each report makes the page draw itself again. */
const PROGRESS_INTERVAL = 100;

/** `hear` is told now and then which ring is being tried. */
export function runCheck(request: NamedCheck, bundle: Bundle | undefined, hear: (ring: string) => void): CheckReport {
  const subject = { ...loadSubject(request.algorithm, bundle), channel: builtIn.channel(request.channel ?? 'fifo') };
  const options = withoutUnusedSettings({ ...request, maxStates: MAX_STATES }, subject);
  let due = 0;
  function onRing(ring: Ring): void {
    subject.watch.ring = ring;
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_INTERVAL;
    hear(showRing(ring));
  }
  const result = subject.watch.during(() => check(subject, options, { onRing, onStates: subject.watch.rest }));
  const { verdict, blocks } = checkReport(options, result, { brief: true });
  if (!result.counterexample) return { verdict, blocks };
  const { settings, steps, end } = result.counterexample;
  // The code's defaults stay defaults, and the steps say who crashes, so that no more are drawn after a move by hand.
  const asAsked = { algorithm: request.algorithm, channel: request.channel, params: options.params };
  const scenario = { ...settings, ...asAsked, ...(steps && { crashes: undefined }) };
  return { verdict, blocks, counterexample: { scenario, ...(steps && courseThrough(steps, end.cycleStart)) } };
}
