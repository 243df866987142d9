/** How far some work has got. */
export interface Progress {
  /** In the work's own measure, such as messages. */
  readonly done: number;
  /** An estimate from 0 to 1, if there is one. */
  readonly share?: number;
  /** The share rests on an upper bound, so the work may end much sooner. */
  readonly atLeast?: boolean;
}

export type OnProgress = (progress: Progress) => void;

/** The progress of one of several equal parts, counted from 0, as that of the whole. */
export function asPart(part: number, parts: number, progress: Progress): Progress {
  return { ...progress, share: (part + (progress.share ?? 0)) / parts };
}
