import type { CheckOptions, Subject } from '@ringleader/checker';
import { asAlgorithm } from '@ringleader/guard';
import { codeOf } from '@ringleader/purity';
import type { TaskContext } from '../pool/context.js';
import { ProgramModule } from '../programs/module.js';

/** A check as plain data, with its parts by name or path. */
export interface CheckJob extends CheckOptions {
  readonly algorithm: string;
  readonly channel?: string;
}

/** An algorithm with what is needed to test its purity. A built-in one is trusted. */
export function loadSubject(
  { algorithm: name, channel }: CheckJob,
  { parts }: TaskContext,
  validate = asAlgorithm,
): Subject {
  const module = parts.module(name);
  const code =
    module instanceof ProgramModule
      ? module.code(validate)
      : module
        ? codeOf(module.program, module.watch, () => module.evaluate(validate))
        : { algorithm: parts.algorithm(name), trusted: true };
  return { ...code, channel: channel === undefined ? undefined : parts.channel(channel) };
}
