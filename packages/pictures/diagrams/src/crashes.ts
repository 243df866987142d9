import type { Ring } from '@ringleader/ring';
import type { Step } from '@ringleader/simulator';
import { counted } from '@ringleader/text';
import { narrateStep } from '@ringleader/traces';

const MOST_TOLD = 4;

/** The crashes of a run in words: who died, what was lost, who is told and what moves on. */
export class CrashLog {
  private readonly told: string[] = [];
  private untold = 0;

  constructor(private readonly ring: Ring) {}

  /** `index` numbers the steps from 0. */
  take(step: Step, index: number): void {
    if (step.move.kind !== 'crash') return;
    if (this.told.length < MOST_TOLD) this.told.push(`At step ${index + 1}, ${narrateStep(step, this.ring)}.`);
    else this.untold++;
  }

  get sentences(): string[] {
    return this.untold > 0
      ? [...this.told, `Not told here: ${counted(this.untold, 'later crash', 'later crashes')}.`]
      : this.told;
  }
}
