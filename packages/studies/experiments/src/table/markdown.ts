import { escapeControls } from '@ringleader/text';
import { markdownTable } from 'markdown-table';
import { cellText, type Sheet, type SheetCell } from './sheet.js';

function escape(cell: SheetCell): string {
  // An underscore inside a word, as in U_k, means nothing to Markdown.
  return escapeControls(cellText(cell)).replace(/[\\`*[\]<>&|~${}]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&');
}

export function sheetsAsMarkdown(sheets: readonly Sheet[]): string {
  const blocks = sheets.flatMap(({ heading, header, numeric, groups, notes }) => [
    `### ${escape(heading)}`,
    markdownTable(
      [header, ...groups.flat()].map((row) => row.map(escape)),
      { align: header.map((_, column) => (numeric.includes(column) ? 'r' : '')) },
    ),
    ...(notes.length > 0 ? [notes.map((note) => `- ${escape(note)}`).join('\n')] : []),
  ]);
  return blocks.join('\n\n');
}
