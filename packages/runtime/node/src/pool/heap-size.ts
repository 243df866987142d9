import { setFlagsFromString } from 'node:v8';
import { Worker, type WorkerOptions } from 'node:worker_threads';

const flags = `${process.env.NODE_OPTIONS ?? ''} ${process.execArgv.join(' ')}`;
const sizeOfProcess = [...flags.matchAll(/--max[-_]old[-_]space[-_]size="?(\d+)/g)].at(-1)?.[1];
let starting = 0;

/**
 * Starts a thread with a heap of this many megabytes. A size given to the process, as in NODE_OPTIONS, would override
 * that, and a small one could take the process down before any limit is met. So it is lifted while the thread starts.
 */
export function startWithHeap(entry: URL, options: WorkerOptions, megabytes: number): Worker {
  const start = (): Worker => new Worker(entry, { ...options, resourceLimits: { maxOldGenerationSizeMb: megabytes } });
  if (sizeOfProcess === undefined) return start();
  if (starting++ === 0) setFlagsFromString('--max-old-space-size=0');
  const worker = start();
  void new Promise((resolve) => worker.once('online', resolve).once('exit', resolve)).then(() => {
    if (--starting === 0) setFlagsFromString(`--max-old-space-size=${sizeOfProcess}`);
  });
  return worker;
}
