import picocolors from 'picocolors';
import { withFlags } from './flags.js';
import { blocks, type Block, type Blocks, type Table } from './report.js';
import { spansOf, strong, type Text } from './text.js';

const COLOURS = { good: 'green', bad: 'red', unsure: 'yellow', strong: 'bold', faint: 'dim' } as const;
const INDENT = '  ';
const NAME_WIDTH = 10;
/** As many whole words as fit in 92 columns, or else one word. */
const LINE_OF_A_PARAGRAPH = /\S(?:.{0,90}\S)?(?=\s|$)|\S+/gu;

function show(text: Text, colour = false): string {
  const paint = picocolors.createColors(colour);
  return spansOf(text, withFlags)
    .map((span) => (span.tone && span.text ? paint[COLOURS[span.tone]](span.text) : span.text))
    .join('');
}

function tableLines({ headings, rows, numeric = [], indented }: Table, colour: boolean): string[] {
  const all = headings ? [headings.map(strong), ...rows] : rows;
  const widthOf = (cell: Text): number => Array.from(show(cell)).length;
  const widths: number[] = [];
  for (const row of all) row.forEach((cell, i) => (widths[i] = Math.max(widths.at(i) ?? 0, widthOf(cell))));
  return all.map((row) => {
    const cells = row.map((cell, i) => {
      const padding = ' '.repeat(widths[i] - widthOf(cell));
      return numeric.includes(i) ? padding + show(cell, colour) : show(cell, colour) + padding;
    });
    return ((indented ? INDENT : '') + cells.join('  ')).trimEnd();
  });
}

function linesOf(block: Block, colour: boolean): string | string[] {
  switch (block.kind) {
    case 'fact':
      return `${block.name.padEnd(NAME_WIDTH)} ${show(block.text, colour)}`;
    case 'heading':
      return picocolors.createColors(colour).bold(show(block.text));
    case 'line':
      return show(block.text, colour);
    case 'paragraph':
      return (show(block.text).match(LINE_OF_A_PARAGRAPH) ?? ['']).map(
        (text, i) => INDENT.repeat(i > 0 ? 3 : 1) + text,
      );
    case 'command':
      return INDENT + show(block.text);
    case 'table':
      return tableLines(block, colour);
    case 'gap':
      return '';
  }
}

/** A report's blocks as the command prints them, with no line break at the end. */
export function formatBlocks(parts: Blocks, { colour = false }: { readonly colour?: boolean } = {}): string {
  return blocks(parts)
    .flatMap((block) => linesOf(block, colour))
    .join('\n');
}
