import type { Algorithm, Bounds, Params, Termination } from '@ringleader/core';
import { nameProcesses } from '@ringleader/judge';
import type { Setup } from '@ringleader/model';
import { showRing, type Ring } from '@ringleader/ring';
import { counted } from '@ringleader/text';
import type { CheckHooks } from '../options.js';
import { runTrial, type Trial } from './trial.js';
import { compareTwins, type Twinning, type TwinTest } from './twins.js';

export interface RefuteOptions {
  /** What the algorithm is told, if it is told k. For `bounded` and `time`, also the k of the claim. */
  readonly k?: number;
  /** The size of the small ring or, for `labels` and `weak`, of the ring. */
  readonly n?: number;
  readonly labels?: number;
  readonly bounds?: Bounds;
  readonly termination?: Termination;
  readonly params?: Params;
}

/** A proof as it is carried out on one algorithm: its steps in words, and the runs behind them. */
export class Argument {
  readonly steps: string[] = [];
  twins: TwinTest | undefined;

  constructor(
    readonly algorithm: Algorithm,
    private readonly options: Pick<RefuteOptions, 'termination' | 'params'>,
    private readonly hooks: CheckHooks = {},
  ) {}

  /** The proofs need an algorithm that acts alike on two rings, and one that is told their sizes does not. */
  get toldTheSize(): boolean {
    return this.algorithm.knows.includes('n') || this.algorithm.knows.includes('bounds');
  }

  say(sentence: string): void {
    this.steps.push(sentence);
  }

  setup(ring: Ring, told: Pick<Setup, 'k' | 'bounds'>): Setup {
    const { termination, params } = this.options;
    const assume = { rings: 'any' as const, ...(termination && { termination }) };
    return { algorithm: this.algorithm, ring, ...told, flipped: [], params, assume };
  }

  /** Runs a ring, and says how it went. */
  run(setup: Setup, mustElect = true): Trial {
    return this.tell(this.runSilently(setup, mustElect));
  }

  runSilently(setup: Setup, mustElect = true): Trial {
    this.hooks.onRing?.(setup.ring);
    return runTrial(setup, mustElect, this.hooks.onRun);
  }

  tell(trial: Trial): Trial {
    const { setup, result, violations } = trial;
    const leaders = result.leaders.length > 0 ? `elects ${nameProcesses(result.leaders)}` : 'elects nobody';
    const ending = result.ending === 'complete' ? 'takes' : 'has not ended after';
    const first = violations.at(0);
    const evident = first?.property === 'several-leaders' && result.leaders.length > 1;
    const failure = first ? ` That violates ${first.property}${evident ? '' : `: ${first.detail}`}.` : '';
    const run = `Run synchronously on ${showRing(setup.ring)}, ${this.algorithm.name}`;
    this.say(`${run} ${ending} T = ${counted(result.time, 'unit')} and ${leaders}.${failure}`);
    return trial;
  }

  /** Tests that twins have equal states, and says how it went. */
  compare(twinning: Twinning): void {
    if (this.algorithm.randomised) {
      this.say(`${this.algorithm.name} flips coins, so twins need not stay alike: the proof does not apply to it.`);
      return;
    }
    this.hooks.onRing?.(twinning.large.ring);
    const { rounds, compared, differing } = (this.twins = compareTwins(twinning, this.hooks.onRun));
    this.say(
      differing
        ? `Tested: process ${differing.process} differs from its twin after round ${differing.round}, ` +
            `so the proof does not apply${this.toldTheSize ? ': it assumes that nothing tells the two sizes apart' : ''}.`
        : `Tested: twins had equal states in all ${counted(compared, 'comparison')}, over rounds 0 to ${rounds}.`,
    );
  }
}
