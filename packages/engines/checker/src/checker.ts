import { NoVerdict, type Algorithm } from '@ringleader/core';
import type { Odds } from '@ringleader/explorer';
import { asAlgorithm, guardAlgorithm, guardChannel, plainFirst } from '@ringleader/guard';
import { CLAIMS, surveyCrashes, type EvidenceKind, type Instance } from '@ringleader/model';
import { outsideCoverageOf, Purity, type OutsideCoverage } from '@ringleader/purity';
import type { Ring, Stretch } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import { admitGivenRing, admitSizes } from './admission.js';
import type { Approach } from './approach.js';
import { Behaviours, type Part } from './behaviours/behaviours.js';
import type { Behaviour } from './behaviours/walk.js';
import { chooseApproach } from './choice.js';
import { ClaimLedger } from './claims.js';
import { Examination, ONE_RUN_SHOWS, type Finding } from './examination.js';
import { Tables } from './fast/tables.js';
import { Instances } from './instances.js';
import { summariseOdds } from './odds.js';
import { subjectOf, type CheckHooks, type CheckOptions, type Subject } from './options.js';
import { isInPuritySample } from './purity-sample.js';
import { foldUnits, isDecisive, type CheckResult, type UnitResult } from './result.js';
import { addRings } from './ring-count.js';
import { refuseTooManyCoins } from './too-many-coins.js';
import { familyOf, forEachRingOf, MAX_RINGS, planUnits, type CheckUnit } from './units.js';

// To confirm a step is to take it several times more, so each job confirms only so many.
/** Of a run in the sample: enough for a whole run on most small rings. */
const STEPS_OF_A_RUN = 200;
/** Of a run that fails. There is only one, and it must not be blamed on the rules if impurity is the cause. */
const STEPS_OF_A_FAILURE = 2000;
/** Of the runs on the one ring that was given, over all its settings. With no other ring to test, they can be many. */
const STEPS_OF_ONE_RING = 50_000;
/** How much of a large state is checked for plain data at each step of a run whose steps are too many for a table. */
const VALUES_PER_STEP = 4;

/** One unit under way. */
interface Work {
  readonly hooks: CheckHooks;
  readonly result: UnitResult;
  readonly ledger: ClaimLedger;
  readonly odds: (Odds | string)[];
}

/** Does the units of one check, in any order. It remembers steps from one to the next, which changes no result. */
export class Checker {
  readonly approach: Approach;
  private readonly algorithm: Algorithm;
  private readonly forRuns: Algorithm;
  private readonly purity: Purity | undefined;
  private readonly instances: Instances;
  private readonly tables: Tables;
  private readonly outsideCoverage: OutsideCoverage;
  private behaviours: Behaviours | undefined;
  /** Those of the unit under way, and the ring that it has come to. */
  private hooks: CheckHooks = {};
  private ring: Ring | undefined;

  /** `approach` is what `chooseApproach` has said, if it has been asked. */
  constructor(
    subject: Subject,
    private readonly options: CheckOptions,
    approach?: Approach,
  ) {
    const { algorithm, channel, watch, trusted } = subject;
    if (!trusted) asAlgorithm(algorithm);
    this.approach = approach ?? chooseApproach(subject, options);
    this.algorithm = trusted ? algorithm : guardAlgorithm(algorithm, watch, Infinity);
    this.forRuns = trusted ? algorithm : guardAlgorithm(algorithm, watch, VALUES_PER_STEP);
    admitSizes(this.algorithm, options);
    this.purity = trusted ? undefined : new Purity(subject);
    this.instances = new Instances(this.algorithm, channel, this.approach, options);
    this.outsideCoverage = outsideCoverageOf(subject);
    this.tables = new Tables(
      this.algorithm,
      this.purity?.recording(),
      this.instances,
      this.approach,
      options,
      this.outsideCoverage,
    );
  }

  checkUnit(unit: CheckUnit, hooks: CheckHooks = {}): UnitResult {
    const { approach, options, purity } = this;
    const result: UnitResult = { rings: 0, runs: 0, states: 0, messages: 0 };
    const work: Work = { hooks, result, ledger: new ClaimLedger(approach), odds: [] };
    this.hooks = hooks;
    if ('first' in unit) this.checkRings(unit, work);
    else this.checkBehaviours(unit, work);
    purity?.confirm();
    if (purity && purity.leftOut > 0) result.puritySampled = true;
    result.evaluated = work.ledger.evaluated;
    if (options.odds) this.reportOdds(work);
    return result;
  }

