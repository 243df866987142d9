import { FAINT, presentOf } from './arrows.js';
import { MARGIN } from './figure.js';
import { MARK_PITCH, type Grid } from './grid.js';
import type { Standing } from './marks.js';
import type { Scene, SceneEvent } from './scene.js';
import { box, element, line, placed, text, tooltip, type Attributes, type Content } from './svg.js';
import { symbol, SYMBOL_MEANINGS } from './symbols.js';
import type { Palette, Theme } from './theme.js';

/** The layers of one process's row. */
export interface Lifeline {
  readonly head: Content;
  readonly under: Content;
  readonly over: Content;
}

const STROKES: Readonly<Record<Standing['role'], Attributes>> = {
  competing: { 'stroke-width': 2.2 },
  elect: { 'stroke-width': 5 },
  'dropped-out': { 'stroke-width': 1.2, 'stroke-dasharray': '1.5 3.5' },
  impossible: { 'stroke-width': 1.2, 'stroke-dasharray': '1.5 3.5' },
};

/** Row number `rows.length` is the first row again, drawn lightly. */
export function drawLifeline(scene: Scene, position: number, grid: Grid, theme: Theme, palette: Palette): Lifeline {
  const repeated = position === scene.rows.length;
  const row = scene.rows[repeated ? 0 : position];
  const rank = scene.ring.ranks[row.process];
  const [name, colour, copies] = [scene.ring.names[rank], palette.colour(rank), palette.multiplicity(rank)];
  const y = grid.y(position);
  const present = presentOf(scene);
  const scale = grid.showsTokenText ? 1 : 0.72;
  const sized = (content: Content, factor: number, shift = 0): Content =>
    element('g', { transform: `scale(${factor}) translate(${shift} 0)` }, content);
  const crash = row.events.find(({ marks, index }) => marks.includes('dead') && index < present);
  const diedEarlier = row.standing.stopped === 'dead';
  const endOfLife = diedEarlier ? grid.left + 4 : crash ? grid.xOf(crash) : grid.right;

  function drawHead(): Content {
    const { labelSize, badgeWidth } = grid;
    const height = 1.9 * labelSize;
    const outline = { fill: 'none', stroke: colour, 'stroke-dasharray': '3 2' };
    const lettering = { fill: repeated ? colour : theme.paper, 'text-anchor': 'middle', 'font-weight': 700 };
    return [
      text({ x: MARGIN, y }, `p${row.process}`, 12, { fill: theme.muted }),
      placed(
        { x: MARGIN + grid.nameWidth + badgeWidth / 2, y },
        { class: repeated ? 'repeat' : 'process' },
        tooltip(`p${row.process} has label ${name}`),
        box(badgeWidth, height, { rx: height / 2, ...(repeated ? outline : { fill: colour }) }),
        text({ x: 0, y: 0 }, grid.names[rank], labelSize, lettering),
        !repeated && copies > 1 && text({ x: badgeWidth / 2 + 3, y: 0 }, `×${copies}`, 11, { fill: theme.muted }),
      ),
    ];
  }

  function drawLine(): Content {
    const changes = row.events.filter(({ marks, index }) => marks.length > 0 && index < present);
    const starts = [
      { x: grid.left + 4, standing: row.standing },
      ...changes.map((event) => ({ ...event, x: grid.xOf(event) })),
    ];
    return starts.map(({ x, standing }, i) => {
      const end = { x: starts.at(i + 1)?.x ?? grid.right, y };
      return !standing.stopped && line({ x, y }, end, { stroke: colour, ...STROKES[standing.role] });
    });
  }

  function drawShade(): Content {
    if (!row.informed || row.informed.index >= present || diedEarlier) return undefined;
    const x = Math.max(grid.left, grid.xOf(row.informed));
    const height = grid.rowHeight;
    const top = y - (height + grid.lanesHeight) / 2;
    return element('rect', { x, y: top, width: endOfLife - x, height, fill: theme.shade });
  }

  function drawEvent(event: SceneEvent): Content {
    const { marks, index, blamed } = event;
    const dot = element('circle', { r: 3.2 * scale, fill: colour });
    const echo = marks.includes('dead') ? sized(symbol('dead', theme), scale) : dot;
    if (repeated) return placed({ x: grid.xOf(event), y }, { opacity: index >= present ? FAINT : 0.6 }, echo);
    return placed(
      { x: grid.xOf(event), y },
      {
        opacity: index >= present && FAINT,
        class: [...marks, ...(blamed ? ['violation'] : [])].join(' ') || undefined,
      },
      marks.length > 0 && tooltip(`p${row.process} ${marks.map((mark) => SYMBOL_MEANINGS[mark]).join(', ')}`),
      index === present - 1 && element('circle', { r: 15 * scale, fill: colour, opacity: 0.25 }),
      marks.length === 0 ? dot : marks.map((mark, i) => sized(symbol(mark, theme), scale, MARK_PITCH * i)),
      blamed && sized(symbol('violation', theme), 1.9 * scale),
    );
  }

  const track = line({ x: grid.left + 4, y }, { x: endOfLife, y }, { stroke: theme.rule, 'stroke-width': 1.5 });
  const grave =
    diedEarlier &&
    !repeated &&
    placed(
      { x: grid.left + 9, y },
      { class: 'dead' },
      tooltip(`p${row.process} has crashed`),
      sized(symbol('dead', theme), scale),
    );
  return {
    head: drawHead(),
    under: repeated ? track : [drawShade(), drawLine()],
    over: [grave, row.events.map(drawEvent)],
  };
}
