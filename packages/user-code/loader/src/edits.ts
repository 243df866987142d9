import { decodedMappings, encodedMappings, TraceMap, type SourceMapSegment } from '@jridgewell/trace-mapping';
import type { Bundle } from './bundle.js';

export type Mapped = Pick<Bundle, 'code' | 'map'>;

/** Text for an offset of the code. It has no line break. */
export interface Edit {
  readonly at: number;
  readonly text: string;
  /** How many characters it takes the place of. */
  readonly replaces?: number;
}

export const lineStartsOf = (code: string): number[] => [
  0,
  ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1),
];

/** Changes the code, and moves the columns of its map to match. Edits at one offset keep their order. */
export function applyEdits({ code, map }: Mapped, unsorted: readonly Edit[]): Mapped {
  if (unsorted.length === 0) return { code, map };
  const edits = [...unsorted].sort((a, b) => a.at - b.at);
  const pieces = edits.map(({ at, text, replaces = 0 }, i) => text + code.slice(at + replaces, edits.at(i + 1)?.at));
  const starts = lineStartsOf(code);
  let next = 0;
  const mappings = decodedMappings(new TraceMap({ ...map, sources: [] })).map((segments, line) => {
    let shift = 0;
    return segments.map(([column, ...origin]) => {
      for (; next < edits.length && edits[next].at <= starts[line] + column; next++) {
        const { at, text, replaces = 0 } = edits[next];
        if (at >= starts[line]) shift += text.length - replaces;
      }
      return [column + shift, ...origin] as SourceMapSegment;
    });
  });
  return {
    code: code.slice(0, edits[0].at) + pieces.join(''),
    map: { ...map, mappings: encodedMappings(new TraceMap({ ...map, sources: [], mappings })) },
  };
}
