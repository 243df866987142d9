import { abridge, widthOf } from '@ringleader/lettering';
import { FAINT, presentOf } from './arrows.js';
import type { Grid } from './grid.js';
import { LANE, cellsOf, type Lane } from './lane-layout.js';
import type { Scene } from './scene.js';
import { element, placed, text, tooltip, type Content } from './svg.js';
import type { Theme } from './theme.js';

/** The names of the lanes over one row, and the notes in them. */
export function drawLanes(scene: Scene, position: number, grid: Grid, theme: Theme): { head: Content; over: Content } {
  const present = presentOf(scene);
  const heightOf = (index: number): number =>
    grid.y(position) - LANE.lowest - (grid.lanes.length - 1 - index) * LANE.pitch;

  function drawLane(lane: Lane, index: number): Content {
    const cells = cellsOf(scene.rows[position].notes, lane);
    const starts = cells.map(({ notes: [{ at }] }) => (at ? grid.xOf(at) - LANE.padding : grid.left + 2));
    return cells.map(({ notes, width }, cell) => {
      const room = (starts.at(cell + 1) ?? grid.right) - starts[cell];
      let x = starts[cell];
      return notes.map(({ at, brief, full }) => {
        const words = width <= room + 1 ? brief : abridge(brief, LANE.font, room / notes.length - 3 * LANE.padding);
        const size = { width: widthOf(words, LANE.font) + 2 * LANE.padding, height: LANE.pitch - 1 };
        const corner = { x, y: heightOf(index) };
        x += size.width + LANE.padding;
        const isCoins = lane.field === undefined;
        return placed(
          corner,
          { class: isCoins ? 'coins' : 'field', opacity: at !== undefined && at.index >= present && FAINT },
          tooltip(full),
          element('rect', { y: -size.height / 2, ...size, rx: 2, fill: theme.paper, stroke: isCoins && theme.muted }),
          text({ x: LANE.padding, y: 0 }, words, LANE.font.size, { fill: theme.ink }),
        );
      });
    });
  }

  const lettering = { fill: theme.muted, 'text-anchor': 'end', 'font-style': 'italic' };
  return {
    head: grid.lanes.map(({ name }, index) =>
      text({ x: grid.left - 2, y: heightOf(index) }, name, LANE.font.size, lettering),
    ),
    over: grid.lanes.map(drawLane),
  };
}
