import type { RingLayout } from './ring-layout.js';
import { drawPill, fitPill, LEAST_TEXT } from './pill.js';
import type { Queue } from './snapshot.js';
import { box, element, placed, rounded, text, tooltip, type Content, type Point } from './svg.js';
import { symbol } from './symbols.js';
import type { Palette, Theme } from './theme.js';
import type { Token } from './token.js';

/** How far the clock reaches from the centre. */
const CLOCK_RADIUS = 34;
const COUNTER_WIDTH = 22;

/** The messages on the link into the process at that place. On a two-way ring, those going clockwise are outside. */
export function drawQueue(queue: Queue, place: number, layout: RingLayout, theme: Theme, palette: Palette): Content {
  const { to, port, backwards, length } = queue;
  const { gap, processRadius, twoWay, showsTokenText } = layout;
  const direction = backwards ? -1 : 1;
  const middle = place - direction / 2;
  const side = twoWay ? direction : -1;
  const [across, up] = [Math.sin(layout.angleOf(middle)), Math.cos(layout.angleOf(middle))];
  // At the sides, a queue that went straight up or down would run into a process.
  const turnsIn = showsTokenText && !twoWay && length > 1 && layout.places > 4 && Math.abs(up) <= 0.6;
  const size = gap > 160 && !twoWay && !turnsIn ? 13 : LEAST_TEXT;
  const room = Math.min(twoWay ? Math.min(78, 0.58 * layout.radius) : 116, gap - 2 * processRadius + 2);
  const pills = showsTokenText ? queue.tokens.map(({ brief }) => fitPill(brief, size, room)) : [];
  const widest = Math.max(...pills.map(({ width }) => width));
  const tallest = Math.max(...pills.map(({ height }) => height));

  /** Pills are wide, so they queue up or down. Diamonds queue along the radius. */
  function spotAt(depth: number, width = widest): Point {
    if (!showsTokenText)
      return layout.pointAt(
        middle,
        side * ((twoWay ? 0.9 : gap - 2 * processRadius < 8 ? 1.6 : 0) + depth) * Math.min(9, gap),
      );
    const head = layout.pointAt(
      middle,
      twoWay ? side * ((Math.abs(across * widest) + Math.abs(up) * (tallest + 6)) / 2 + 2) : 0,
    );
    const pitch = (tallest + 2) * (up < 0 ? side : -side);
    if (!turnsIn || depth === 0) return { x: head.x, y: head.y + depth * pitch };
    return { x: head.x - Math.sign(across) * ((widest + width) / 2 + 4), y: head.y + (depth - 1) * pitch };
  }

  /** Whether what is drawn at that depth keeps off the clock and the processes at the ends of the link. */
  function isClear(depth: number, width: number): boolean {
    const { x, y } = spotAt(depth, width);
    const distanceTo = (centre: Point): number =>
      Math.hypot(
        Math.max(0, Math.abs(centre.x - x) - width / 2),
        Math.max(0, Math.abs(centre.y - y) - tallest / 2 + 2),
      );
    const ends = [place, place - direction].map((end) => layout.pointAt(end));
    return distanceTo({ x: 0, y: 0 }) >= CLOCK_RADIUS && ends.every((end) => distanceTo(end) >= processRadius - 2);
  }

  // Messages that find no room are counted with the rest of the queue.
  let shown = 1;
  const hasRoom = (): boolean =>
    !showsTokenText || (isClear(shown, widest) && (shown + 1 === length || isClear(shown + 1, COUNTER_WIDTH)));
  while (shown < queue.tokens.length && hasRoom()) shown++;
  const tokens = queue.tokens.slice(0, shown);
  const colourOf = ({ rank, notice }: Token): string => (notice ? theme.ink : palette.colour(rank));
  const diamond = Math.min(7, 0.6 * gap);
  const turn = `--turn:${rounded((-direction * 360) / Math.max(layout.places, 3))}deg`;
  const counterSpot = spotAt(tokens.length + (showsTokenText ? 0 : 0.8), COUNTER_WIDTH);
  const counter = { fill: theme.muted, 'text-anchor': 'middle' };
  return [
    (twoWay || backwards) && layout.arrowheadInto(place, direction, colourOf(tokens[0])),
    tokens.map((token, depth) => {
      const { fresh, full, notice } = token;
      const colour = colourOf(token);
      const body = showsTokenText
        ? drawPill(pills[depth], colour, theme, notice)
        : notice
          ? element('g', { transform: 'scale(0.6)' }, symbol('notice', theme))
          : box(diamond, diamond, { fill: colour, stroke: theme.paper, transform: 'rotate(45)' });
      return element(
        'g',
        {
          class: ['token', fresh && 'fresh', notice && 'notice'].filter(Boolean).join(' '),
          style: fresh && turn,
          'data-link': depth === 0 && `${to}/${port}`,
        },
        placed(spotAt(depth), {}, element('g', {}, tooltip(`${full} for p${to}`), body)),
      );
    }),
    length > tokens.length && text(counterSpot, `+${length - tokens.length}`, LEAST_TEXT, counter),
  ];
}
