import { standIn, type Algorithm } from '@ringleader/core';
import { guardAlgorithm } from '@ringleader/guard';
import { objectsIn, type Instance } from '@ringleader/model';
import { ringOfRanks, type Ring } from '@ringleader/ring';
import { outsideCoverageOf, type Code } from './code.js';
import { Confirmation } from './confirmation.js';
import { labellingsFor, type Labelling } from './labellings.js';
import { Recorder, type StepRecord } from './recorder.js';
import { SHARES, type Cause } from './refusal.js';
import { SharedObjects } from './shared-objects.js';
import { MOST_OUTLINED, spread, watchRun, type WatchedRun, type WatchOptions } from './watched-run.js';
import { findDifference, refuseAt, whyLabelsPart } from './whole-runs.js';

/** Of a run that does not end, only the beginning is tested. */
const MESSAGES_OF_A_FLOOD = 1000;
/** Few searches have more different steps than the first. Confirming all of theirs would take longer than the search. */
const [STEPS_OF_A_SEARCH, THEN_ONE_STEP_IN] = [50_000, 16];

const CHANGES_SHARED: Cause = {
  flaw: 'shares an object between the states of its processes, and changes it',
  when: 'when each process has its own; note that { ...state } copies only the top level',
};
const NOT_REPEATED: Cause = { flaw: SHARES, when: 'when the same run is repeated' };

function shareAnObject(states: readonly unknown[]): boolean {
  const parts = objectsIn(states).filter((part) => !Object.isFrozen(part));
  return new Set(parts).size < parts.length;
}

/** JSON loses getters, hidden fields, symbols and the named fields of a list. */
function isKeptByJson(part: object): boolean {
  const keys = Reflect.ownKeys(part);
  if (Array.isArray(part)) return keys.length === part.length + 1;
  return (
    keys.length === Object.keys(part).length && keys.every((key) => !Reflect.getOwnPropertyDescriptor(part, key)?.get)
  );
}

/**
 * Tests what a check relies on: that a step depends on its state, its input and its coins alone, and only compares
 * labels. Where it finds otherwise it throws an `InputError` that names the cause. Passing is evidence, not proof.
 */
export class Purity {
  /** The ring that the steps of a recording algorithm belong to, for the refusal. */
  ring: Ring = ringOfRanks([0]);
  private readonly confirmation: Confirmation;
  private readonly guarded: Algorithm;
  private shared: SharedObjects | undefined;
  private stepsSkipped = 0;
  private readonly keep = (record: StepRecord): void => this.confirmation.add(record, this.ring);

  constructor(private readonly code: Code) {
    this.confirmation = new Confirmation(code);
    this.guarded = guardAlgorithm(code.algorithm, code.watch);
  }

  /** As `recording`, for a search, of whose steps the first are confirmed and then a sample. */
  forSearch(): Algorithm {
    let steps = 0;
    return this.recording(() => {
      const isWanted = ++steps <= STEPS_OF_A_SEARCH || steps % THEN_ONE_STEP_IN === 0;
      if (!isWanted) this.stepsSkipped++;
      return isWanted;
    });
  }

  /** The algorithm, for an engine that hands it copies. Each step that `wanted` picks is confirmed by `confirm`. */
  recording(wanted: () => boolean = () => true): Algorithm {
    const { algorithm, watch, variablesOf } = this.code;
    const thorough = guardAlgorithm(algorithm, watch, Infinity);
    const recorder = new Recorder(thorough);
    const shared = (this.shared ??= new SharedObjects(
      variablesOf?.(algorithm).map((variable) => variable.get()) ?? [],
    ));
    return standIn(thorough, (copy, copied, io) => {
      const [state, input] = shared.putBack([copy, copied] as const);
      let record: StepRecord | undefined;
      try {
        const after = recorder.take(state, input, io, wanted() ? (kept) => (record = kept) : undefined);
        const sent = recorder.stepper.effects().sent.map(({ message }) => message);
        if (record && !objectsIn([after, sent]).every(isKeptByJson)) watch?.onNotPlain?.();
        if (shared.wereChanged) record &&= { ...record, flaw: CHANGES_SHARED };
        return shared.mark(after, sent);
      } finally {
        if (record) this.keep(record);
      }
    });
  }

  /** How often a step could not be tested in every way. */
  get leftOut(): number {
    return this.confirmation.leftOut + this.stepsSkipped;
  }

  /** Takes each step that has been recorded again, in a fresh copy, with other labels, at other times and by other luck. */
  confirm(): void {
    this.confirmation.confirm();
  }

  /**
   * Holds a run on the objects themselves against the same run on copies, and against runs with other labels. It
   * confirms up to about so many steps, and returns whether those were all.
   */
  testRun(instance: Instance, mostSteps: number): boolean {
    this.ring = instance.setup.ring;
    let real = watchRun(this.guarded, instance, {});
    const maxMessages = real.complete ? undefined : MESSAGES_OF_A_FLOOD;
    if (!real.complete) real = watchRun(this.guarded, instance, { maxMessages });
    const run = (options: WatchOptions, algorithm = this.guarded): WatchedRun =>
      watchRun(algorithm, instance, { maxMessages, ...options });
    const refuse = (step: number, cause: Cause): never => refuseAt(step, run, this.ring, this.code, cause);

    const copies = spread(real, mostSteps);
    // On copies the run may go astray, and then on for ever.
    const onCopies = run({ copies, keep: this.keep, maxMessages: maxMessages ?? 2 * real.steps });
    this.confirm();
    const parting = findDifference(real, onCopies);
    if (parting !== undefined) {
      // The cause may be one that the adapter removes, which a quick guard can miss.
      const { algorithm, watch } = this.code;
      const again = run({}, guardAlgorithm(algorithm, watch, Infinity));
      if (!objectsIn(again.processes()).every(isKeptByJson)) watch?.onNotPlain?.();
      refuse(parting, this.whyCopiesDiffer(real, again));
    }

    outsideCoverageOf(this.code)(() => {
      const ends = new Map<Labelling | undefined, WatchedRun>([[undefined, real]]);
      for (const labelling of labellingsFor(this.ring, this.guarded)) {
        const { labelOf } = labelling;
        const relabelled = (): WatchedRun =>
          run({ labelOf, maxMessages: maxMessages ?? Math.min(real.steps, MOST_OUTLINED) });
        const other = relabelled();
        ends.set(labelling, other);
        const step = findDifference(real, other);
        if (step === undefined) continue;
        refuse(step, whyLabelsPart(step, real, run, relabelled, labelling, this.code) ?? NOT_REPEATED);
      }
      const allEnded = [...ends.values()].every(({ complete }) => complete);
      this.confirmation.confirmClaims(instance, (labelling) => {
        const { labels, processes } = ends.get(labelling) as WatchedRun;
        return { labels, processes: allEnded ? processes() : undefined };
      });
    });
    return real.complete && real.steps <= mostSteps;
  }

  private whyCopiesDiffer(real: WatchedRun, again: WatchedRun): Cause {
    if (findDifference(real, again) !== undefined) return NOT_REPEATED;
    const when = 'on copies of the states and messages, such as a live ring has';
    return shareAnObject(real.processes().map(({ state }) => state))
      ? { flaw: 'shares an object between the states of its processes, or tells it by identity', when }
      : { flaw: 'tells messages or other objects apart by identity, or by something that JSON does not keep', when };
  }
}
