import { wrap, type Remote } from 'comlink';
import { isPulse } from '../engine/pulse.js';
import { LIMITS } from '../engine/script.js';

/** A worker that is in the user's code and has no pulse for so long is stuck where no checkpoint can stop it. */
const SILENT_SECONDS = 5;
const STUCK =
  `Your code did not return within ${LIMITS.maxStepSeconds} s, and was stopped after ${SILENT_SECONDS} s: ` +
  'a huge array or string, or a regular expression that never ends?';

/** The rejection of a call whose worker was stopped. */
export class Stopped extends Error {}

/** A worker that is started when it is needed, and can be stopped in the middle of anything. */
export class StoppableWorker<Api> {
  private running: { worker: Worker; api: Remote<Api> } | undefined;
  private readonly waiting = new Set<(error: Error) => void>();
  private silence: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly start: () => Worker) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  call<Result>(ask: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (!this.running) {
      const worker = this.start();
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        this.stop(new Error(event.message || 'the worker could not be loaded'));
      });
      worker.addEventListener(
        'message',
        ({ data }) => isPulse(data) && this.running?.worker === worker && this.hear(data.inCode),
      );
      this.running = { worker, api: wrap<Api>(worker) };
    }
    const { api } = this.running;
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void ask(api)
        .finally(() => this.waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  stop(reason: Error = new Stopped()): void {
    clearInterval(this.silence);
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  /** The seconds are counted one by one, so that a page which was frozen or asleep does not blame the code. */
  private hear(inCode: boolean): void {
    let seconds = 0;
    clearInterval(this.silence);
    if (inCode) this.silence = setInterval(() => ++seconds === SILENT_SECONDS && this.stop(new Error(STUCK)), 1000);
  }
}
