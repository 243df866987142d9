import { NoVerdict, repeatEffects, standIn, type Algorithm, type Input, type Io } from '@ringleader/core';
import type { RunOptions } from '@ringleader/simulator';
import { withDefaults, type Limits } from '@ringleader/supervisor';
import { partsFor } from '../pool/context.js';
import { outputOf } from '../pool/protocol.js';
import type { Thread } from '../pool/thread.js';
import { withBundles } from './bundles.js';
import type { Answer, Call, Loaded, StepOutput } from './live-protocol.js';

/** But for `testLabels`, each field is the option of that name in `@ringleader/live`. */
export interface LiveAlgorithm {
  readonly algorithm: Algorithm;
  /** Of a user's file and the sources that it imports. */
  readonly fingerprint?: string;
  /** Aborted if a user's code fails outside a step, as in a timer. */
  readonly signal?: AbortSignal;
  /** Throws an `InputError` if a simulated run of a user's file depends on the values of its labels. */
  readonly testLabels?: (options: RunOptions) => void;
}

function resultOf(thread: Thread, answer: Exclude<Answer, { random: number }>): unknown {
  if ('crash' in answer) throw new Error(answer.crash);
  if ('noVerdict' in answer) void thread.stop(new NoVerdict(answer.noVerdict));
  return outputOf(answer);
}

/** A step is synchronous, so its caller blocks. */
function callIn(thread: Thread, call: Call, random?: (limit: number) => number): unknown {
  for (let message: Call | number = call; ;) {
    thread.send(message);
    const answer = thread.receiveBlocking() as Answer;
    if (!('random' in answer)) return resultOf(thread, answer);
    message = random?.(answer.random) ?? 0;
  }
}

async function loadIn(thread: Thread): Promise<Loaded> {
  try {
    const loaded = resultOf(thread, (await thread.receive()) as Exclude<Answer, { random: number }>) as Loaded;
    // Between calls, it speaks only if the user's code has failed there.
    thread.receive().then(
      (failure) => thread.stop(new NoVerdict((failure as { noVerdict: string }).noVerdict)),
      () => undefined,
    );
    thread.unref();
    return loaded;
  } catch (error) {
    await thread.stop(error);
    throw error;
  }
}

function takeStep(thread: Thread, state: number | undefined, input: Input, io: Io<unknown>): number {
  const output = callIn(thread, { kind: 'step', state, input }, io.random) as StepOutput;
  repeatEffects(output, io);
  return output.state;
}

/**
 * An algorithm, by name or path, for a live node. A user's file runs in a process of its own, where it is held to the
 * limits, prints to standard error only, and cannot end the process. Its states stay there.
 */
export async function loadLiveAlgorithm(name: string, limits: Limits = {}): Promise<LiveAlgorithm> {
  const { bundles } = await withBundles({ uses: [name] });
  if (bundles.size === 0) return { algorithm: (await partsFor(bundles)).algorithm(name) };
  const { Thread } = await import('../pool/thread.js');
  const thread = new Thread('live-relay.js', { bundles, limits: withDefaults(limits) });
  const { outline, fingerprint } = await loadIn(thread);
  const withClaims = (_: string, value: { claim?: number } | null): unknown => {
    const claim = value?.claim;
    return claim === undefined ? value : (...args: unknown[]) => callIn(thread, { kind: 'claim', claim, args });
  };
  const algorithm = standIn(JSON.parse(outline, withClaims) as Algorithm, (state, input, io) =>
    takeStep(thread, state as number | undefined, input, io),
  );
  const testLabels = (options: RunOptions): void => void callIn(thread, { kind: 'labels', options });
  return { algorithm, fingerprint, signal: thread.signal, testLabels };
}
