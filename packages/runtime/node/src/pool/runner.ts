import type { Progress } from '@ringleader/metrics';

/** A thread that does work for us, in this process or in another. */
export abstract class Runner {
  private readonly stopper = new AbortController();
  /** Aborted, with the reason, when it is stopped or fails. */
  readonly signal = this.stopper.signal;
  private readonly inbox: unknown[] = [];
  private wake: (() => void) | undefined;

  /** Of the unit under way. */
  abstract readonly progress: Progress;
  /** The bytes that it takes outside this process. */
  abstract readonly sizeElsewhere: number;

  abstract send(message: unknown): void;

  /** Its next message. After the last, this throws the reason why it stopped. */
  async receive(): Promise<unknown> {
    while (this.inbox.length === 0) {
      this.signal.throwIfAborted();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.inbox.shift();
  }

  /** Resolves once it has gone, and its memory with it. The first reason stands. */
  async stop(reason?: unknown): Promise<void> {
    this.stopper.abort(reason);
    this.wake?.();
    await this.end();
  }

  protected deliver(message: unknown): void {
    if (!this.signal.aborted) this.inbox.push(message);
    this.wake?.();
  }

  protected abstract end(): Promise<unknown>;
}
