import type { Algorithm } from '@ringleader/core';
import type { Watch } from '@ringleader/guard';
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
}

export type OutsideCoverage = <Result>(work: () => Result) => Result;

export const outsideCoverageOf = ({ outsideCoverage }: Code): OutsideCoverage => outsideCoverage ?? ((work) => work());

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
  return {
    algorithm: algorithmOf(first()),
    watch,
    fresh: () => algorithmOf(program.copy()),
    variablesOf: (algorithm) => copies.get(algorithm)?.variables() ?? [],
    hostModules: program.hostModules,
    builtIns,
  };
}
