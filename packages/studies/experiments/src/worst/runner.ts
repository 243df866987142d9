import {
  Behaviours,
  Settings,
  sourceOf,
  type Counterexample,
  type InstancesOf,
  type RingSetting,
} from '@ringleader/checker';
import { InputError, type Algorithm } from '@ringleader/core';
import { Explorer, play, type Witness } from '@ringleader/explorer';
import type { OnProgress } from '@ringleader/metrics';
import { optionsOf, orderMatters } from '@ringleader/model';
import { Purity } from '@ringleader/purity';
import { classify, type Ring, type RingFamily } from '@ringleader/ring';
import { instantiate, Run, type Instance, type RunResult, type Setup, type Step } from '@ringleader/simulator';
import { escapeControls, mention } from '@ringleader/text';
import { countSettings, type SearchParts, type SearchTerms } from './terms.js';

/** The steps of a run that are confirmed. Only a few runs are tested, so each can be tested well. */
const STEPS_OF_A_RUN = 2000;
/** Only an impure algorithm could go on for so long after a search has found that it ends. */
const MOST_STEPS = 1_000_000;

/** One execution, judged. It has steps unless the scheduler's run repeats it. */
export interface Outcome {
  readonly instance: Instance;
  readonly result: RunResult;
  readonly steps?: readonly Step[];
}

/** All that is needed to write an execution as a trace. */
export type Example = Pick<Counterexample, 'settings' | 'steps' | 'end'>;

/** Runs one algorithm on the rings of a search: under a scheduler, or under every schedule. */
export class Runner {
  readonly hasSettings: boolean;
  private readonly setup: Omit<Setup, 'ring'>;
  private readonly purity: Purity | undefined;
  private readonly forSearch: Algorithm;

  /** `needsPurity` says that what it finds is only right for a pure algorithm. */
  constructor(
    private readonly terms: SearchTerms,
    parts: SearchParts,
    needsPurity: boolean,
  ) {
    const { bounds, params, seed, maxMessages } = terms;
    const subject = parts.subject?.(terms.algorithm) ?? { algorithm: parts.algorithm(terms.algorithm) };
    const scheduler = terms.scheduler === undefined ? undefined : parts.scheduler(terms.scheduler);
    const algorithm = parts.algorithm(terms.algorithm);
    const k = algorithm.knows.includes('k') ? terms.k : undefined;
    this.setup = { algorithm, scheduler, k, bounds, params, seed, maxMessages };
    this.hasSettings = countSettings(algorithm, terms.n) > 1;
    this.purity = needsPurity && !subject.trusted ? new Purity(subject) : undefined;
    this.forSearch = this.purity?.forSearch() ?? algorithm;
  }

  /** The directions of the ports and the sets of initiators. What the processes are told of the ring stays as it is. */
  settingsOf(ring: Ring): Settings {
    const { algorithm, k, bounds = { min: this.terms.n, max: this.terms.n } } = this.setup;
    return new Settings(classify(ring), { assumptions: algorithm }, { k, bounds });
  }

  /** Gives nothing for a ring that is outside the search's class. */
  instanceOf(ring: Ring, setting?: RingSetting): Instance | undefined {
    const instance = instantiate({ ...this.setup, ...setting, ring });
    return instance.classes.multiplicity <= this.terms.k && instance.claimsApply ? instance : undefined;
  }

  /** The behaviours of the search's rings, in every setting. `confirmSteps` must follow before anything rests on them. */
  behavioursOf(family: RingFamily, onRing?: (ring: Ring) => void): Behaviours {
    const { purity } = this;
    const instancesOf: InstancesOf = (ring, visit) => {
      const settings = this.settingsOf(ring);
      for (let index = 0; index < settings.count; index++) {
        const instance = this.instanceOf(ring, this.hasSettings ? settings.at(index) : undefined);
        if (instance && !visit(instance, index, settings.count)) return;
      }
    };
    return new Behaviours(sourceOf(this.setup.algorithm, purity?.recording()), family, instancesOf, (ring) => {
      onRing?.(ring);
      if (purity) purity.ring = ring;
    });
  }

  /** Throws an `InputError` if a step that was taken for a table is found to be impure. */
  readonly confirmSteps = (): void => this.withRemedy(() => this.purity?.confirm());

  run(instance: Instance, onProgress?: OnProgress): Outcome {
    return { instance, result: new Run(instance).finish(onProgress) };
  }

  /** Throws an `InputError` if the algorithm is found to be impure. */
  testPurity(instance: Instance): void {
    this.withRemedy(() => this.purity?.testRun(instance, STEPS_OF_A_RUN));
  }

  /**
   * Searches every schedule. It gives an execution that violates a property or else, unless its budget ran out, one
   * with the greatest cost by each metric.
   */
  explore(instance: Instance, maxStates: number): { outcomes?: Outcome[]; states: number } {
    if (this.purity) this.purity.ring = instance.setup.ring;
    const explorer = new Explorer(
      { ...instance, algorithm: this.forSearch },
      { maxStates, onStates: this.confirmSteps },
    );
    const outcomes = this.outcomesOf(instance, explorer);
    this.confirmSteps();
    return { outcomes, states: explorer.states };
  }

  exampleOf({ instance, result: { ending, steps: count, cycleStart, violations }, steps }: Outcome): Example {
    const settings = { ...optionsOf(instance.setup), scheduler: this.terms.scheduler };
    return { settings, steps, end: { ending, steps: count, cycleStart, violations } };
  }

  private outcomesOf(instance: Instance, explorer: Explorer): Outcome[] | undefined {
    const { witness, cutShort } = explorer.findViolation();
    if (witness) return [this.confirmed(instance, witness, ({ violations }) => violations.length > 0)];
    if (cutShort !== undefined) return undefined;
    const outcomes: Outcome[] = [];
    for (const metric of this.terms.metrics) {
      const costliest = explorer.findCostliest(metric);
      if (costliest.cutShort !== undefined || !costliest.witness) return undefined;
      outcomes.push(this.confirmed(instance, costliest.witness, (result) => result[metric] === costliest.cost));
    }
    return outcomes;
  }

  /** A figure is reported only once the simulator has measured it too. */
  private confirmed(instance: Instance, witness: Witness, agrees: (result: RunResult) => boolean): Outcome {
    const played = play(instance.setup, witness);
    if (played) {
      const { execution } = played;
      const steps = [...played.steps];
      // A costly witness stops once its cost is reached. No execution is endless, so any way on leads to an end.
      if (witness.property === 'bound')
        for (let step; steps.length < MOST_STEPS && (step = execution.next());) steps.push(step);
      const result = witness.property === 'bound' ? execution.result() : played.result;
      if (agrees(result)) return { instance, result, steps };
    }
    this.testPurity(instance);
    return this.refuseAsImpure();
  }

  refuseAsImpure(): never {
    const name = escapeControls(this.setup.algorithm.name);
    throw new InputError(
      `${name} is not pure: an execution on copies of its states goes differently when it is run again.\n${this.remedy}`,
    );
  }

  private get remedy(): string {
    const option = orderMatters({ assumptions: this.setup.algorithm })
      ? { scheduler: 'synchronous' }
      : { method: 'local' };
    return `${mention(option)} only measures runs, which needs no purity.`;
  }

  private withRemedy(test: () => unknown): void {
    try {
      test();
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${error.message}\n${this.remedy}`) : error;
    }
  }
}
