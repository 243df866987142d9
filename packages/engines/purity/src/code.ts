import type { Algorithm } from '@ringleader/core';
import { guardAlgorithm, type Watch } from '@ringleader/guard';
import type { Copy, Program, Variable } from '@ringleader/loader';
import { BuiltIns } from './built-ins.js';

/** An algorithm that is not guarded, with what is known of where it comes from. The more is, the stronger the tests. */
export interface Code {
  readonly algorithm: Algorithm;
  readonly watch?: Watch;
  /** Loads a copy that shares nothing with `algorithm`. */
  readonly fresh?: () => Algorithm;
  /** The top-level variables of the copy that an algorithm came from. */
  readonly variablesOf?: (algorithm: Algorithm) => readonly Variable[];
  readonly hostModules?: Program['hostModules'];
  /** As they were before the code first ran. */
  readonly builtIns?: BuiltIns;
  /** Wraps work that runs the code in a way that no ring in scope does, so that coverage can leave it out. */
  readonly outsideCoverage?: OutsideCoverage;
  /**
   * For code that runs in another process. A trial is slow there, so each step gets one whatever its labels are called.
   * It may keep labels in the order of their hashes. This thread's clocks do not reach it, so it is told what to ask.
   */
  readonly remote?: { outside: Outside | undefined };
}

/** Gives milliseconds for a clock, and a fraction for chance. `locate` finds the place in the error. */
export type Outside = (source: string, kind: 'chance' | 'clock', error: Error) => number;

export type OutsideCoverage = <Result>(work: () => Result) => Result;

export const outsideCoverageOf = ({ outsideCoverage }: Code): OutsideCoverage => outsideCoverage ?? ((work) => work());

/** A fresh copy of the code, guarded. Unless its calls are `announced` to the host, that is for the caller to do. */
export function guardCopy(
  code: Code,
  copy: Algorithm,
  { announced, valuesPerStep }: { announced?: boolean; valuesPerStep?: number } = {},
): Algorithm {
  const variables = (): unknown[] => code.variablesOf?.(copy).map((variable) => variable.get()) ?? [];
  const unannounced = announced ? {} : { enter: undefined, leave: undefined };
  return guardAlgorithm(copy, { ...code.watch, variables, ...unannounced }, valuesPerStep);
}

/**
 * The code of a program that has not run in this thread yet. `first` evaluates it, and throws unless it exports an
 * algorithm.
 */
export function codeOf(program: Program, watch: Watch, first: () => Copy): Code {
  const builtIns = new BuiltIns();
  const copies = new WeakMap<Algorithm, Copy>();
  function algorithmOf(copy: Copy): Algorithm {
    const algorithm = copy.exported as Algorithm;
    copies.set(algorithm, copy);
    return algorithm;
  }
  const copy = first();
  return {
    algorithm: algorithmOf(copy),
    watch: { ...watch, variables: () => copy.variables().map((variable) => variable.get()) },
    fresh: () => algorithmOf(program.copy()),
    variablesOf: (algorithm) => copies.get(algorithm)?.variables() ?? [],
    hostModules: program.hostModules,
    builtIns,
  };
}
