import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import type { Watch } from './watch.js';

/** Code that has no meaning between real processes. It says nothing about the election, so it is no violation. */
export class Unsupported extends InputError {}

export interface Fault {
  /** To follow the algorithm's name. */
  readonly cause: string;
  readonly mend: string;
  /** What the code at fault may look like, the likeliest first. No stack leads to it once the step has returned. */
  readonly clues: readonly RegExp[];
}

/** Finds `name` where it is given a value or declared as a method. */
export const definitionOf = (name: string): RegExp =>
  new RegExp(`(?<![\\w$])${name.replace(/\W/g, '.')}\\s*(:|\\(|(\\?\\?|\\|\\|)?=(?!=))`);

export function unsupported(name: string, { cause, mend, clues }: Fault, watch: Watch): Unsupported {
  const place = watch.search?.(clues);
  return new Unsupported(escapeControls(`${name} ${cause}${place === undefined ? '' : ` (at ${place})`}: ${mend}`));
}

/** Whether a step that returned this has more to do, as an async one or a generator has. */
export function isUnfinished(returned: unknown): boolean {
  // Nobody will wait for it.
  if (returned instanceof Promise) returned.catch(() => undefined);
  return /Promise|Generator/.test(Object.prototype.toString.call(returned));
}

export function unfinished(step: string): Fault {
  return {
    cause: `has a step, ${step}, that is async or a generator`,
    mend: 'a step is atomic, so write an ordinary function, keep in the state what it waits for, and go on in receive',
    clues: [
      new RegExp(`(async(\\s+function)?\\s|\\*)\\s*${step}\\b|\\b${step}\\s*[:=]\\s*async\\b`),
      definitionOf(step),
    ],
  };
}
