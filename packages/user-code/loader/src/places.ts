import { TraceMap, traceSegment } from '@jridgewell/trace-mapping';
import type { SourceMap } from './bundle.js';

/** Where some code of a bundle came from. */
export interface Origin {
  readonly file: string;
  /** Such as `file.ts:3`. */
  readonly place: string;
  /** The next few lines of the file, from there on. */
  readonly text: () => string;
}

/** Lines count from 1 and columns from 0. Code that is not the user's has no origin. */
export type Origins = (line: number, column: number) => Origin | undefined;

const LINES_SHOWN = 20;

export const linesOf = (text: string): string[] => text.split(/\r\n?|[\n\u2028\u2029]/);

export function originsIn(map: SourceMap): Origins {
  const traced = new TraceMap({ ...map, sources: [] });
  const lines: (string[] | undefined)[] = [];
  return (line, column) => {
    const segment = traceSegment(traced, line - 1, column);
    if (!segment || segment.length === 1) return undefined;
    const [, source, sourceLine, sourceColumn] = segment;
    const file = map.sources[source];
    const text = (): string => {
      lines[source] ??= linesOf(map.sourcesContent[source]);
      return lines[source]
        .slice(sourceLine, sourceLine + LINES_SHOWN)
        .join('\n')
        .slice(sourceColumn);
    };
    return file === '' ? undefined : { file, place: `${file}:${sourceLine + 1}`, text };
  };
}
