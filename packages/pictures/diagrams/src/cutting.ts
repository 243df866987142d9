import type { Ring } from '@ringleader/ring';
import type { SentMessage, Step } from '@ringleader/simulator';
import { counted, formatCount } from '@ringleader/text';
import { BARE_COLUMN, columnsIn, columnWidthFor, roomFor } from './columns.js';
import { CrashLog } from './crashes.js';
import { FieldFinder, type Field } from './fields.js';
import { Grid } from './grid.js';
import { COMPETING, newsIn, standingAfter } from './marks.js';
import { nicknamed } from './nicknames.js';
import { NoteTaker } from './notes.js';
import { columnOf, readOutline, type Moment, type Outline } from './outline.js';
import { readRun, type Reading } from './reading.js';
import { noteOmissions, type DrawnRun } from './run.js';
import { processesAlong, type Arrow, type Bypass, type Row, type Scene, type SceneOptions } from './scene.js';
import { tokenOf, tokenOnLink } from './token.js';
import { Transit } from './transit.js';
import {
  checkProcess,
  checkStep,
  chooseColumns,
  chooseProcesses,
  firstAround,
  firstWithMoves,
  pageAround,
} from './window.js';

interface Flight {
  readonly sent: SentMessage;
  readonly from: Moment;
  readonly informed: boolean;
  readonly past: readonly Bypass[];
  fault?: Arrow['fault'];
}

/** Of arrows, and of steps. A window can hold any number, since a step may send any number of messages. */
const MOST_DRAWN = 20_000;
/** The width that the margins and the shortest labels take. */
const LEAST_GUTTERS = 138;

function describeWindow({ ring, axis, columns, rows, arrows }: Scene, outline: Outline, full: boolean): string | false {
  const n = ring.ranks.length;
  const shown: string[] = [];
  if (columns.from > 0 || columns.to < outline.lastColumn) {
    const [from, to, last] = [columns.from, columns.to, outline.lastColumn].map(formatCount);
    shown.push(`${axis} ${from} to ${to} of ${last}`);
  }
  if (rows.length < n)
    shown.push(`p${rows[0].process} to p${rows[rows.length - 1].process} of ${counted(n, 'process', 'processes')}`);
  if (full) shown.push(`the first ${formatCount(MOST_DRAWN)} steps or messages in the window`);
  if (shown.length === 0) return false;
  const missing = formatCount(Math.max(0, outline.messages - arrows.filter(({ token }) => !token.notice).length));
  return `Showing ${shown.join(', and ')}. Left out: ${missing} of ${counted(outline.messages, 'message')}.`;
}

/** What the first reading tells. */
interface Survey extends Outline {
  readonly fields: readonly Field[];
}

