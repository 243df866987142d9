import { widthOf, type Font, type Page } from '@ringleader/lettering';
import { BARE_COLUMN, columnsIn, columnWidthFor, OVERHANG } from './columns.js';
import { MARGIN } from './figure.js';
import { LANE, lanesOf, roomForNotes, type Lane } from './lane-layout.js';
import { nicknamed } from './nicknames.js';
import { nudgesOf } from './nudges.js';
import type { Moment } from './outline.js';
import { processesAlong, type Arrow, type Bypass, type Scene } from './scene.js';
import type { Point } from './svg.js';

const MOST_WITH_TEXT = { rows: 14, columns: 40 };
const LEAST_WIDTH = 340;
/** The marks of one step stand side by side. */
export const MARK_PITCH = 16;
/** How far from the mark of a crash an arrow crosses that process's line. */
const PAST_A_CRASH = 19;

/** A part of an arrow, from one row to the next. */
export interface Leg {
  readonly start: Point;
  readonly end: Point;
  /** Undefined for the first. */
  readonly leaves?: Bypass;
  readonly isLast: boolean;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Where things go in a space-time diagram: a row for each process, with time running to the right. */
export class Grid {
  /** There is room to write each message on its arrow. */
  readonly showsTokenText: boolean;
  /** The whole ring is shown, so its first row is repeated at the bottom to close it. */
  readonly closed: boolean;
  /** What is written for each label, by rank. */
  readonly names: readonly string[];
  readonly labelSize: number;
  readonly nameWidth: number;
  readonly badgeWidth: number;
  readonly lanes: readonly Lane[];
  /** The part of a row's height that its lanes take. */
  readonly lanesHeight: number;
  readonly rowHeight: number;
  readonly columnWidth: number;
  /** How many columns the scene's width has room for, with all their text. */
  readonly columnsThatFit: number;
  /** The edges of the area that holds the arrows. */
  readonly left: number;
  readonly right: number;
  readonly top = 34;
  readonly bottom: number;
  readonly width: number;
  /** Where the first column is. */
  private readonly first: number;
  private readonly rowOf: ReadonlyMap<number, number>;
  private readonly nudges: ReadonlyMap<number, number>;

