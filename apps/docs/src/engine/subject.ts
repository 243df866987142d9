import { builtIn } from '@ringleader/catalog';
import type { Subject } from '@ringleader/checker';
import { InputError } from '@ringleader/core';
import { asAlgorithm, explainThrown } from '@ringleader/guard';
import { Program, type Bundle, type Copy } from '@ringleader/loader';
import { applies, ownParams, settingsWith } from '@ringleader/model';
import { codeOf } from '@ringleader/purity';
import type { RunOptions } from '@ringleader/simulator';
import { libraryNamed } from './libraries.js';
import { inTheEditor } from './script.js';
import { Supervision } from './supervision.js';

export interface Supervised extends Subject {
  readonly watch: Supervision;
}

function evaluate(bundle: Bundle): Supervised {
  const watch: Supervision = new Supervision((error) => {
    const place = program.locate(error);
    return place && inTheEditor(place);
  });
  const program = new Program(bundle, { require: libraryNamed, checkpoint: watch.checkpoint });
  function copy(): Copy {
    try {
      return program.copy();
    } catch (thrown) {
      throw new InputError(`the code does not load: ${explainThrown(thrown, watch)}`);
    }
  }
  function first(): Copy {
    const made = copy();
    const fault = program.whyNoObject(made);
    if (fault !== undefined) throw new InputError(`the code ${fault.replace(/(?<=\(at )[^)]+/, inTheEditor)}`);
    asAlgorithm(made.exported, 'the default export', bundle.code);
    return made;
  }
  const code = watch.during(() => codeOf(program, watch, first));
  function search(patterns: readonly RegExp[]): string | undefined {
    const place = program.search(patterns);
    return place && inTheEditor(place);
  }
  return { ...code, watch: Object.assign(watch, { search, variables: code.watch?.variables }) };
}

/** The editor's code if it is given, and otherwise a built-in algorithm. For a worker only. */
export function loadSubject(name: string, bundle?: Bundle): Supervised {
  if (bundle) return evaluate(bundle);
  return { algorithm: builtIn.algorithm(name), trusted: true, watch: new Supervision(undefined) };
}

/** The form keeps what was typed for another algorithm, or for other code. This leaves out what has no use here. */
export function withoutUnusedSettings<Options extends Partial<RunOptions>>(
  options: Options,
  subject: Subject,
): Options {
  const { params, assume } = options;
  const { algorithm, trusted } = subject;
  const knows = assume?.knows ?? algorithm.knows;
  // An edit may remove a parameter. With a built-in algorithm an unknown one is a mistake, and is kept to be refused.
  const kept = trusted ? { ...params } : ownParams(algorithm, params);
  const untold = settingsWith('told').filter((setting) => !applies(setting, { knows }));
  return {
    ...options,
    ...Object.fromEntries(untold.map(({ name }) => [name, undefined])),
    params: Object.keys(kept).length > 0 ? kept : undefined,
  };
}
