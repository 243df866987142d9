import { builtIn } from '@ringleader/catalog';
import type { Algorithm, Channel, Scheduler } from '@ringleader/core';
import {
  asAlgorithm,
  asChannel,
  asGenerator,
  asScheduler,
  guardAlgorithm,
  guardChannel,
  guardGenerator,
  guardScheduler,
  type Watch,
} from '@ringleader/guard';
import type { Input } from '@ringleader/loader';
import type { LabelGenerator } from '@ringleader/ring';
import type { Parts } from '@ringleader/simulator';
import { ProgramModule } from '../programs/module.js';
import { isProgram, type Bundles } from './bundles.js';
import { UserModule } from './module.js';
import { isUserFile } from './paths.js';

export interface UserParts extends Parts {
  /** An algorithm from a fresh copy of its modules, if it comes from a file. Globals are left as they are. */
  readonly freshAlgorithm: (name: string) => Algorithm;
  /** A built-in name has none. */
  readonly generator: (name: string) => LabelGenerator | undefined;
  /** A user's file itself, neither evaluated nor guarded. A built-in name has none. */
  readonly module: (name: string) => UserModule | ProgramModule | undefined;
  /** Those of the job, which nothing has compiled until they are asked for. */
  readonly bundles: Bundles;
  /** The users' files loaded so far, and those that they import. */
  readonly loadedFiles: () => Input[];
}

function remembered<Value>(find: (name: string) => Value): (name: string) => Value {
  const found = new Map<string, Value>();
  return (name) => {
    const value = found.get(name) ?? find(name);
    found.set(name, value);
    return value;
  };
}

/**
 * Finds built-in parts by name and users' parts by path, and guards the latter. The user's code runs in this thread:
 * `runTasks` is what stops an endless loop.
 */
export function createUserParts(bundles: Bundles, watch?: Watch): UserParts {
  const modules: (UserModule | ProgramModule)[] = [];
  const open = remembered((path) => {
    const bundle = bundles.get(path);
    if (!bundle) throw new Error(`${path} is not among the files that the job uses`);
    return modules[
      modules.push(isProgram(bundle) ? new ProgramModule(bundle, watch) : new UserModule(bundle, watch)) - 1
    ];
  });

  function loader<Part, BuiltIn = Part>(
    findBuiltIn: (name: string) => BuiltIn,
    validate: (value: unknown, source: string) => Part,
    guard: (part: Part, watch: Watch) => Part,
  ): (name: string) => Part | BuiltIn {
    return (name) => {
      if (!isUserFile(name)) return findBuiltIn(name);
      const copy = open(name).evaluate(validate);
      return guard(copy.exported as Part, open(name).watchOf(copy));
    };
  }

  const freshAlgorithm = loader<Algorithm>(builtIn.algorithm, asAlgorithm, guardAlgorithm);
  return {
    algorithm: remembered(freshAlgorithm),
    scheduler: remembered(loader<Scheduler>(builtIn.scheduler, asScheduler, guardScheduler)),
    channel: remembered(loader<Channel>(builtIn.channel, asChannel, guardChannel)),
    generator: remembered(loader(() => undefined, asGenerator, guardGenerator)),
    freshAlgorithm,
    bundles,
    module: (name) => (isUserFile(name) ? open(name) : undefined),
    loadedFiles: () => modules.flatMap(({ inputs }) => inputs),
  };
}
