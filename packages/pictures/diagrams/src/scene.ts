import type { Fault } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import type { Ring } from '@ringleader/ring';
import type { Mark, Standing } from './marks.js';
import type { Note } from './notes.js';
import type { Axis, Moment } from './outline.js';
import type { Token } from './token.js';
import type { Span } from './window.js';

export interface SceneOptions {
  /** `time` unless given. */
  readonly axis?: Axis;
  /** The part of the axis to show. Without it, a long run is cut to the part round its violation or election. */
  readonly time?: Span;
  readonly processes?: Span;
  /** The run is shown as it stands after this many steps, with the rest faint. */
  readonly upTo?: number;
  /** Keeps to the processes round the violation or the election, for as long as any of them moves at `upTo`. */
  readonly steady?: boolean;
  /** Shades each process from the moment at which a chain of messages from this one reaches it. */
  readonly origin?: number;
  /** Fields of the state to write along each process's line, such as `count` or `runs[0].mode`. The steps need their changes. */
  readonly show?: readonly string[];
  /** In pixels. The window is what fits, with no text made smaller. Without it, the diagram is as wide as it needs to be. */
  readonly width?: number;
  /** With `width`, leaves out the text of the messages if more of the run then fits. */
  readonly overview?: boolean;
  /** Pans a window whose size is not given, so that it begins at this place on the axis, or at this process. */
  readonly pan?: { readonly column?: number; readonly process?: number };
}

export interface SceneEvent extends Moment {
  readonly marks: readonly Mark[];
  readonly standing: Standing;
  readonly blamed: boolean;
}

/** The crash of a process that an arrow goes past. */
export interface Bypass extends Moment {
  /** It was on its way to that process when it crashed. */
  readonly movedOn: boolean;
}

/** A message or a notice. */
export interface Arrow {
  readonly token: Token;
  readonly backwards: boolean;
  readonly from: Moment;
  /** In the order in which it passes them. */
  readonly past: readonly Bypass[];
  /** Undefined if it is still on its way when the run ends, or is lost in a crash that is no later on the axis. */
  readonly to?: Moment;
  readonly fault?: Fault['kind'] | 'lost-in-crash';
  /** The number of the crash in which it is lost. */
  readonly lostAt?: number;
  readonly unread?: boolean;
}

export interface Row {
  readonly process: number;
  /** When the window opens. */
  standing: Standing;
  informed?: Moment;
  readonly events: SceneEvent[];
}

/** The part of a run that a space-time diagram shows. It is plain data, so a worker can cut it for a page. */
export interface Scene extends Pick<SceneOptions, 'upTo' | 'origin' | 'width'> {
  readonly ring: Ring;
  readonly axis: Axis;
  readonly twoWay: boolean;
  readonly columns: Span;
  /** Where the run ends on the axis. */
  readonly lastColumn: number;
  readonly rows: readonly (Row & { readonly notes: readonly Note[] })[];
  /** The names of the fields that the notes are of. */
  readonly fields: readonly string[];
  readonly flipsCoins: boolean;
  readonly arrows: readonly Arrow[];
  /** The messages are not written, so that more of the run fits. */
  readonly overview?: boolean;
  /** Those of the whole run, up to `upTo`, in words. */
  readonly crashes: readonly string[];
  readonly violations: readonly Violation[];
  /** Says what was left out, if anything was. */
  readonly omitted?: string;
}

/** The processes whose lines an arrow leaves, goes past and makes for, on a ring of n. */
export function processesAlong(
  { from, past, backwards }: Pick<Arrow, 'from' | 'past' | 'backwards'>,
  n: number,
): number[] {
  const left = [from, ...past].map(({ process }) => process);
  return [...left, (left[past.length] + (backwards ? n - 1 : 1)) % n];
}
