import type { Grid, Leg } from './grid.js';
import { drawPill, fitPill, LEAST_TEXT } from './pill.js';
import type { Arrow, Scene } from './scene.js';
import { arrowhead, element, line, placed, tooltip, type Content, type Point } from './svg.js';
import { symbol, SYMBOL_MEANINGS, type SymbolName } from './symbols.js';
import type { Palette, Theme } from './theme.js';

export const FAINT = 0.16;
/** How far along its arrow a fault is marked, and where an arrow that never arrives ends, just past that mark. */
const WAY = { fault: 0.68, cutOff: 0.74, pastTexts: 0.85 };
const SIGN = { width: 20, height: 17 };

/** The steps before this number have happened. */
export const presentOf = ({ upTo }: Scene): number => upTo ?? Infinity;

const along = (from: Point, to: Point, part: number): Point => ({
  x: from.x + part * (to.x - from.x),
  y: from.y + part * (to.y - from.y),
});

/** Gives each message's text the first spot that is free. A text with none is left to its tooltip. */
function spotFinder(
  grid: Grid,
  symbols: readonly Point[],
): (candidates: Point[], size: typeof SIGN) => Point | undefined {
  const taken = symbols.map((spot) => ({ ...spot, ...SIGN }));
  return (candidates, { width, height }) => {
    const spot = candidates.find(
      ({ x, y }) =>
        x - width / 2 > grid.left &&
        x + width / 2 < grid.right &&
        y > grid.top + height / 2 &&
        y < grid.bottom - height / 2 &&
        !taken.some(
          (other) =>
            Math.abs(other.y - y) < (other.height + height) / 2 && Math.abs(other.x - x) < (other.width + width) / 2,
        ),
    );
    if (spot) taken.push({ ...spot, width, height });
    return spot;
  };
}

/** A symbol on an arrow. It is faint until the step with that number. */
interface Sign {
  readonly name: SymbolName;
  readonly spot: Point;
  readonly since: number;
}

/** The two copies of a duplicated message get one mark between them. */
function markedFaults(arrows: readonly Arrow[]): Set<Arrow> {
  const keyOf = ({ from, backwards, fault, token }: Arrow): string =>
    `${from.index} ${backwards} ${fault} ${token.full}`;
  const faulty = arrows.filter(({ fault }) => fault).reverse();
  return new Set(new Map(faulty.map((arrow) => [keyOf(arrow), arrow])).values());
}

function signsOn(arrow: Arrow, grid: Grid, marksFault: boolean): Sign[] {
  const { from, fault, lostAt = from.index, backwards } = arrow;
  return grid.legs(arrow).flatMap(({ start, end, leaves, isLast }) => {
    const signs: Sign[] = [];
    if (leaves?.movedOn) signs.push({ name: 'moved-on', spot: start, since: leaves.index });
    if (fault && marksFault && isLast)
      signs.push({ name: fault, spot: along(start, end, grid.clearOfLanes(WAY.fault, backwards)), since: lostAt });
    return signs;
  });
}

/** The arrows of a space-time diagram, and the texts that go over them. */
export function drawArrows(scene: Scene, grid: Grid, theme: Theme, palette: Palette): [Content, Content] {
  const present = presentOf(scene);
  const faults = markedFaults(scene.arrows);
  const signs = scene.arrows.map((arrow) => signsOn(arrow, grid, faults.has(arrow)));
  const findSpot = spotFinder(
    grid,
    signs.flat().map(({ spot }) => spot),
  );
  // Arrows that go opposite ways cross in the middle.
  const parts = scene.twoWay ? [0.28, 0.72, 0.5] : [0.47, 0.28, 0.72];
  const size = grid.showsTokenText ? 8 : 5.5;
  const pillRoom = Math.max(grid.columnWidth, scene.axis === 'time' ? 0 : 76);
  const texts: Content[] = [];

  function drawLeg({ start, end, isLast }: Leg, arrow: Arrow, colour: string): Content {
    const { token, from, to, fault, lostAt, unread, backwards } = arrow;
    const pending = from.index < present && (lostAt ?? to?.index ?? Infinity) >= present;
    const stroke = {
      stroke: colour,
      'stroke-width': grid.showsTokenText && !token.notice ? 1.6 : 1.1,
      'stroke-dasharray': (pending || unread) && '3 3',
    };
    if (!isLast) return line(start, end, stroke);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const isLost = fault === 'lose' || fault === 'lost-in-crash';
    const tip = along(
      start,
      end,
      to && !isLost ? 1 - (0.55 * size) / length : grid.clearOfLanes(WAY.cutOff, backwards),
    );
    return [
      line(start, along(start, tip, 1 - (0.5 * size) / length), stroke),
      !isLost && arrowhead(tip, Math.atan2(end.y - start.y, end.x - start.x), size, colour),
    ];
  }

  function drawSign({ name, spot, since }: Sign): Content {
    // Where the rows are close, a notice's sign would hide its arrow.
    const shrinks = !grid.showsTokenText && (name === 'notice' || name === 'moved-on');
    const shape = shrinks ? element('g', { transform: 'scale(0.6)' }, symbol(name, theme)) : symbol(name, theme);
    return placed(spot, { class: name === 'notice' ? undefined : name, opacity: since >= present && FAINT }, shape);
  }

  function drawArrow(arrow: Arrow, number: number): Content {
    const { token, from, fault, backwards } = arrow;
    const colour = token.notice ? theme.ink : palette.colour(token.rank);
    const legs = grid.legs(arrow);
    const future = from.index >= present;
    const pill = grid.showsTokenText && !future && !token.notice && fitPill(token.brief, LEAST_TEXT, pillRoom);
    const candidates = legs.flatMap(({ start, end }) =>
      (fault ? [0.3] : parts).map((part) => along(start, end, grid.clearOfLanes(part, backwards))),
    );
    const spot = pill && findSpot(candidates, pill);
    if (spot) texts.push(placed(spot, {}, tooltip(token.full), drawPill(pill, colour, theme)));
    if (token.notice) {
      const spot =
        findSpot(candidates, SIGN) ?? along(legs[0].start, legs[0].end, grid.clearOfLanes(WAY.pastTexts, backwards));
      texts.push(drawSign({ name: 'notice', spot, since: from.index }));
    }
    texts.push(signs[number].map(drawSign));
    return element(
      'g',
      { class: token.notice ? 'notice' : 'message', opacity: future && FAINT },
      tooltip(describe(arrow)),
      legs.map((leg) => drawLeg(leg, arrow, colour)),
    );
  }

  return [scene.arrows.map(drawArrow), texts];
}

function describe({ token, from, past, fault, unread }: Arrow): string {
  return [
    token.notice ? token.full : `${token.full} from p${from.process}`,
    ...past.flatMap(({ process, movedOn }) => (movedOn ? `moved on when p${process} crashed` : [])),
    ...(fault === 'lost-in-crash' ? [SYMBOL_MEANINGS[fault]] : []),
    ...(unread ? ['never read'] : []),
  ].join(', ');
}
