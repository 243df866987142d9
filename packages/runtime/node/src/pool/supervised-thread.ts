import { MessageChannel, Worker } from 'node:worker_threads';
import { NoVerdict } from '@ringleader/core';
import { describeLimit, LOOK_INTERVAL, Watchdog, withDefaults, type Limits } from '@ringleader/supervisor';
import { escapeControls } from '@ringleader/text';
import type { Bundles } from '../users/bundles.js';
import { BlockingPort } from './blocking-port.js';
import { startWithHeap } from './heap-size.js';
import { Heartbeat } from './heartbeat.js';
import { ProcessGrew, type ThreadData } from './protocol.js';

const OUT_OF_HEAP =
  "the job ran out of memory. A smaller ring needs less, and NODE_OPTIONS=--max-old-space-size=MB sets the size of Node's heap";

/** A worker thread, which is stopped if the user's code in it meets a limit. */
export class SupervisedThread<Out> {
  readonly heartbeat = new Heartbeat();
  private readonly stopper = new AbortController();
  /** Aborted, with the reason, when the thread is stopped or fails. */
  readonly signal = this.stopper.signal;
  private readonly channel = new MessageChannel();
  private readonly port: BlockingPort<Out>;
  private readonly worker: Worker;
  private readonly limits: Required<Limits>;
  private readonly watchdog: Watchdog | undefined;
  private readonly timer: NodeJS.Timeout | undefined;

  /** `entry` is the name of a file. The build puts it in one folder with every chunk. */
  constructor(entry: string, bundles: Bundles, limits: Limits) {
    this.limits = withDefaults(limits);
    const { maxMemoryMb } = this.limits;
    const messageCount = new Int32Array(new SharedArrayBuffer(4));
    const { port1, port2: port } = this.channel;
    const workerData: ThreadData = { bundles, maxMemoryMb, heartbeat: this.heartbeat.memory, port, messageCount };
    // Some of the calling program's flags, such as --input-type, would keep a thread from starting.
    const options = { execArgv: [], workerData, transferList: [port] };
    const url = new URL(entry, import.meta.url);
    this.port = new BlockingPort(port1, messageCount);
    if (bundles.size === 0) this.worker = new Worker(url, options);
    else {
      // V8's own limit is a last resort: it ignores buffers, and a caller that is blocked does not hear of it.
      this.worker = startWithHeap(url, options, 2 * maxMemoryMb + 256);
      this.watchdog = new Watchdog(this.limits);
      this.timer = setInterval(() => this.look(), LOOK_INTERVAL).unref();
    }
    this.worker.on('error', (error) => void this.stop(this.explain(error)));
    this.worker.on('exit', (code) => void this.stop(this.explain(new Error(`it ended with the code ${code}`))));
  }

  send(message: Out): void {
    this.port.send(message);
  }

  /** The thread's next message. */
  async receive(): Promise<unknown> {
    this.signal.throwIfAborted();
    const message = await new Promise((resolve) => {
      const settle = (value: unknown): void => {
        this.channel.port1.off('message', settle);
        this.signal.removeEventListener('abort', settle);
        resolve(value);
      };
      this.channel.port1.on('message', settle);
      this.signal.addEventListener('abort', settle);
    });
    this.look();
    this.signal.throwIfAborted();
    return message;
  }

  /** The same without returning to the event loop, where the timer would have looked at the thread. */
  receiveBlocking(): unknown {
    for (;;) {
      this.signal.throwIfAborted();
      const message = this.port.take(LOOK_INTERVAL);
      this.look();
      if (message !== undefined && !this.signal.aborted) return message;
    }
  }

  /** From now on the thread keeps no program alive, and a message that nobody waits for goes to `onMessage`. */
  detach(onMessage: (message: unknown) => void): void {
    this.channel.port1.on('message', onMessage).unref();
    this.worker.unref();
  }

  /** Resolves once the thread has gone, and its memory with it. The first reason stands. */
  async stop(reason?: unknown): Promise<void> {
    clearInterval(this.timer);
    this.stopper.abort(reason);
    this.channel.port1.close();
    await this.worker.terminate();
  }

  private look(): void {
    if (!this.watchdog) return;
    const { call, held } = this.heartbeat;
    const processSize = call === undefined ? undefined : process.memoryUsage.rss();
    const limit = this.watchdog.look({ now: 1000 * process.uptime(), call, held, processSize });
    this.heartbeat.asked = true;
    if (limit === undefined) return;
    const message = describeLimit(limit, this.place, this.limits);
    void this.stop(limit === 'growth' ? new ProcessGrew(message) : new NoVerdict(message));
  }

  private get place(): string {
    return this.heartbeat.place || 'while loading';
  }

  private explain(error: unknown): unknown {
    const { code, errno } = (error ?? {}) as NodeJS.ErrnoException;
    const words = escapeControls(String(error));
    if (!this.heartbeat.started) return new NoVerdict(`a thread could not start: ${words}`);
    if (code === 'ERR_WORKER_OUT_OF_MEMORY') {
      return new NoVerdict(this.watchdog ? describeLimit('memory', this.place, this.limits) : OUT_OF_HEAP);
    }
    if (!this.watchdog || errno !== undefined) return error;
    return new NoVerdict(`${this.place}, the thread that ran your code failed: ${words}`);
  }
}
