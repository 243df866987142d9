import { pageFor, widthOf } from '@ringleader/lettering';
import { showRing } from '@ringleader/ring';
import { counted, formatCount, mention } from '@ringleader/text';
import { drawCaption, setCaption } from './captions.js';
import { RingLayout } from './ring-layout.js';
import { frame, type Look } from './figure.js';
import { explainNicknames, nameOrigin, nicknamed } from './nicknames.js';
import { drawPill, fitPill, LEAST_TEXT } from './pill.js';
import { drawQueue } from './queues.js';
import type { DrawnRun } from './run.js';
import { drawProcess, drawShade, marksShown } from './ring-processes.js';
import { takeSnapshot, type Snapshot, type SnapshotOptions } from './snapshot.js';
import { element, placed, text, type Content } from './svg.js';
import type { SymbolName } from './symbols.js';
import { paletteFor, THEMES, type Palette, type Theme } from './theme.js';
import { explainTokens } from './token.js';

export interface RingLook extends Look {
  /** A few words to write beside each process, in place of its number. */
  readonly captions?: readonly string[];
  /** Leaves out the legend and the notes, for a page that explains the picture itself. */
  readonly bare?: boolean;
  /** The most pixels that it may take. The ring is then drawn smaller, and its text is not. */
  readonly width?: number;
}

/** The places that stand for what is left out of a large ring. */
const BREAK = 3;
/** How far the clock reaches from the centre. A ring that has shrunk onto it is drawn without it. */
const CLOCK_REACH = 36;
/** With this, the smallest text prints at about 10 pt, as a paper's own does. */
const MOST_ENLARGED = 1.4;

function drawClock({ time, steps }: Snapshot, { ink, muted }: Theme): Content {
  return element(
    'g',
    { 'text-anchor': 'middle' },
    text({ x: 0, y: -9 }, `time ${formatCount(time)}`, 17, { fill: ink, 'font-weight': 600 }),
    text({ x: 0, y: 12 }, `step ${formatCount(steps)}`, 12, { fill: muted }),
  );
}

function symbolsIn({ seats, queues }: Snapshot, layout: RingLayout): SymbolName[] {
  const ofSeats = seats.flatMap(({ standing, blamed, informed }) => [
    ...marksShown(standing, layout),
    ...(blamed ? (['violation'] as const) : []),
    ...(informed ? (['informed'] as const) : []),
  ]);
  return queues.some(({ tokens }) => tokens.some(({ notice }) => notice)) ? [...ofSeats, 'notice'] : ofSeats;
}

function notesOn(
  { ring, seats, queues, crashes, omitted = '' }: Snapshot,
  layout: RingLayout,
  palette: Palette,
): string[] {
  const tokens = queues.flatMap((queue) => queue.tokens);
  const aboutTokens = [
    ...(layout.showsTokenText ? explainTokens(tokens) : ['A diamond is a message.']),
    ...(layout.twoWay ? ['Messages outside the ring go clockwise, and those inside go the other way.'] : []),
  ];
  const reading = [
    ...(layout.showsArrowheads || layout.twoWay ? [] : ['Messages go clockwise.']),
    ...(layout.showsLabels ? [] : ['A hollow process has dropped out.']),
    ...(tokens.length > 0 ? aboutTokens : []),
    ...palette.notes,
  ];
  return [...crashes, omitted, ...(layout.showsLabels ? explainNicknames(ring, seats) : []), reading.join(' ')];
}

export function drawSnapshot(snapshot: Snapshot, look: RingLook = {}): string {
  const { ring, seats, queues, twoWay, origin, crashes, violations, steps } = snapshot;
  const theme = THEMES[look.theme ?? 'light'];
  const palette = paletteFor(ring, theme);
  const nicknames = nicknamed(ring).names;
  const partial = seats.length < ring.ranks.length;
  const labelEms = Math.max(
    ...seats.map(({ process }) => widthOf(nicknames[ring.ranks[process]], { size: 1, bold: true })),
  );
  const advice = `show fewer processes with ${mention('processes')}`;
  const page = look.printWidth === undefined ? undefined : pageFor(look.printWidth, LEAST_TEXT, advice);
  const width = page?.width ?? look.width ?? Infinity;
  const captions = seats.map(({ process }) => setCaption(look.captions?.[process] ?? `p${process}`, width));
  const rim = twoWay ? 30 : 18;
  const beside = Math.max(26, ...captions.map((caption) => caption.width + 6));
  const above = Math.max(...captions.map(({ height }) => height));
  const places = seats.length + (partial ? BREAK : 0);
  const layout = new RingLayout(places, twoWay, labelEms, Math.floor(width / 2) - rim - beside);
  if (!layout.showsLabels && new RingLayout(places, twoWay, labelEms).showsLabels) page?.refuse();
  const placeOf = new Map(seats.map(({ process }, place) => [process, place]));
  const every = [1, 2, 5, 10, 20].find((each) => each * layout.gap >= (layout.showsLabels ? 26 : 60)) ?? 50;
  // The last ones would run into the first.
  const isCaptioned = (process: number, place: number): boolean =>
    process % every === 0 && place + every <= layout.places;
  const reach = layout.radius + layout.processRadius + rim;
  // In print, a small ring is enlarged only so far, and then has margins.
  const half = Math.min(
    Math.ceil(Math.max(reach + beside, (page?.width ?? 0) / (2 * MOST_ENLARGED))),
    Math.floor(width / 2),
  );
  const drawing = placed(
    { x: half, y: reach + above },
    {},
    seats.map(({ informed }, place) => informed && drawShade(place, layout, theme)),
    element('circle', { r: layout.radius, fill: 'none', stroke: theme.muted, 'stroke-width': 1.2, opacity: 0.6 }),
    partial &&
      placed(layout.pointAt(seats.length + (BREAK - 1) / 2), {}, drawPill(fitPill('…', 16), theme.muted, theme)),
    !twoWay &&
      seats.map(({ standing }, place) => standing.stopped !== 'dead' && layout.arrowheadInto(place, 1, theme.muted)),
    layout.radius - layout.processRadius >= CLOCK_REACH && drawClock(snapshot, theme),
    seats.map(
      ({ process }, place) => isCaptioned(process, place) && drawCaption(captions[place], place, layout, theme),
    ),
    queues.map((queue) => drawQueue(queue, placeOf.get(queue.to) ?? 0, layout, theme, palette)),
    seats.map((seat, place) => {
      const rank = ring.ranks[seat.process];
      const badge = { name: ring.names[rank], nickname: nicknames[rank], colour: palette.colour(rank) };
      return drawProcess(seat, place, badge, layout, theme);
    }),
  );
  const leaders = seats.filter(({ standing }) => standing.role === 'elect').length;
  return frame(
    {
      width: 2 * half,
      height: 2 * (reach + above) - (look.bare ? 10 : 0),
      drawing,
      description: [
        `The ring ${showRing(ring)} after ${counted(steps, 'step')}, with ${counted(leaders, 'leader')}.`,
        ...crashes,
      ].join(' '),
      origin: nameOrigin(ring, origin),
      ...(!look.bare && {
        symbols: symbolsIn(snapshot, layout),
        violations,
        notes: notesOn(snapshot, layout, palette),
      }),
    },
    look,
    page,
  );
}

/** The ring at one step, with the messages on its links, as an SVG document. */
export function drawRing(run: DrawnRun, options: SnapshotOptions & RingLook = {}): string {
  return drawSnapshot(takeSnapshot(run, options), options);
}