/** `length` is the number of columns that there is room for. */
function* readWindow(ring: Ring, outline: Survey, options: SceneOptions, length?: number): Reading<Scene> {
  const { axis = 'time', upTo, origin, width, overview, steady, pan } = options;
  const { focus, present, moving, lastColumn, violations, twoWay, flipsCoins, fields } = outline;
  const n = ring.ranks.length;
  const drawnRing = nicknamed(ring);
  const room = roomFor(length, overview);
  const start = pan?.column ?? pageAround((present ?? focus).column, room.time);
  const columns = chooseColumns(lastColumn, start, room.time, options.time);
  let first = firstAround(n, ((!steady && present) || focus).process, room.processes);
  if (steady && present) first = firstWithMoves(n, first, moving, room.processes);
  const shown = chooseProcesses(n, pan?.process ?? first, room.processes, options.processes);
  const rows = new Map(shown.map((process): [number, Row] => [process, { process, standing: COMPETING, events: [] }]));
  const takers = new Map(shown.map((process) => [process, new NoteTaker(fields, ring, drawnRing)]));
  const arrows: Arrow[] = [];
  const transit = new Transit<Flight>();
  const informed = new Set([origin]);
  const dead = new Map<number, Moment>();
  const crashes = new CrashLog(ring);
  let [index, events] = [0, 0];

  function addArrow({ sent, from, past, fault }: Flight, end: Pick<Arrow, 'to' | 'unread' | 'lostAt'> = {}): void {
    const { to } = end;
    const mayTakeNoTime = !to || (sent.notice && to.column === from.column);
    const inTime = mayTakeNoTime
      ? from.column >= columns.from && from.column <= columns.to
      : from.column < Math.max(columns.to, 1) && to.column > columns.from;
    if (!inTime || arrows.length === MOST_DRAWN) return;
    const way = { from, past, backwards: sent.backwards ?? false };
    if (!processesAlong(way, n).some((process) => rows.has(process))) return;
    arrows.push({ token: tokenOnLink(sent, ring, drawnRing), ...way, fault, ...end });
  }

  /** The crashes of the processes that lie between that one and where it sends to. */
  function crashesBetween(sender: number, { to, backwards }: SentMessage): Bypass[] {
    const past: Bypass[] = [];
    const next = (process: number): Moment | undefined => dead.get((process + (backwards ? n - 1 : 1)) % n);
    for (let crash = next(sender); crash && crash.process !== to; crash = next(crash.process)) {
      past.push({ ...crash, movedOn: false });
    }
    return past;
  }

  const launch = (sent: SentMessage, from: Moment): Flight => ({
    sent,
    from,
    past: crashesBetween(from.process, sent),
    informed: informed.has(from.process),
  });

  function readCrash(step: Step, crash: Moment): void {
    dead.set(crash.process, crash);
    if (crash.index < (upTo ?? Infinity)) crashes.take(step, crash.index);
    const lost = transit.crash(step, (sent, old) =>
      old
        ? { ...old, sent, past: [...old.past, { ...crash, movedOn: true }, ...crashesBetween(crash.process, sent)] }
        : launch(sent, crash),
    );
    for (const flight of lost) {
      const to = crash.column > flight.from.column ? crash : undefined;
      addArrow({ ...flight, fault: 'lost-in-crash' }, { to, lostAt: crash.index });
    }
  }

  function read(step: Step): void {
    const { move } = step;
    const moment = { index, process: move.process, column: columnOf(step, index++, axis) };
    if (move.kind === 'crash') readCrash(step, moment);
    const flight = transit.take(step);
    if (move.kind === 'fault') {
      if (flight) flight.fault = move.fault.kind;
      if (flight && move.fault.kind === 'lose') addArrow(flight, { to: moment });
      return;
    }
    if (flight) addArrow(flight, { to: moment, unread: step.unread });
    if (step.unread) return;
    if (flight?.informed) informed.add(move.process);
    for (const sent of step.sent) transit.send(launch(sent, moment));
    const row = rows.get(move.process);
    if (!row || moment.column > columns.to) return;
    if (informed.has(move.process)) row.informed ??= moment;
    const before = row.events.at(-1)?.standing ?? row.standing;
    const marks = newsIn(step, before);
    const standing = standingAfter(before, marks);
    if (moment.column < columns.from) {
      row.standing = standing;
      takers.get(move.process)?.pass(step);
    } else if (events++ < MOST_DRAWN) {
      row.events.push({ ...moment, marks, standing, blamed: outline.blamed.has(moment.index) });
      takers.get(move.process)?.take(step, moment);
    }
  }
  yield Object.assign(read, { changes: fields.length > 0 && ((_: number, process: number) => rows.has(process)) });
  for (const flight of transit.waiting().flat()) addArrow(flight);

  const due = (upTo ?? Infinity) >= outline.steps ? violations : [];
  const noted = [...rows.values()].map((row) => ({ ...row, notes: takers.get(row.process)?.notes ?? [] }));
  const cut = { columns, lastColumn, rows: noted, fields: fields.map(({ name }) => name), arrows, width, overview };
  const scene = { ring, axis, twoWay, flipsCoins, ...cut, upTo, origin, crashes: crashes.sentences, violations: due };
  const window = describeWindow(scene, outline, events > MOST_DRAWN || arrows.length === MOST_DRAWN);
  return { ...scene, omitted: noteOmissions(outline, window) };
}

export function* readScene(ring: Ring, options: SceneOptions): Reading<Scene> {
  const { axis = 'time', upTo, origin, width, pan, show = [] } = options;
  for (const process of [origin, pan?.process]) checkProcess(process, ring.ranks.length);
  const finder = new FieldFinder(show, ring);
  const outline = { ...(yield* readOutline(axis, upTo, finder)), fields: finder.fields() };
  checkStep(upTo, outline.steps);
  if (width === undefined) return yield* readWindow(ring, outline, { ...options, overview: false });

  const drawnRing = nicknamed(ring);
  const tokens = outline.sample.map((message) => tokenOf(message, ring, drawnRing));
  const written = columnsIn(width - LEAST_GUTTERS, columnWidthFor(tokens, axis).least);

  /** Only a window that has been cut shows how much room its labels, messages and notes need. */
  function* narrow(length: number, overview: boolean): Reading<Scene> {
    const scene = yield* readWindow(ring, outline, { ...options, overview }, length);
    const { columnsThatFit } = new Grid(scene);
    return columnsThatFit >= scene.columns.to - scene.columns.from ? scene : yield* narrow(columnsThatFit, overview);
  }

  const mayBeWhole = outline.lastColumn <= written && ring.ranks.length <= roomFor(written).processes.whole;
  if (!options.overview || mayBeWhole) {
    const scene = yield* narrow(written, false);
    if (!options.overview || scene.columns.to - scene.columns.from === outline.lastColumn) return scene;
  }
  return yield* narrow(columnsIn(width - LEAST_GUTTERS, BARE_COLUMN.least), true);
}

/** Reads the run at least twice, and keeps only the window and the messages on their way. */
export function cutScene(run: DrawnRun, options: SceneOptions = {}): Scene {
  return readRun(run, readScene(run.ring, options));
}
