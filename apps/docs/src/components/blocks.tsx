import { spansOf, type Block, type Table, type Text } from '@ringleader/reports';
import type { VNode } from 'vue';
import { inPageWords, type FieldNames } from '../playground/wording.js';

interface Props {
  readonly blocks: readonly Block[];
  readonly fields?: FieldNames;
}

/** Lays out a report. It may come from a worker that runs anyone's code, so all of it goes through `words`. */
export function Blocks({ blocks, fields }: Props): VNode {
  const words = (text: Text): VNode[] =>
    spansOf(text, (message) => inPageWords(message, fields)).map((span) => <span class={span.tone}>{span.text}</span>);

  function table({ headings, rows, numeric = [] }: Table): VNode {
    const cells = (row: readonly Text[], Cell: 'th' | 'td'): VNode[] =>
      row.map((cell, place) => <Cell class={{ numeric: numeric.includes(place) }}>{words(cell)}</Cell>);
    return (
      <table>
        {headings && <tr>{cells(headings, 'th')}</tr>}
        {rows.map((row) => (
          <tr>{cells(row, 'td')}</tr>
        ))}
      </table>
    );
  }

  function layOut(block: Block): VNode {
    if (block.kind === 'table') return table(block);
    if (block.kind === 'gap') return <div class="gap" />;
    if (block.kind !== 'fact') return <div class={block.kind}>{words(block.text)}</div>;
    return (
      <div class="fact">
        <span class="faint">{words(block.name)}</span> <span>{words(block.text)}</span>
      </div>
    );
  }

  return <div class="blocks">{blocks.map(layOut)}</div>;
}
