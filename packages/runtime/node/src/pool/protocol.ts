import type { MessagePort } from 'node:worker_threads';
import { InputError, NoVerdict } from '@ringleader/core';
import type { Progress } from '@ringleader/metrics';
import type { Limits } from '@ringleader/supervisor';
import type { Bundles } from '../users/bundles.js';

/** What a thread is given for its work. */
export interface Equipment {
  readonly bundles: Bundles;
  readonly limits: Required<Limits>;
  /** An open file that it may write. Its number changes on the way to another process. */
  readonly descriptor?: number;
}

export interface ThreadData extends Equipment {
  readonly heartbeat: SharedArrayBuffer;
  /** The two parts of its end of a `BlockingPort`. */
  readonly port: MessagePort;
  readonly messageCount: Int32Array;
  /** In a supervised process, the way to the `Keeper` of its programs. */
  readonly keeperPort?: MessagePort;
}

export interface Request {
  readonly task: string;
  readonly input: unknown;
}

/** An error's class does not cross between threads, so the two that are meant for the user go as data. */
type Refusal = { readonly inputError: string } | { readonly noVerdict: string };

export type Reply = { readonly output: unknown } | Refusal;

/** The reply that carries an error, if it is one of those two. */
export function replyFor(error: unknown): Refusal | undefined {
  if (error instanceof InputError) return { inputError: error.message };
  return error instanceof NoVerdict ? { noVerdict: error.message } : undefined;
}

/** Throws the error, if that is what the reply carries. */
export function outputOf(reply: Reply): unknown {
  if ('output' in reply) return reply.output;
  throw errorOf(reply);
}

/** The first message to a supervised process. The others are for its thread. */
export interface Start extends Omit<Equipment, 'bundles'> {
  readonly entry: string;
  readonly files: Bundles | string[];
  readonly where: string;
}

/** Any other error keeps its stack between processes, but not its fields, such as `code`. */
type Failure = Refusal | { readonly error: unknown; readonly fields: object };

export const failureOf = (error: unknown): Failure => replyFor(error) ?? { error, fields: { ...(error as object) } };

export function errorOf(failure: Failure): unknown {
  if ('error' in failure) return Object.assign(failure.error as object, failure.fields);
  return 'inputError' in failure ? new InputError(failure.inputError) : new NoVerdict(failure.noVerdict);
}

/** What a supervised process says: a message of its thread, how that is getting on, or why it was stopped. */
export type News =
  | { readonly message: unknown }
  | { readonly progress: Progress; readonly size: number }
  | { readonly failure: Failure };
