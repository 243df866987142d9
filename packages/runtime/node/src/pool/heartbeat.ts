import type { Progress } from '@ringleader/metrics';

const PLACE_BYTES = 512;
const encoder = new TextEncoder();

const [CROSSINGS, ASKED, STARTED, PLACE_LENGTH] = [0, 1, 2, 3];
const [DONE, SHARE, AT_LEAST, HELD] = [0, 1, 2, 3];

/** Memory that a thread writes and its supervisor reads, even while the thread is stuck in a loop. */
export class Heartbeat {
  private readonly integers: Int32Array;
  private readonly numbers: Float64Array;
  private readonly placeBytes: Uint8Array;

  constructor(readonly memory = new SharedArrayBuffer(48 + PLACE_BYTES)) {
    this.integers = new Int32Array(memory, 0, 4);
    this.numbers = new Float64Array(memory, 16, 4);
    this.placeBytes = new Uint8Array(memory, 48);
  }

  /** Called on entering and on leaving a user's code, so the count is odd while that code runs. */
  cross(): void {
    this.integers[CROSSINGS]++;
  }

  /** Identifies the call of a user's code that is under way, if one is. */
  get call(): number | undefined {
    const crossings = Atomics.load(this.integers, CROSSINGS);
    return crossings % 2 === 0 ? undefined : crossings;
  }

  /** Whether the supervisor wants the thread to measure its memory. It stands in for a clock, which is slower to read. */
  get asked(): boolean {
    return this.integers[ASKED] === 1;
  }

  set asked(asked: boolean) {
    this.integers[ASKED] = Number(asked);
  }

  get started(): boolean {
    return this.integers[STARTED] === 1;
  }

  set started(started: boolean) {
    this.integers[STARTED] = Number(started);
  }

  get progress(): Progress {
    const { numbers } = this;
    return { done: numbers[DONE], share: numbers[SHARE], atLeast: numbers[AT_LEAST] === 1 };
  }

  set progress({ done, share = 0, atLeast = false }: Progress) {
    this.numbers[DONE] = done;
    this.numbers[SHARE] = share;
    this.numbers[AT_LEAST] = Number(atLeast);
  }

  /** The bytes that the thread was last sure of holding. */
  get held(): number {
    return this.numbers[HELD];
  }

  set held(bytes: number) {
    this.numbers[HELD] = bytes;
  }

  /** What the thread is at, such as `on the ring 1,1,2`. */
  get place(): string {
    return new TextDecoder().decode(this.placeBytes.slice(0, this.integers[PLACE_LENGTH]));
  }

  set place(text: string) {
    this.integers[PLACE_LENGTH] = encoder.encodeInto(text, this.placeBytes).written;
  }
}
