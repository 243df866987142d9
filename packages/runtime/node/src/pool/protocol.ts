import type { MessagePort } from 'node:worker_threads';
import { InputError, NoVerdict } from '@ringleader/core';
import type { Bundles } from '../users/bundles.js';

/** What every thread is started with. */
export interface ThreadData {
  readonly bundles: Bundles;
  readonly maxMemoryMb: number;
  readonly heartbeat: SharedArrayBuffer;
  /** The two parts of its end of a `BlockingPort`. */
  readonly port: MessagePort;
  readonly messageCount: Int32Array;
}

export interface Request {
  readonly task: string;
  readonly input: unknown;
}

/** An error's class does not cross between threads, so the two that are meant for the user go as data. */
export type Reply = { readonly output: unknown } | { readonly inputError: string } | { readonly noVerdict: string };

/** The reply that carries an error, if it is one of those two. */
export function replyFor(error: unknown): Reply | undefined {
  if (error instanceof InputError) return { inputError: error.message };
  return error instanceof NoVerdict ? { noVerdict: error.message } : undefined;
}

/** Throws the error, if that is what the reply carries. */
export function outputOf(reply: Reply): unknown {
  if ('output' in reply) return reply.output;
  throw 'inputError' in reply ? new InputError(reply.inputError) : new NoVerdict(reply.noVerdict);
}

/** The whole process grew during a call of the user's code, so the blame may lie with another thread that was at work. */
export class ProcessGrew extends NoVerdict {}
