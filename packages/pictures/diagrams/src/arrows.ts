import type { Grid } from './grid.js';
import { drawPill, fitPill, LEAST_TEXT, type Pill } from './pill.js';
import type { Arrow, Scene } from './scene.js';
import { arrowhead, element, line, placed, tooltip, type Content, type Point } from './svg.js';
import { symbol } from './symbols.js';
import type { Palette, Theme } from './theme.js';

export const FAINT = 0.16;
/** How far along its arrow a fault is marked, and where an arrow that never arrives ends, just past that mark. */
const WAY = { fault: 0.68, cutOff: 0.74 };

/** The steps before this number have happened. */
export const presentOf = ({ upTo }: Scene): number => upTo ?? Infinity;

const along = (from: Point, to: Point, part: number): Point => ({
  x: from.x + part * (to.x - from.x),
  y: from.y + part * (to.y - from.y),
});

/** Gives each message's text the first spot that is free. A text with none is left to its tooltip. */
function spotFinder(grid: Grid, symbols: readonly Point[]): (candidates: Point[], pill: Pill) => Point | undefined {
  const taken = symbols.map((spot) => ({ ...spot, width: 20, height: 17 }));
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

/** Where each fault is marked. The two copies of a duplicated message get one mark between them. */
function faultSpots(arrows: readonly Arrow[], grid: Grid): Map<Arrow, Point> {
  const keyOf = ({ from, backwards, fault, token }: Arrow): string =>
    `${from.index} ${backwards} ${fault} ${token.full}`;
  const faulty = arrows.filter(({ fault }) => fault).reverse();
  const firsts = [...new Map(faulty.map((arrow) => [keyOf(arrow), arrow])).values()];
  return new Map(
    firsts.map((arrow) => [arrow, along(...grid.ends(arrow), grid.clearOfLanes(WAY.fault, arrow.backwards))]),
  );
}

/** The arrows of a space-time diagram, and the texts that go over them. */
export function drawArrows(scene: Scene, grid: Grid, theme: Theme, palette: Palette): [Content, Content] {
  const present = presentOf(scene);
  const faults = faultSpots(scene.arrows, grid);
  const findSpot = spotFinder(grid, [...faults.values()]);
  // Arrows that go opposite ways cross in the middle.
  const parts = scene.twoWay ? [0.28, 0.72, 0.5] : [0.47, 0.28, 0.72];
  const size = grid.showsTokenText ? 8 : 5.5;
  const pillRoom = Math.max(grid.columnWidth, scene.axis === 'time' ? 0 : 76);
  const texts: Content[] = [];

  function drawArrow(arrow: Arrow): Content {
    const { token, from, to, fault, unread } = arrow;
    const colour = palette.colour(token.rank);
    const [start, end] = grid.ends(arrow);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const arrives = to !== undefined && fault !== 'lose';
    const tip = along(
      start,
      end,
      arrives ? 1 - (0.55 * size) / length : grid.clearOfLanes(WAY.cutOff, arrow.backwards),
    );
    const future = from.index >= present;
    const pending = !future && (to?.index ?? Infinity) >= present;
    const opacity = future && FAINT;
    const pill = grid.showsTokenText && !future && fitPill(token.brief, LEAST_TEXT, pillRoom);
    const candidates = (fault ? [0.3] : parts).map((part) =>
      along(start, end, grid.clearOfLanes(part, arrow.backwards)),
    );
    const spot = pill && findSpot(candidates, pill);
    if (spot) texts.push(placed(spot, {}, tooltip(token.full), drawPill(pill, colour, theme)));
    const faultSpot = faults.get(arrow);
    if (fault && faultSpot) texts.push(placed(faultSpot, { class: fault, opacity }, symbol(fault, theme)));
    return element(
      'g',
      { class: 'message', opacity },
      tooltip(`${token.full} from p${from.process}${unread ? ', never read' : ''}`),
      line(start, along(start, tip, 1 - (0.5 * size) / length), {
        stroke: colour,
        'stroke-width': grid.showsTokenText ? 1.6 : 1.1,
        'stroke-dasharray': (pending || unread) && '3 3',
      }),
      fault !== 'lose' && arrowhead(tip, Math.atan2(end.y - start.y, end.x - start.x), size, colour),
    );
  }

  return [scene.arrows.map(drawArrow), texts];
}
