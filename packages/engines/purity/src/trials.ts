import { NoVerdict, Stepper, type Algorithm, type Effects, type Input } from '@ringleader/core';
import { restore } from '@ringleader/model';
import { dequal } from 'dequal';
import { BuiltIns, type BuiltInChange } from './built-ins.js';
import { guardCopy, outsideCoverageOf, type Code } from './code.js';
import { Relabeller, type Labelling } from './labellings.js';
import { reportingEffects, resultOf, THREW, type StepRecord } from './recorder.js';
import { Surroundings } from './surroundings.js';
import { World } from './world.js';

/** After this long in loading, a module that is slow to load gets no more than half of the time. */
const FREE_LOADING_MS = 3000;
/** A plain file loads in microseconds, and one that imports a large library in many milliseconds. */
const SLOW_LOAD_MS = 1;

const realNow = performance.now.bind(performance);

/** In what a trial departs from the plainest: a fresh copy, in world 0, on frozen copies with the same labels. */
export interface Circumstances {
  readonly world?: number;
  /** The one source that is of that world. */
  readonly only?: string;
  readonly labelling?: Labelling;
  /** Nothing is frozen or guarded, and no field holds `undefined`. It shows a need of the adapter that the guard missed. */
  readonly unfrozen?: boolean;
  /** Changes the fresh copy or the built-in objects before the step. */
  readonly prepare?: (copy: Algorithm) => void;
  /** Hears of each call of `io` that has an effect, while it is on the stack. */
  readonly onEffect?: (list: keyof Effects) => void;
  /** Uses the copy of the last trial. */
  readonly again?: boolean;
}

export interface Trial {
  readonly result: string;
  /** What the record's result becomes with these labels. */
  readonly expected: string;
  readonly used: World['used'];
  readonly thrown?: unknown;
  readonly failedToLoad?: boolean;
}

/** The order of an object's fields is not kept by a copy that leaves out the undefined ones. */
export function isSame(a: string, b: string): boolean {
  return a === b || (a !== THREW && b !== THREW && dequal(JSON.parse(a), JSON.parse(b)));
}

/** Takes recorded steps again, each in a fresh copy of the code, with the built-in objects as they were at first. */
export class Trials {
  /** What the code has done to the built-in objects. */
  changes: readonly BuiltInChange[] = [];
  readonly relabeller = new Relabeller();
  private readonly builtIns: BuiltIns;
  private readonly surroundings: Surroundings;
  private copy: Algorithm;
  private msLoading = 0;
  private nextLoad = 0;

  constructor(private readonly code: Code) {
    this.builtIns = code.builtIns ?? new BuiltIns();
    this.surroundings = new Surroundings(code.hostModules);
    this.copy = code.algorithm;
    this.noteHostModules();
  }

  /** Trials may be made only while `act` runs. Afterwards the built-in objects are as it found them. */
  during(act: () => void): void {
    this.noteHostModules();
    this.changes = this.builtIns.changes();
    try {
      for (const change of this.changes) change.undo();
      outsideCoverageOf(this.code)(() => this.surroundings.during(act));
    } finally {
      for (const change of this.changes) change.redo();
    }
  }

  repeat({ given, coins, result }: StepRecord, circumstances: Circumstances = {}): Trial {
    const { labelling, onEffect } = circumstances;
    // The adapter makes copies of its own.
    const unfrozen = circumstances.unfrozen === true && this.code.watch?.onNotPlain !== undefined;
    const [json, expected] = [given.json, result].map((text) =>
      labelling ? this.relabeller.relabel(text, labelling) : text,
    );
    const saved = unfrozen ? { json } : { ...given, json };
    const [state, input] = restore(saved) as [unknown, Input];
    const untouched = unfrozen && input.kind === 'deliver' ? JSON.stringify(input) : undefined;
    let flips = 0;
    return this.askCopy(expected, circumstances, (algorithm, world) => {
      const guarded = unfrozen ? algorithm : guardCopy(this.code, algorithm, { valuesPerStep: Infinity });
      const stepper = new Stepper(
        onEffect ? reportingEffects(guarded, onEffect) : guarded,
        (limit) => (coins.at(flips++) ?? 0) % limit,
      );
      const after = stepper.take(state, input);
      world.runDeferred();
      return untouched === undefined || untouched === JSON.stringify(input) ? resultOf(after, stepper) : '"changed"';
    });
  }

  /** Asks a fresh copy any question whose answer is JSON. */
  askCopy(expected: string, circumstances: Circumstances, ask: (algorithm: Algorithm, world: World) => string): Trial {
    const { watch, remote } = this.code;
    const world = new World(circumstances.world ?? 0, circumstances.only);
    const began = realNow();
    let failedToLoad = true;
    watch?.enter?.();
    try {
      this.surroundings.world = world;
      if (remote) remote.outside = world.outside;
      if (!circumstances.again && began >= this.nextLoad) this.load(began);
      failedToLoad = false;
      world.runDeferred();
      circumstances.prepare?.(this.copy);
      return { result: ask(this.copy, world), expected, used: world.used };
    } catch (thrown) {
      if (thrown instanceof NoVerdict) throw thrown;
      return { result: THREW, expected, used: world.used, thrown, failedToLoad };
    } finally {
      this.surroundings.world = undefined;
      if (remote) remote.outside = undefined;
      watch?.leave?.();
    }
  }

  private load(began: number): void {
    for (const change of this.changes) change.undo();
    this.copy = this.code.fresh?.() ?? this.copy;
    const took = realNow() - began;
    this.msLoading += took;
    if (this.msLoading > FREE_LOADING_MS && took > SLOW_LOAD_MS) this.nextLoad = began + 2 * took;
  }

  private noteHostModules(): void {
    for (const [name, module] of this.code.hostModules ?? []) this.builtIns.note(module, name);
  }
}
