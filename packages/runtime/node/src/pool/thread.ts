import { MessageChannel, Worker, type MessagePort, type ResourceLimits } from 'node:worker_threads';
import { NoVerdict } from '@ringleader/core';
import type { Progress } from '@ringleader/metrics';
import { escapeControls } from '@ringleader/text';
import { BlockingPort } from './blocking-port.js';
import { Heartbeat } from './heartbeat.js';
import type { Equipment, ThreadData } from './protocol.js';
import { Runner } from './runner.js';

const OUT_OF_HEAP =
  "the job ran out of memory. A smaller ring needs less, and NODE_OPTIONS=--max-old-space-size=MB sets the size of Node's heap";

/** A worker thread of this process, with no limits. A user's code needs a `SupervisedProcess`. */
export class Thread extends Runner {
  readonly sizeElsewhere = 0;
  protected readonly heartbeat = new Heartbeat();
  protected readonly messageCount = new Int32Array(new SharedArrayBuffer(4));
  private readonly channel = new MessageChannel();
  private readonly port: BlockingPort<unknown>;
  private readonly worker: Worker;

  /** `entry` is the name of a file. The build puts it in one folder with every chunk. */
  constructor(entry: string, equipment: Equipment, resourceLimits?: ResourceLimits, keeperPort?: MessagePort) {
    super();
    const { messageCount } = this;
    const { port1, port2: port } = this.channel;
    const workerData: ThreadData = { ...equipment, heartbeat: this.heartbeat.memory, port, messageCount, keeperPort };
    // Some of the calling program's flags, such as --input-type, would keep a thread from starting.
    const options = {
      execArgv: [],
      workerData,
      transferList: keeperPort ? [port, keeperPort] : [port],
      resourceLimits,
    };
    this.port = new BlockingPort(port1, messageCount);
    this.worker = new Worker(new URL(entry, import.meta.url), options);
    this.worker.on('error', (error) => this.fail(error));
    this.worker.on('exit', (code) => this.fail(new Error(`it ended with the code ${code}`)));
    port1.on('message', (message) => {
      this.heartbeat.progress = { done: 0 };
      this.deliver(message);
    });
  }

  get progress(): Progress {
    return this.heartbeat.progress;
  }

  send(message: unknown): void {
    this.port.send(message);
  }

  /** Its next message, without returning to the event loop. */
  receiveBlocking(): unknown {
    this.signal.throwIfAborted();
    return this.port.take();
  }

  /** From now on the thread keeps no program alive. */
  unref(): void {
    this.channel.port1.unref();
    this.worker.unref();
  }

  protected end(): Promise<unknown> {
    this.channel.port1.close();
    return this.worker.terminate();
  }

  protected explain(error: NodeJS.ErrnoException): unknown {
    return error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new NoVerdict(OUT_OF_HEAP) : error;
  }

  private fail(thrown: unknown): void {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const words = escapeControls(String(error));
    void this.stop(this.heartbeat.started ? this.explain(error) : new NoVerdict(`a thread could not start: ${words}`));
  }
}
