import { constructsIn, type Bundle, type Construct } from '@ringleader/loader';

export interface UnrunLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** Some of the line ran, such as the condition of `if (…) x();`, but a statement on it never did. */
  readonly partly: boolean;
}

const LIBRARY_OR_DATA = /(^|[/\\])node_modules[/\\]|\.json$/i;

/** All that coverage reports on, in an order that is the same in every thread. `bundle` is an index into `bundles`. */
export async function ownConstructs(bundles: readonly Bundle[]): Promise<(Construct & { readonly bundle: number })[]> {
  return (await Promise.all(bundles.map(constructsIn))).flatMap((constructs, bundle) =>
    constructs
      .filter(({ file }) => file === bundles[bundle].inputs[0].name || !LIBRARY_OR_DATA.test(file))
      .map((construct) => ({ ...construct, bundle })),
  );
}

/** The lines on which nothing ran, or which have a statement that never did. `ran` has indices into `constructs`. */
export function linesNeverRun(constructs: readonly Construct[], ran: ReadonlySet<number>): UnrunLine[] {
  const lines = new Map<string, Construct & { partly: boolean; skipped: boolean }>();
  constructs.forEach((construct, index) => {
    const key = `${construct.line} ${construct.file}`;
    const line = lines.get(key) ?? { ...construct, partly: false, skipped: false };
    if (ran.has(index)) line.partly = true;
    else line.skipped ||= construct.isStatement;
    lines.set(key, line);
  });
  return [...lines.values()]
    .filter(({ partly, skipped }) => !partly || skipped)
    .map(({ file, line, text, partly }) => ({ file, line, text: text.trim(), partly }))
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
