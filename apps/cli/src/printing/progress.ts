import type { Progress } from '@ringleader/metrics';
import { counted } from '@ringleader/text';

/** A job that ends sooner shows nothing, since the line would only flicker. */
const QUIET_START_MS = 500;
/** Often enough to look alive, and seldom enough to cost nothing. */
const REDRAW_MS = 100;
/** A log gets its first line after so long. The gaps then grow, up to the longest. */
const [FIRST_LOGGED_MS, LONGEST_GAP_MS] = [10_000, 600_000];
/** A pace is not judged over less than this. */
const LEAST_SPAN_MS = 300;

function duration(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 2 * 86_400 ? `${(seconds / 3600).toFixed(1)} h` : counted(Math.round(seconds / 86_400), 'day');
}

interface Moment {
  readonly at: number;
  readonly share: number;
}

/** Estimates the time to go from the recent pace, since a job's start and its stages go at paces of their own. */
class Pace {
  private older: Moment | undefined;
  private newer: Moment | undefined;
  private last = 0;

  timeLeft(now: Moment): number | undefined {
    // A share that falls back is that of a new stage.
    if (!this.older || !this.newer || now.share < this.last / 2) this.older = this.newer = now;
    else if (now.share > this.last && now.at - this.newer.at > now.at / 3) [this.older, this.newer] = [this.newer, now];
    this.last = now.share;
    const [span, gain] = [now.at - this.older.at, now.share - this.older.share];
    return span >= LEAST_SPAN_MS && gain > 0 ? (span / gain) * Math.max(0, 1 - now.share) : undefined;
  }
}

/** How a long job is going, on standard error: one line that is redrawn on a terminal, and elsewhere a line now and then. */
export class ProgressLine {
  private readonly began = performance.now();
  private readonly pace = new Pace();
  private readonly timer = setInterval(() => this.draw(), REDRAW_MS).unref();
  private nextLook = 0;
  private nextLogged = FIRST_LOGGED_MS;
  private text = (): string => 'working';
  private progress: Omit<Progress, 'done'> = {};
  private drawn = false;

  /** With the share of the work that is done, it also estimates the time left. */
  show(text: () => string, progress: Omit<Progress, 'done'> = {}): void {
    [this.text, this.progress] = [text, progress];
    // A job that works in this thread leaves the timer no turn.
    this.draw();
  }

  end(): void {
    clearInterval(this.timer);
    if (this.drawn) process.stderr.write('\r\x1b[K');
  }

  private draw(): void {
    const elapsed = performance.now() - this.began;
    if (elapsed < this.nextLook) return;
    this.nextLook = elapsed + REDRAW_MS / 2;
    const { share, atLeast } = this.progress;
    const left = share ? this.pace.timeLeft({ at: elapsed, share }) : undefined;
    const toGo = left === undefined ? [] : [`${atLeast ? 'at most' : 'about'} ${duration(left)} left`];
    const { stderr } = process;
    if (stderr.isTTY && elapsed >= QUIET_START_MS) {
      const line = `${this.text()}, ${toGo.at(0) ?? duration(elapsed)}. Ctrl-C stops.`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      this.drawn = true;
    } else if (elapsed >= this.nextLogged) {
      stderr.write(`after ${duration(elapsed - (elapsed % 1000))}: ${[this.text(), ...toGo].join(', ')}\n`);
      this.nextLogged = elapsed + Math.min(2 * elapsed, LONGEST_GAP_MS);
    }
  }
}

/** Clears the line however the job ends. */
export async function withProgress<Result>(job: (line: ProgressLine) => Promise<Result>): Promise<Result> {
  const line = new ProgressLine();
  try {
    return await job(line);
  } finally {
    line.end();
  }
}

/** For a job that reports the share of it that is done. */
export function withShare<Result>(job: (onShare: (progress: Progress) => void) => Promise<Result>): Promise<Result> {
  return withProgress((line) =>
    job((progress) => line.show(() => `${Math.floor(100 * (progress.share ?? 0))}% done`, progress)),
  );
}

/** For a job that counts something, such as messages. */
export function withCount<Result>(
  noun: string,
  job: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  return withProgress((line) =>
    job((progress) => line.show(() => (progress.done > 0 ? counted(progress.done, noun) : 'working'), progress)),
  );
}
