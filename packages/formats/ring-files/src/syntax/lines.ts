// `#,host,label` is a header, and #N/A or #REF! is a spreadsheet's cell. A Markdown fence counts as a comment.
export const COMMENT_LINE = /(?<![^\n])[^\S\n]*(?:```|#(?![,;]\S|N\/A|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?))[^\n]*/;
const CONTENT_LINE = new RegExp(`(?<![^\\n])(?!${COMMENT_LINE.source})[^\\n]*?[^\\s,;]|$`);

export function lineAt(text: string, end = text.length): number {
  let line = 1;
  for (let at = 0; at < end; at++) if (text[at] === '\n') line++;
  return line;
}

export const firstLine = (text: string): number => 1 + Math.max(0, text.search(/[^\n]/));

export const breaksOf = (text: string): string => '\n'.repeat(lineAt(text) - 1);

/** Empties the first lines, and the comments and empty rows after them. The rest keep their numbers. */
export function dropLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count; line++) start = text.indexOf('\n', start) + 1 || text.length;
  start += text.slice(start).search(CONTENT_LINE);
  return start < text.length ? breaksOf(text.slice(0, start)) + text.slice(start) : '';
}

const PIECES_HELD = 4096;

/** As `text.replace`, which would hold millions of matches at once. */
export function rewrite(text: string, pattern: string, replacer: (match: RegExpExecArray) => string): string {
  const [done, pieces]: string[][] = [[], []];
  let at = 0;
  for (const match of text.matchAll(new RegExp(pattern, 'g'))) {
    if (pieces.push(text.slice(at, match.index), replacer(match)) > PIECES_HELD) done.push(pieces.splice(0).join(''));
    at = match.index + match[0].length;
  }
  return [...done, ...pieces, text.slice(at)].join('');
}