  /** On a printed page the rows are closer, and the last notes may run on to its edge. */
  constructor(
    private readonly scene: Scene,
    page?: Page,
  ) {
    const { ring, rows, arrows, columns, axis, width, overview } = scene;
    const overhangs = arrows.some(({ token, from, to }) => !to || (token.notice && from.column === columns.to));
    const span = Math.max(1, columns.to - columns.from) + (overhangs ? OVERHANG : 0);
    const isShort = width !== undefined || span <= MOST_WITH_TEXT.columns * (axis === 'time' ? 1 : 2);
    this.showsTokenText = !overview && isShort && rows.length <= MOST_WITH_TEXT.rows;
    this.closed = rows.length === ring.ranks.length;
    this.rowOf = new Map(rows.map(({ process }, row) => [process, row]));
    this.labelSize = this.showsTokenText ? 14 : 11;
    const widest = (texts: string[], font: Font): number => Math.max(0, ...texts.map((each) => widthOf(each, font)));
    this.names = nicknamed(ring).names;
    const names = rows.map(({ process }) => this.names[ring.ranks[process]]);
    const numbers = rows.map(({ process }) => `p${process}`);
    this.nameWidth = widest(numbers, { size: 12 }) + 6;
    const labelWidth = widest(names, { size: this.labelSize, bold: true });
    this.badgeWidth = Math.max(labelWidth + 10, 1.9 * this.labelSize);
    this.lanes = lanesOf(scene, this.showsTokenText);
    const laneWidth = Math.max(0, ...this.lanes.map(({ name }) => widthOf(name, LANE.font)));
    this.left = MARGIN + Math.max(this.nameWidth + this.badgeWidth + 24, laneWidth);
    const notes = roomForNotes(scene, this.lanes);
    this.first = this.left + Math.max(18, notes.lead);
    const tokens = arrows.map(({ token }) => token);
    const { least, best } = this.showsTokenText ? columnWidthFor(tokens, axis) : BARE_COLUMN;
    const ends = this.first + 2 * MARGIN;
    const narrowest = Math.max(least, this.showsTokenText || page ? notes.column : 0);
    const widestColumn = Math.max(2 * best, page ? narrowest : 0);
    this.columnsThatFit = columnsIn((width ?? Infinity) - ends, narrowest);
    // Where not even two columns of long messages fit, it is they that give way.
    this.columnWidth =
      width === undefined
        ? Math.max(best, notes.column)
        : clamp((width - ends) / span, span < 3 ? 0 : least, widestColumn);
    const gap = this.showsTokenText ? (page || rows.length > 7 ? 50 : 62) + (scene.twoWay ? 24 : 0) : 24;
    this.lanesHeight = this.lanes.length > 0 ? this.lanes.length * LANE.pitch + 8 : 0;
    this.rowHeight = gap + this.lanesHeight;
    this.nudges = nudgesOf(scene);
    const reaches = rows
      .flatMap(({ events }) => events.slice(-1))
      .map((last) => this.xOf(last) + Math.max(20, MARK_PITCH * last.marks.length - 2));
    const end = this.first + span * this.columnWidth + 30;
    const noteEnds =
      width === undefined || page ? notes.lastCells.map((cell) => this.x(cell.column + 0.3) + cell.width) : [];
    this.right = Math.min(page?.width ?? Infinity, Math.max(end, ...reaches, ...noteEnds));
    this.bottom = this.y(rows.length - (this.closed ? 0 : 1)) + this.inset;
    this.width = Math.ceil(width === undefined ? Math.max(LEAST_WIDTH, this.right + MARGIN) : Math.max(width, end));
  }

  private get inset(): number {
    return this.closed ? 20 : 0.7 * (this.rowHeight - this.lanesHeight);
  }

  x(column: number): number {
    return this.first + (column - this.scene.columns.from) * this.columnWidth;
  }

  y(row: number): number {
    return this.top + this.inset + this.lanesHeight + row * this.rowHeight;
  }

  /** Where on an arrow the given part of its way lies, if its way through the lanes is not counted. */
  clearOfLanes(part: number, backwards: boolean): number {
    const share = this.lanesHeight / this.rowHeight;
    return part * (1 - share) + (backwards ? share : 0);
  }

  xOf({ index, column }: Moment): number {
    return this.x(column + (this.nudges.get(index) ?? 0));
  }

  /**
   * The straight parts of an arrow that touch the window. Each joins two rows that are next to each other, so an arrow
   * has one more for each dead process that it passes. It passes to the right of the crash, if it arrives late enough.
   */
  legs(arrow: Arrow): Leg[] {
    const { from, past, to, backwards } = arrow;
    const n = this.scene.ring.ranks.length;
    const direction = backwards ? -1 : 1;
    const processes = processesAlong(arrow, n);
    const clearOf = (crash: Moment): number => this.xOf(crash) + PAST_A_CRASH;
    let x = this.xOf(from);
    const last = to ? Math.max(x, this.xOf(to)) : Math.max(x + this.columnWidth, ...past.map(clearOf));
    return [undefined, ...past].flatMap((leaves, leg): Leg[] => {
      const [startX, next] = [x, past.at(leg)];
      x = next ? Math.min(last, Math.max(clearOf(next), x + (last - x) / (past.length + 1 - leg))) : last;
      const [startRow, endRow] = [this.rowOf.get(processes[leg]), this.rowOf.get(processes[leg + 1])];
      if (startRow === undefined && endRow === undefined) return [];
      let row = startRow ?? (endRow ?? 0) - direction;
      if (this.closed && backwards && row === 0) row = n;
      return [{ start: { x: startX, y: this.y(row) }, end: { x, y: this.y(row + direction) }, leaves, isLast: !next }];
    });
  }
}
