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

export interface Arrow {
  readonly token: Token;
  readonly backwards: boolean;
  readonly from: Moment;
  /** Undefined if it is still on its way when the run ends. */
  readonly to?: Moment;
  readonly fault?: Fault['kind'];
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
  readonly violations: readonly Violation[];
  /** Says what was left out, if anything was. */
  readonly omitted?: string;
}
