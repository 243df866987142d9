import type { Algorithm } from '@ringleader/core';
import { Explorer, type Answer, type Odds, type Witness } from '@ringleader/explorer';
import { asPart, METRICS } from '@ringleader/metrics';
import {
  costLimit,
  DEFAULT_SEED,
  EXPECTATIONS,
  instantiate,
  isDisturbed,
  isJudged,
  leadersMayOverlap,
  Network,
  oneRunSettles,
  testClaims,
  undisturbed,
  watchesSteps,
  type EvidenceKind,
  type Instance,
  type Move,
} from '@ringleader/model';
import { deriveSeed } from '@ringleader/ring';
import { random } from '@ringleader/schedulers';
import { describeProgress, Run, type Observer } from '@ringleader/simulator';
import { mention } from '@ringleader/text';
import type { Approach } from './approach.js';
import { withoutUnaskedLemmas } from './claims.js';
import { fromExpectations, fromRun, fromWitness, type Counterexample } from './counterexample.js';
import type { CheckHooks, CheckOptions } from './options.js';
import { RotatedInvariants } from './rotations.js';

/** What one ring showed under one setting. */
export interface Finding {
  readonly runs: number;
  readonly states: number;
  readonly messages: number;
  /** The kinds of which the claims were shown all. */
  readonly evidence: readonly EvidenceKind[];
  readonly counterexample?: Counterexample;
  /** Which budget ran out. */
  readonly undecided?: string;
}

export interface ExaminationContext extends Pick<CheckHooks, 'onStates' | 'onCost' | 'onRun'> {
  readonly approach: Approach;
  readonly options: CheckOptions;
  /** The algorithm as runs take it, and as a search does. */
  readonly forRuns: Algorithm;
  readonly forSearch: () => Algorithm;
  /** How many rotations the invariants are tested on. */
  readonly rotations: number;
}

/** Without coins, and with one input or with rounds, one run has the end and the costs of all. */
export const ONE_RUN_SHOWS: readonly EvidenceKind[] = ['ends', 'steps', ...METRICS];
export const SUGGEST_SAMPLES = `${mention({ samples: 1000 })} tries seeded runs instead, which is no pass`;

const NO_RUN: Finding = { runs: 0, states: 0, messages: 0, evidence: [] };
// A run that floods has no end of configurations either, so only a shallow violation is worth looking for.
const STATES_AFTER_A_FLOOD = 20_000;

/** Examines one ring under one setting, by the approach's method. */
export class Examination {
  private readonly invariants: RotatedInvariants | undefined;
  private explorer: Explorer | undefined;
  /** Which of how many runs is under way. */
  private turn: [number, number] = [0, 1];

  constructor(
    private readonly instance: Instance,
    private readonly context: ExaminationContext,
  ) {
    const inScope = context.approach.claims.invariants === 'checked' && isJudged(instance, 'invariant');
    this.invariants = inScope
      ? new RotatedInvariants(withoutUnaskedLemmas(instance, context.approach), context.rotations)
      : undefined;
  }

  find(): Finding {
    const { method } = this.context.approach;
    if (method === 'one-run') return { ...this.run(this.instance), evidence: ONE_RUN_SHOWS };
    return method === 'explored' ? this.explore() : this.sample();
  }

  /** The odds, or why they are out of reach. `holds` says that `find` found nothing wrong. */
  odds(holds: boolean): Odds | string {
    return (this.explorer ?? this.createExplorer()).findOdds(holds);
  }

  private run(instance: Instance, onStep?: Observer): Finding {
    const run = new Run({ ...instance, algorithm: this.context.forRuns }, { onStep });
    const result = run.finish((progress) => {
      this.context.onStates?.(progress.done);
      this.context.onRun?.(asPart(...this.turn, progress));
    });
    const finding = { ...NO_RUN, runs: 1, messages: result.messages };
    if (
      result.violations.length > 0 ||
      (result.ending === 'complete' && result.faults === 0 && result.crashed.length === 0)
    ) {
      this.context.onCost?.('time', result.time, instance.size.n);
      this.context.onCost?.('messages', result.messages, instance.size.n);
    }
    if (result.ok) return finding;
    if (result.violations.length > 0) return { ...finding, counterexample: fromRun(instance, result) };
    // A cycle that is overlooked has shown all that the processes will ever declare, though not what that will cost.
    if (result.ending === 'endless' && !isJudged(instance, 'bound')) return finding;
    return {
      ...finding,
      undecided: `the run had not ended after ${describeProgress(result)} (${mention('maxMessages')})`,
    };
  }

  private createExplorer(mostStates = Infinity): Explorer {
    const { options, forSearch, onStates } = this.context;
    const maxStates = mostStates < (options.maxStates ?? Infinity) ? mostStates : options.maxStates;
    const instance = { ...this.instance, algorithm: forSearch() };
    const mayOverlap = leadersMayOverlap(instance.assumptions, instance.algorithm);
    return (this.explorer = new Explorer(instance, {
      ...options,
      interleavings: options.interleavings === true || mayOverlap,
      // With rounds, the reduction takes the steps of each in one order.
      reduction: options.reduction !== false && !(mayOverlap && instance.assumptions.synchronous),
      maxStates,
      onStates,
      invariants: this.invariants?.test,
    }));
  }

