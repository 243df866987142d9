import { abridge, widthOf } from '@ringleader/lettering';
import type { Note } from './notes.js';
import { LEAST_TEXT } from './pill.js';
import type { Scene } from './scene.js';

/** In pixels. The lowest lane lies so far over its process's line, clear of the marks on it. */
export const LANE = { font: { size: LEAST_TEXT }, pitch: 14, lowest: 22, padding: 3 };

const LONGEST_NAME = 120;
/** Notes that need a wider column than this are abridged. */
const WIDEST_COLUMN = 150;

/** A strip over each process's line, for the coins or for one field. */
export interface Lane {
  readonly name: string;
  readonly field?: string;
}

/** The notes of one lane in one column, which are written side by side. */
interface Cell {
  /** The value that a field has when the window opens comes before every column. */
  readonly column: number;
  readonly notes: Note[];
  width: number;
}

/** Coins are written only where messages are, but fields wherever they are asked for. */
export function lanesOf({ fields, flipsCoins }: Scene, showsTokenText: boolean): Lane[] {
  const lanes = fields.map((field) => ({ name: abridge(field, LANE.font, LONGEST_NAME), field }));
  return flipsCoins && showsTokenText ? [...lanes, { name: 'draws' }] : lanes;
}

export function cellsOf(notes: readonly Note[], { field }: Lane): Cell[] {
  const cells: Cell[] = [];
  for (const note of notes.filter((each) => each.field === field)) {
    const column = note.at?.column ?? -Infinity;
    if (cells.at(-1)?.column !== column) cells.push({ column, notes: [], width: 0 });
    const cell = cells[cells.length - 1];
    cell.notes.push(note);
    cell.width += widthOf(note.brief, LANE.font) + 3 * LANE.padding;
  }
  return cells;
}

interface RoomForNotes {
  /** Before the first column. */
  readonly lead: number;
  /** The width of a column with which each note ends before the next begins. */
  readonly column: number;
  readonly lastCells: readonly Cell[];
}

export function roomForNotes({ rows }: Scene, lanes: readonly Lane[]): RoomForNotes {
  const strips = rows.flatMap(({ notes }) => lanes.map((lane) => cellsOf(notes, lane)));
  let [lead, column] = [0, 0];
  for (const cells of strips) {
    cells.forEach((cell, index) => {
      const distance = (cells.at(index + 1)?.column ?? Infinity) - cell.column;
      if (cell.column < 0) lead = Math.max(lead, cell.width + LANE.pitch);
      // Steps that share a column are drawn up to 0.3 of it to either side.
      else column = Math.max(column, cell.width / (distance - 0.3));
    });
  }
  return { lead, column: Math.min(WIDEST_COLUMN, column), lastCells: strips.flatMap((cells) => cells.slice(-1)) };
}
