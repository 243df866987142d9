import type { Heartbeat } from './heartbeat.js';
import { MemoryAccount } from './memory-account.js';

/** A thread's own side of being supervised. It writes the heartbeat, and measures its memory between calls. */
export class Monitor {
  private readonly account: MemoryAccount;
  private isWatchingCall = false;

  constructor(
    private readonly heartbeat: Heartbeat,
    maxMemoryMb: number,
    { watchesEveryCall = false } = {},
  ) {
    this.account = new MemoryAccount(maxMemoryMb * 2 ** 20, watchesEveryCall);
  }

  /** Called before each call of the user's code. */
  readonly enter = (): void => {
    if (this.account.callsToWatch > 0) {
      this.account.callsToWatch--;
      this.account.measure(false);
      this.isWatchingCall = true;
    }
    this.heartbeat.cross();
  };

  readonly leave = (): void => {
    this.heartbeat.cross();
    if (!this.isWatchingCall && !this.heartbeat.asked) return;
    this.account.measure(this.isWatchingCall);
    if (this.heartbeat.asked) this.account.measureShared();
    this.isWatchingCall = this.heartbeat.asked = false;
    this.report();
  };

  endUnit(): void {
    this.account.endUnit();
    this.report();
  }

  /** Once the limit is passed, the place stays the one where that happened. */
  at(place: string): void {
    if (this.account.held <= this.account.limit) this.heartbeat.place = place;
  }

  private report(): void {
    this.account.verify();
    this.heartbeat.held = this.account.held;
  }
}