  private explore(): Finding {
    const { instance } = this;
    const { assumptions, size } = instance;
    const { randomised } = assumptions;
    const run = randomised ? NO_RUN : this.run(undisturbed(instance));
    const explorer = this.createExplorer(run.undecided === undefined ? Infinity : STATES_AFTER_A_FLOOD);
    const answers: Answer[] = [explorer.findViolation()];
    const evidence = this.withConfigurations(oneRunSettles({ assumptions }) ? ONE_RUN_SHOWS : ['ends']);
    // Unless the run has shown the steps of every execution.
    if (watchesSteps(instance) && !oneRunSettles(instance) && !answers[0].witness && !answers[0].cutShort) {
      answers.push(explorer.findLapse());
      evidence.push('steps');
    }
    const costsAreAsked = isJudged(instance, 'bound') && run.undecided === undefined;
    for (const metric of costsAreAsked ? this.context.approach.claims.costs : []) {
      if (answers.some(({ witness }) => witness) || evidence.includes(metric)) continue;
      const answer = explorer.findCostliest(metric, costLimit(instance, metric));
      this.context.onCost?.(metric, answer.cost, size.n);
      answers.push(answer);
      evidence.push(metric);
    }

    const finding = { ...run, states: explorer.states, evidence };
    const witness = answers.at(-1)?.witness;
    if (witness) return { ...finding, counterexample: this.counterexampleOf(witness), undecided: undefined };
    const cutShort = answers.find((answer) => answer.cutShort)?.cutShort;
    if (run.counterexample || run.undecided !== undefined) return finding;
    if (cutShort === undefined) return costsAreAsked ? this.withExpectations(finding, explorer) : finding;
    const why = randomised ? 'Its states may have no end, as with round numbers. ' : '';
    return { ...finding, undecided: `${cutShort}. ${why}${SUGGEST_SAMPLES}` };
  }

  /** Like the bounds on every run, those on expectations bind only where no fault strikes. */
  private withExpectations(finding: Finding, explorer: Explorer): Finding {
    const { instance, context } = this;
    const { expectations } = context.approach.claims;
    if (!expectations) return finding;
    const calm = isDisturbed(instance)
      ? new Explorer(
          { ...undisturbed(instance), algorithm: context.forSearch() },
          { ...context.options, onStates: context.onStates },
        )
      : explorer;
    const odds = calm.findOdds(true);
    if (typeof odds === 'string') return { ...finding, undecided: `for the expected costs, ${odds}` };
    const violations = expectations.flatMap((claim) => {
      const expected = odds[EXPECTATIONS[claim]]?.max ?? Infinity;
      context.onCost?.(claim, expected, instance.size.n);
      return testClaims(instance, claim, expected);
    });
    const counterexample = violations.length > 0 ? fromExpectations(instance, violations) : undefined;
    return { ...finding, evidence: [...finding.evidence, ...expectations], counterexample };
  }

  /** Every claim but those on expectations is put to the test, though only in these runs. */
  private sample(): Finding {
    const { setup, assumptions } = this.instance;
    const { samples = 1, seed = DEFAULT_SEED } = this.context.options;
    const scheduler = assumptions.synchronous ? undefined : random;
    const ringSeed = deriveSeed(seed, setup.ring.ranks.join());
    const evidence = this.withConfigurations(ONE_RUN_SHOWS);
    for (let runs = 1, messages = 0; ; runs++) {
      this.turn = [runs - 1, samples];
      this.context.onRun?.(asPart(...this.turn, { done: 0 }));
      // A run has all its crashes, so each number of them takes its turn. Bounds bind only those with none.
      const crashes = setup.crashes && runs % (setup.crashes + 1);
      const finding = this.runWithInvariants(
        instantiate({ ...setup, scheduler, crashes, seed: deriveSeed(ringSeed, runs) }),
      );
      messages += finding.messages;
      if (runs >= samples || finding.counterexample || finding.undecided !== undefined)
        return { ...finding, runs, messages, evidence };
    }
  }

  private withConfigurations(evidence: readonly EvidenceKind[]): EvidenceKind[] {
    return this.invariants ? [...evidence, 'configurations'] : [...evidence];
  }

  private runWithInvariants(instance: Instance): Finding {
    const test = this.invariants?.test;
    if (!test) return this.run(instance);
    const moves: Move[] = [];
    let broken = test(new Network(instance).configuration().processes);
    const finding = this.run(instance, ({ move }, ring) => {
      if (broken.length > 0) return;
      moves.push(move);
      broken = test(structuredClone(ring.configuration().processes));
    });
    if (broken.length === 0) return finding;
    const witness: Witness = { property: 'invariant', moves, terminal: false, shortest: false, keepsUnread: true };
    return { ...finding, counterexample: this.counterexampleOf(witness), undecided: undefined };
  }

  private counterexampleOf(witness: Witness): Counterexample {
    return fromWitness(...(this.invariants?.whereBroken(witness) ?? [this.instance.setup, witness]));
  }
}
