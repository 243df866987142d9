import type { CheckResult, Figure, FigureRange } from '@ringleader/checker';
import { formatFigure } from '@ringleader/text';
import { fact, gap, table, type Blocks } from './report.js';
import { message, unsure } from './text.js';

const show = (figure: Figure): string => (figure === 'infinite' ? figure : formatFigure(figure));
const row = (title: string, { min, max }: FigureRange): string[] => [title, show(min), show(max)];

export function oddsBlocks({ odds, undecided }: CheckResult): Blocks {
  if (odds === undefined || undecided) return [];
  if (typeof odds === 'string') return [gap, fact('odds', [unsure('out of reach'), ': ', message(odds)])];
  const rows = [
    row('probability of a violation', odds.violation),
    row('expected messages', odds.messages),
    ...(odds.time ? [row('expected time', odds.time)] : []),
  ];
  return [gap, table({ headings: ['over all schedules', 'least', 'greatest'], rows, numeric: [1, 2] })];
}
