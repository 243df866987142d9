import type { Instance, Move, Network, Process } from '@ringleader/model';
import { CrashPlan } from './crash-plan.js';
import { Path } from './path.js';
import type { Tally, Runner } from './runner.js';
import { Scheduled } from './scheduled.js';
import type { Step, StepDetail } from './step.js';

/** What an observer can look at after a step. The states in it are the live ones, which later steps change. */
export type Observed = Pick<Network, 'process' | 'configuration'>;

export type Observer = (step: Step, ring: Observed) => void;

/** Takes every step in the scheduler's own order. */
export class InOrder implements Runner {
  readonly path: Path;
  readonly processes: readonly Process[];
  readonly tally: Tally;
  private readonly crashes: CrashPlan | undefined;
  private scheduled: Scheduled | undefined = undefined;

  constructor(
    instance: Instance,
    private readonly onStep?: Observer,
    detail?: StepDetail,
  ) {
    this.path = new Path(instance, detail);
    this.processes = this.path.network.processes;
    this.tally = this.path.tally;
    this.crashes = instance.crashes > 0 ? new CrashPlan(this.path) : undefined;
  }

  get finished(): boolean {
    return this.path.network.finished && !this.crashes?.due();
  }

  get inTransit(): number {
    return this.path.network.inTransit;
  }

  get roundUnderWay(): number | undefined {
    return this.path.instance.assumptions.synchronous ? Math.floor(this.path.network.now) : undefined;
  }

  choose(): Move {
    const crash = this.crashes?.due();
    if (crash) {
      this.forgetTurns();
      return crash;
    }
    return (this.scheduled ??= new Scheduled(this.path)).choose();
  }

  /** After a crash or a move by hand the scheduler's turns no longer match the links, so it starts afresh when it is next asked. */
  forgetTurns(): void {
    this.scheduled = this.path.onSend = undefined;
    this.crashes?.drawAgain();
  }

  advance(steps: number, room: number): void {
    const { path, onStep } = this;
    for (let step = 0; step < steps && !this.finished && this.inTransit <= room; step++) {
      if (onStep) onStep(path.observe(this.choose()), path.network);
      else path.make(this.choose());
    }
  }

  fingerprint(): string {
    return this.path.network.fingerprint();
  }
}