  private readonly comeTo = (ring: Ring): void => {
    this.ring = ring;
    this.hooks.onRing?.(ring);
    if (this.purity) this.purity.ring = ring;
  };

  private checkRings(unit: Part & Stretch, work: Work): void {
    const { approach, options } = this;
    const { result, hooks } = work;
    let [kept, removed] = [0, 0];
    forEachRingOf(unit, approach, options, (ring) => {
      this.comeTo(ring);
      admitGivenRing(this.algorithm, options);
      const before = kept;
      try {
        this.instances.forEach(ring, (instance, setting, settings) => {
          kept = before + 1;
          hooks.onSetting?.(setting, settings);
          // Beforehand, since what the methods make of an impure algorithm is nonsense.
          if (before === 0 && isInPuritySample(unit, setting, settings, approach.narrowed))
            this.testRun(instance, settings);
          if (before === 0 && setting === 0 && approach.assumptions.randomised)
            this.outsideCoverage(() => refuseTooManyCoins(instance, approach, options));
          this.checkInstance(instance, work);
          return !isDecisive(result) || options.odds === true;
        });
      } catch (error) {
        kept = before + 1;
        this.giveUp(error, work);
      }
      if (kept === before) removed++;
      return !isDecisive(result);
    });
    result.rings = kept;
    if (approach.narrowed) result.bySize = { [unit.n]: { kept, removed } };
  }

  private checkBehaviours(part: Part, work: Work): void {
    const { instances, algorithm } = this;
    const { result, hooks } = work;
    this.behaviours ??= new Behaviours(
      { algorithm, table: () => this.tables.table, forget: () => this.tables.forget() },
      familyOf(this.approach, this.options),
      instances.forEach.bind(instances),
      this.comeTo,
    );
    let settingsMet = 0;
    let rings = 0n;
    try {
      rings = this.behaviours.forEachIn(part, (behaviour, instance, setting, settings) => {
        if (setting === settingsMet && isInPuritySample(part, settingsMet++, settings, false) && this.purity)
          this.testRun(this.instanceOn(behaviour.ring(), setting), settings);
        if (behaviour.doubt || !behaviour.isWithinBounds) return this.checkEachRingOf(behaviour, setting, work);
        result.runs++;
        result.messages += behaviour.cost('messages');
        hooks.onCost?.('time', behaviour.cost('time'), part.n);
        hooks.onCost?.('messages', behaviour.cost('messages'), part.n);
        return this.enterPass(instance, ONE_RUN_SHOWS, work);
      });
    } catch (error) {
      this.giveUp(error, work);
    }
    result.rings = addRings(rings, isDecisive(result) ? 1 : 0);
  }

  /** Settles a doubt. If the behaviour is wrong, its first ring shows that. Returns whether all have passed. */
  private checkEachRingOf(behaviour: Behaviour, setting: number, work: Work): boolean {
    const { result } = work;
    const obstacle = behaviour.doubt?.obstacle;
    if (obstacle !== undefined) result.whySomeRings ??= obstacle;
    this.purity?.confirm();
    let tried = 0;
    return behaviour.order.forEachExtension((ranks) => {
      if (++tried === 2 && behaviour.order.countExtensions() > MAX_RINGS)
        throw new NoVerdict(
          `too many rings like it would have to be run one by one${obstacle ? `, because ${obstacle}` : ''}`,
        );
      this.checkInstance(this.instanceOn(behaviour.ring(ranks), setting), work);
      return !isDecisive(result);
    });
  }

  /** With behaviours, no claim tells rotations apart, so each setting has one instance. */
  private instanceOn(ring: Ring, setting: number): Instance {
    let found!: Instance;
    this.comeTo(ring);
    this.instances.forEach(ring, (instance, index) => {
      found = instance;
      return index < setting;
    });
    return found;
  }

