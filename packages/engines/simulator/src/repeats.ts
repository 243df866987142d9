import type { Runner } from './runner.js';

// A small ring's budget ends about here, so until then it is worth looking more often.
const EARLY_STEPS = 20_000;

/** Looks for a configuration that comes back, by Brent's method, at a small constant cost for each step. */
export class RepeatFinder {
  /** The step count at which the configuration that came back was first seen. */
  cycleStart: number | undefined;
  private saved = { print: '', steps: 0 };
  private looks = 0;

  /** `nextLook` is the step count up to which the run is above suspicion. */
  constructor(public nextLook: number) {}

  look(runner: Runner): void {
    const { steps } = runner.tally;
    const n = runner.processes.length;
    const print = runner.fingerprint();
    if (print === this.saved.print && !runner.path?.network.awaitsNotice) this.cycleStart = this.saved.steps;
    this.looks++;
    if (Number.isInteger(Math.log2(this.looks))) this.saved = { print, steps };
    const gap = steps < EARLY_STEPS ? print.length / 16 : print.length;
    // A whole number of laps, so that a token which circles for ever is seen in the same place.
    this.nextLook = steps + n * Math.ceil(gap / n);
  }
}
