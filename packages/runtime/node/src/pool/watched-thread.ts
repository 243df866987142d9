import { NoVerdict } from '@ringleader/core';
import { describeLimit, Watchdog } from '@ringleader/supervisor';
import { escapeControls } from '@ringleader/text';
import type { Equipment } from './protocol.js';
import { Thread } from './thread.js';

/** The one thread of a supervised process. It is stopped if the user's code in it meets a limit. */
export class WatchedThread extends Thread {
  private readonly watchdog: Watchdog;

  /** `where` starts every message, as in `in mine.ts, `. */
  constructor(
    entry: string,
    private readonly equipment: Equipment,
    private readonly where: string,
  ) {
    // V8's own limit is a last resort, since it ignores buffers.
    super(entry, equipment, { maxOldGenerationSizeMb: 2 * equipment.limits.maxMemoryMb + 256 });
    this.watchdog = new Watchdog(equipment.limits);
  }

  /** To be called every `LOOK_INTERVAL` milliseconds. */
  look(processSize?: number): void {
    const { call, held } = this.heartbeat;
    const limit = this.watchdog.look({ now: 1000 * process.uptime(), call, held, processSize });
    this.heartbeat.asked = true;
    if (limit) void this.stop(new NoVerdict(describeLimit(limit, this.place, this.equipment.limits)));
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
