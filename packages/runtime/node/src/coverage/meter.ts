import { Session, type Profiler } from 'node:inspector';
import type { Bundle } from '@ringleader/loader';

/** For each bundle, a 1 at each character of its code that has run. */
export type Ran = readonly Uint8Array[];

/** V8's block coverage of some bundles, in this thread. It must be made before they are compiled. */
export class CoverageMeter {
  private readonly session = new Session();
  private readonly ran: Ran;
  private isAside = false;

  constructor(private readonly bundles: readonly Bundle[]) {
    this.ran = bundles.map(({ code }) => new Uint8Array(code.length));
    this.session.connect();
    this.session.post('Profiler.enable');
    this.session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }

  /** Does work that is not to count. */
  readonly outsideCoverage = <Result>(work: () => Result): Result => {
    if (this.isAside) return work();
    this.read();
    this.isAside = true;
    try {
      return work();
    } finally {
      this.isAside = false;
      this.take();
    }
  };

  /** All that has run so far. */
  read(): Ran {
    for (const { url, functions } of this.take()) {
      const ran = this.ran.find((_, index) => this.bundles[index].sourceUrl === url);
      if (!ran) continue;
      const lately = new Uint8Array(ran.length);
      // A range comes after those that hold it, and overrules them.
      for (const { startOffset, endOffset, count } of functions.flatMap(({ ranges }) => ranges))
        lately.fill(Math.sign(count), startOffset, endOffset);
      for (let offset = 0; offset < ran.length; offset++) ran[offset] |= lately[offset];
    }
    return this.ran;
  }

  /** What has run since the last time. A session with one's own thread answers at once. */
  private take(): Profiler.ScriptCoverage[] {
    let scripts: Profiler.ScriptCoverage[] | undefined;
    this.session.post('Profiler.takePreciseCoverage', (error, answer) => (scripts = error ? undefined : answer.result));
    if (!scripts) throw new Error('the JavaScript engine gave no coverage');
    return scripts;
  }
}
