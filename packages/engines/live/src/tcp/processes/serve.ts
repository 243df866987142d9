import { once } from 'node:events';
import { InputError, type Algorithm } from '@ringleader/core';
import { describeThrown } from '@ringleader/model';
import { elect } from '../../elect.js';
import type { ElectionOptions } from '../../options.js';
import { ElectionFailed, NoProgress } from '../../outcome.js';
import { DEFAULT_TIMEOUT, timingOf } from '../../timing.js';
import { dial } from '../dial.js';
import { listen } from '../listen.js';
import type { Preparation, Report, Start } from './messages.js';

/** What a process adds to the options that it is sent. */
type OwnOptions = Pick<ElectionOptions, 'fingerprint' | 'signal'>;

const leave = (): never => process.exit();

function report(news: Report): void {
  process.send?.(news, (error: Error | null) => error && leave());
}

async function takePart(algorithm: Algorithm, own: OwnOptions): Promise<Report> {
  const [{ options, secret }] = (await once(process, 'message')) as [Preparation];
  // The system picks the port and this process keeps it, so nobody can take it in between.
  const previous = await listen(0, { secret });
  report({ kind: 'listening', address: previous.address });
  const [{ next }] = (await once(process, 'message')) as [Start];
  setInterval(report, timingOf(options.timeout ?? DEFAULT_TIMEOUT).pingInterval, { kind: 'alive' });
  const outcome = await elect({ ...options, ...own, algorithm, previous, next: dial(next, { secret }) });
  return { kind: 'outcome', outcome };
}

/** Makes this process one node for the `electInProcesses` that started it. It exits when its parent has gone. */
export async function serveNode(algorithm: Algorithm, options: OwnOptions = {}): Promise<void> {
  if (!process.send) throw new InputError('serveNode is for a program that electInProcesses has started');
  if (!process.connected) leave();
  process.on('disconnect', leave);
  try {
    report(await takePart(algorithm, options));
  } catch (error) {
    if (error instanceof ElectionFailed)
      report({ kind: 'violation', findings: error.findings, traffic: error.traffic });
    else if (error instanceof NoProgress) report({ kind: 'silence', reason: error.message });
    else report({ kind: 'failure', input: error instanceof InputError, reason: describeThrown(error) });
  }
}
