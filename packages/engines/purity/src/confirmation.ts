import { keyOf, type Instance } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { findCause, findDetail, findLabelCause, type Repeat } from './causes.js';
import { claimsOf, hasClaims, type End } from './claims.js';
import { guardCopy, type Code } from './code.js';
import { labellingsFor, spellsLabel, withoutSpellings, type Labelling } from './labellings.js';
import { THREW, type StepRecord } from './recorder.js';
import { describeStep, refusal } from './refusal.js';
import { inAnyOrder, upToRenaming } from './remote.js';
import { isSame, Trials, type Circumstances, type Trial } from './trials.js';

/** The first step that uses a clock or chance at some place is tried in enough worlds to meet a chance of 1 in 1,000. */
const MANY_WORLDS = 4096;
/** Later ones are tried in few, and so are all after this many places, or logging the time would make a check crawl. */
const [FEW_WORLDS, MOST_PLACES] = [3, 16];
/** The lines of a stack that tell one place from another: our own frames, and then two or three of the user's. */
const LINES_OF_A_PLACE = 6;
/** The steps that have been confirmed are forgotten when their texts are this long together, at about 50 MB. */
const MOST_REMEMBERED = 5e7;

/** Confirms that what a step did depends on its state, its input and its coins, and on nothing else. */
export class Confirmation {
  /** How often a step could not be put in other labels. Only whole runs are then tested so. */
  leftOut = 0;
  private readonly trials: Trials;
  private readonly results = new Map<string, string>();
  private remembered = 0;
  private pending: { record: StepRecord; ring: Ring }[] = [];
  private readonly placesTried = new Set<string>();
  private nextWorld = 2;

  /** With `labelsOnly`, a step may depend on anything but the values of the labels. */
  constructor(
    private readonly code: Code,
    private readonly scope: { readonly labelsOnly?: boolean } = {},
  ) {
    this.trials = new Trials(code);
  }

  add(record: StepRecord, ring: Ring): void {
    const given = record.coins.join() + keyOf(record.given);
    const [key, result] = this.code.remote ? [upToRenaming(given + record.result), ''] : [given, record.result];
    if (this.results.get(key) === result && !record.flaw) return;
    if (this.remembered > MOST_REMEMBERED) this.forget();
    this.remembered += key.length + result.length;
    this.results.set(key, result);
    this.pending.push({ record, ring });
  }

  /** Throws an `InputError` that names the cause, unless every step added so far is confirmed. */
  confirm(): void {
    const { pending } = this;
    this.pending = [];
    if (pending.length === 0) return;
    // Its trials may share a copy, in which a step must not find what those before it in the run have left.
    if (this.code.remote) pending.reverse();
    try {
      this.trials.during(() => pending.forEach(({ record, ring }) => this.confirmStep(record, ring)));
    } catch (error) {
      // Some of those steps have not been looked at.
      this.forget();
      throw error;
    }
  }

  /** The same for what the algorithm claims of one ring. `endWith` gives the end of a run, with other labels or its own. */
  confirmClaims(instance: Instance, endWith: (labelling?: Labelling) => End): void {
    const { algorithm, setup } = instance;
    if (!hasClaims(algorithm)) return;
    const labellings = labellingsFor(setup.ring, algorithm);
    const ends = new Map([undefined, ...labellings].map((labelling) => [labelling, endWith(labelling)]));
    const expected = claimsOf(algorithm, instance, ends.get(undefined) as End);
    const repeat: Repeat = (circumstances) => {
      const end = ends.get(circumstances.labelling);
      if (!end || circumstances.unfrozen) return undefined;
      return this.trials.askCopy(expected, circumstances, (copy) =>
        claimsOf(guardCopy(this.code, copy), instance, end),
      );
    };
    this.trials.during(() => {
      const cause = findCause(repeat, (usual) => this.worldsFor(usual), labellings, this.trials, this.code);
      if (cause) throw refusal(algorithm.name, setup.ring, 'working out its claims', cause);
    });
  }

  private forget(): void {
    this.results.clear();
    this.remembered = 0;
  }

  private confirmStep(taken: StepRecord, ring: Ring): void {
    const { trials, code } = this;
    const { labelsOnly } = this.scope;
    const labellings = labellingsFor(ring, code.algorithm);
    if (taken.flaw) throw refusal(code.algorithm.name, ring, describeStep(taken.given, ring), taken.flaw);
    if (this.passesAtOnce(taken, labellings)) return;
    // What a fresh copy does, at a fixed time and by fixed luck, is then the step.
    const record = labelsOnly ? { ...taken, result: trials.repeat(taken).result } : taken;
    if (labelsOnly && (record.result === THREW || !isSame(record.result, trials.repeat(taken).result))) return;
    const repeat: Repeat = (circumstances) => this.repeat(record, circumstances);
    const cause = labelsOnly
      ? findLabelCause(repeat, labellings, code)
      : findCause(repeat, (usual) => this.worldsFor(usual), labellings, trials, code);
    if (!cause) return;
    const detail = cause.circumstances && findDetail(record, cause.circumstances, trials, code);
    throw refusal(code.algorithm.name, ring, describeStep(record.given, ring), cause, detail);
  }

  /** Changes every circumstance at once, which is enough for nearly every step of a pure algorithm. */
  private passesAtOnce(record: StepRecord, labellings: readonly Labelling[]): boolean {
    const passes = (labelling: Labelling | undefined, turn: number): boolean => {
      const trial = this.repeat(record, { unfrozen: true, labelling, again: turn > 0 });
      return trial?.used.length === 0 && isSame(trial.result, trial.expected);
    };
    return record.result !== THREW && (labellings.length > 0 ? labellings : [undefined, undefined]).every(passes);
  }

  /** It is undefined if the step cannot be put in the other labels. */
  private repeat(record: StepRecord, circumstances: Circumstances): Trial | undefined {
    const { relabeller } = this.trials;
    if (!circumstances.labelling) return this.trials.repeat(record, circumstances);
    while (!relabeller.isConfused) {
      const trial = this.trials.repeat(record, circumstances);
      if (relabeller.learnFrom(trial.result)) continue;
      if (trial.result === THREW || isSame(trial.result, trial.expected)) return trial;
      if (this.code.remote && inAnyOrder(trial.result) === inAnyOrder(trial.expected)) break;
      // A label in a text may be padded, or texts may be sorted, which need not do any harm.
      const differsElsewhere = !isSame(withoutSpellings(trial.result), withoutSpellings(trial.expected));
      if (differsElsewhere || !spellsLabel(record.given.json + record.result)) return trial;
      break;
    }
    this.leftOut++;
    return undefined;
  }

  private worldsFor({ used, result }: Trial): number[] {
    const place =
      used.map(({ error }) => error.stack?.split('\n', LINES_OF_A_PLACE).join()).join() +
      (result.match(/"kind":"\w+"/g) ?? []).join();
    const isNew = !this.placesTried.has(place) && this.placesTried.size < MOST_PLACES;
    if (isNew) this.placesTried.add(place);
    return [1, ...Array.from({ length: isNew ? MANY_WORLDS : FEW_WORLDS }, () => this.nextWorld++)];
  }
}
