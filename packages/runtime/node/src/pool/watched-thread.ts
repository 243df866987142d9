import { MessageChannel } from 'node:worker_threads';
import { NoVerdict } from '@ringleader/core';
import { describeLimit, Watchdog } from '@ringleader/supervisor';
import { escapeControls } from '@ringleader/text';
import { Keeper, type KeeperRequest } from '../programs/keeper.js';
import { BlockingPort } from './blocking-port.js';
import type { Equipment } from './protocol.js';
import { Thread } from './thread.js';

/** The one thread of a supervised process. It is stopped if the user's code in it meets a limit. */
export class WatchedThread extends Thread {
  readonly keeper = new Keeper();
  private readonly watchdog: Watchdog;

  /** `where` starts every message, as in `in mine.ts, `. */
  constructor(
    entry: string,
    private readonly equipment: Equipment,
    private readonly where: string,
  ) {
    const { port1, port2 } = new MessageChannel();
    // V8's own limit is a last resort, since it ignores buffers.
    super(entry, equipment, { maxOldGenerationSizeMb: 2 * equipment.limits.maxMemoryMb + 256 }, port2);
    this.watchdog = new Watchdog(equipment.limits);
    const toThread = new BlockingPort(port1, this.messageCount);
    port1.on(
      'message',
      (request: KeeperRequest) => void this.keeper.serve(request).then((reply) => toThread.send(reply)),
    );
  }

  /** To be called every `LOOK_INTERVAL` milliseconds. */
  look(processSize?: number): void {
    const { call } = this.heartbeat;
    const held = Math.max(this.heartbeat.held, ...this.keeper.sizes);
    const limit = this.watchdog.look({ now: 1000 * process.uptime(), call, held, processSize });
    this.heartbeat.asked = true;
    if (!limit) return;
    const reason = describeLimit(limit, this.place, this.equipment.limits);
    void this.stop(new NoVerdict(limit === 'time' ? reason + this.keeper.lastWords : reason));
  }

  /** A result does not count if the limit was passed on the way to it. */
  protected override deliver(message: unknown): void {
    this.look(this.heartbeat.call === undefined ? undefined : process.memoryUsage.rss());
    super.deliver(message);
  }

  protected override explain(error: NodeJS.ErrnoException): unknown {
    if (error.code === 'ERR_WORKER_OUT_OF_MEMORY')
      return new NoVerdict(describeLimit('memory', this.place, this.equipment.limits));
    if (error.errno !== undefined) return error;
    return new NoVerdict(`${this.place}, the thread that ran your code failed: ${escapeControls(String(error))}`);
  }

  private get place(): string {
    return this.where + (this.heartbeat.place || 'while loading');
  }
}
