/** The frames that the neighbour has not acknowledged. They are numbered from 1. */
export class RetransmissionQueue {
  bytes = 0;
  private readonly waiting: { readonly frame: string; readonly bytes: number }[] = [];
  private acknowledged = 0;

  /** The number of the newest frame ever added. */
  get newest(): number {
    return this.acknowledged + this.waiting.length;
  }

  get empty(): boolean {
    return this.waiting.length === 0;
  }

  frames(): string[] {
    return this.waiting.map(({ frame }) => frame);
  }

  add(frame: string, bytes: number): void {
    this.waiting.push({ frame, bytes });
    this.bytes += bytes;
  }

  /** Forgets the frames up to that number. Returns whether there were any. */
  acknowledge(received: number): boolean {
    if (received <= this.acknowledged) return false;
    for (const { bytes } of this.waiting.splice(0, received - this.acknowledged)) this.bytes -= bytes;
    this.acknowledged = received;
    return true;
  }
}