  private giveUp(error: unknown, { result, odds }: Work): void {
    if (!(error instanceof NoVerdict)) throw error;
    if (!isDecisive(result)) result.undecided = { ring: this.ring, reason: error.message };
    if (this.options.odds) odds.push(error.message);
  }

  private testRun(instance: Instance, settings: number): void {
    const steps = this.options.ring ? Math.max(STEPS_OF_A_RUN, STEPS_OF_ONE_RING / settings) : STEPS_OF_A_RUN;
    this.purity?.testRun(instance, steps);
  }

  private checkInstance(instance: Instance, work: Work): void {
    const { result, hooks } = work;
    if (instance.crashes > 0 && !(result.crashesTried && result.crashesLeftOut)) {
      const { possible, leftOut } = surveyCrashes(instance);
      if (possible) result.crashesTried = true;
      if (leftOut) result.crashesLeftOut = true;
    }
    const messages = this.tables.pass(instance, hooks);
    const finding: Finding =
      messages === undefined ? this.examine(instance, work) : { runs: 1, states: 0, messages, evidence: ONE_RUN_SHOWS };
    result.runs += finding.runs;
    result.states += finding.states;
    result.messages += finding.messages;
    if (result.counterexample) return;
    const { ring } = instance.setup;
    if (finding.counterexample) Object.assign(result, { counterexample: finding.counterexample, undecided: undefined });
    else if (finding.undecided !== undefined) result.undecided ??= { ring, reason: finding.undecided };
    else this.enterPass(instance, finding.evidence, work);
  }

  /** Returns false if a claim lacks its evidence. */
  private enterPass(instance: Instance, evidence: readonly EvidenceKind[], { ledger, result }: Work): boolean {
    const leftOut = ledger.enter(instance, evidence);
    if (!leftOut) return true;
    const reason = `${CLAIMS[leftOut].title} could not be evaluated; give ${mention('interleavings')}`;
    result.undecided ??= { ring: instance.setup.ring, reason };
    return false;
  }

  private examine(instance: Instance, { result, hooks, odds }: Work): Finding {
    const { approach, options, purity } = this;
    const examination = new Examination(instance, {
      approach,
      options,
      forRuns: this.forRuns,
      forSearch: () => purity?.forSearch() ?? this.algorithm,
      rotations: this.instances.rotationsOf(instance.size.n),
      onCost: hooks.onCost,
      onRun: hooks.onRun,
      onStates(states) {
        purity?.confirm();
        hooks.onStates?.(states);
      },
    });
    let finding;
    try {
      finding = examination.find();
    } finally {
      // An impure algorithm is refused as that, whatever else it has caused.
      if (!finding || finding.counterexample || finding.undecided !== undefined)
        purity?.testRun(instance, STEPS_OF_A_FAILURE);
    }
    if (options.odds) odds.push(finding.undecided ?? examination.odds(!finding.counterexample));
    if (purity && approach.method !== 'explored') result.puritySampled = true;
    return finding;
  }

  private reportOdds({ result, odds }: Work): void {
    const obstacle = odds.find((each) => typeof each === 'string');
    result.odds = obstacle ?? summariseOdds(odds as Odds[]);
    // They were asked for, so without them the check has not done its job.
    if (obstacle !== undefined && !isDecisive(result))
      result.undecided = { ring: this.options.ring, reason: `for the odds, ${obstacle}` };
  }
}

/** Checks an algorithm on every ring that the options describe, smallest first, in this thread. */
export function check(checked: Algorithm | Subject, options: CheckOptions, hooks?: CheckHooks): CheckResult {
  const subject = subjectOf(checked);
  const { watch, channel } = subject;
  return plainFirst((onNotPlain) => {
    // A channel is guarded so that it sees decoded messages.
    const adapted = onNotPlain ? { watch: { ...watch, onNotPlain } } : { channel: channel && guardChannel(channel) };
    return checkInOrder(new Checker({ ...subject, ...adapted }, options), options, hooks);
  });
}

function checkInOrder(checker: Checker, options: CheckOptions, hooks?: CheckHooks): CheckResult {
  function* results(): Generator<UnitResult> {
    for (const unit of planUnits(checker.approach, options)) yield checker.checkUnit(unit, hooks);
  }
  return foldUnits(checker.approach, results());
}
