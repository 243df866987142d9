import { widthOf, type Page } from '@ringleader/lettering';
import { BARE_COLUMN } from './columns.js';
import { MARGIN } from './figure.js';
import { Grid, MARK_PITCH } from './grid.js';
import { LANE } from './lane-layout.js';
import type { Scene } from './scene.js';

/** The part of a scene from one column to another. A field's value at its start is in the panel before. */
function slice(scene: Scene, from: number, to: number): Scene {
  const [isFirst, isLast] = [from === scene.columns.from, to === scene.columns.to];
  const holds = (column: number): boolean => column >= from && column <= to;
  return {
    ...scene,
    columns: { from, to },
    rows: scene.rows.map((row) => ({
      ...row,
      standing: row.events.findLast(({ column }) => column < from)?.standing ?? row.standing,
      informed: row.informed && row.informed.column <= to ? row.informed : undefined,
      events: row.events.filter(({ column }) => holds(column)),
      notes: row.notes.filter(({ at }) => (at ? holds(at.column) : isFirst)),
    })),
    arrows: scene.arrows.filter((arrow) =>
      arrow.token.notice && arrow.to?.column === arrow.from.column
        ? holds(arrow.from.column)
        : (isLast || arrow.from.column < to) && (arrow.to ? arrow.to.column > from : arrow.from.column >= from),
    ),
  };
}

/** Wraps a scene as a paragraph is wrapped: the fewest panels of the page's width, each going on from the one above. */
export function panelsOf(whole: Scene, page: Page): Scene[] {
  // The marks and the notes of a last step reach past the last column, and the margin holds only some of that.
  const notes = whole.rows.flatMap((row) => row.notes);
  const widestNote = notes.reduce((most, { brief }) => Math.max(most, widthOf(brief, LANE.font)), 0);
  const scene = { ...whole, width: page.width - Math.max(MARK_PITCH, widestNote - MARGIN) };
  const { from, to } = scene.columns;
  const count = Math.max(1, Math.ceil((to - from) / new Grid(scene, page).columnsThatFit));
  const edge = (panel: number): number => from + Math.round((panel * (to - from)) / count);
  const panels = Array.from({ length: count }, (_, panel) => slice(scene, edge(panel), edge(panel + 1)));
  return panels.some((panel) => new Grid(panel, page).columnWidth < BARE_COLUMN.least) ? page.refuse() : panels;
}
