import { pageFor, widthOf, type Page } from '@ringleader/lettering';
import { showRing } from '@ringleader/ring';
import { counted, formatCount, mention } from '@ringleader/text';
import { drawArrows } from './arrows.js';
import { cutScene } from './cutting.js';
import { compose, frame, MARGIN, type Figure, type Look } from './figure.js';
import { Grid } from './grid.js';
import { drawLanes } from './lanes.js';
import { drawLifeline } from './lifelines.js';
import { explainNicknames, nameOrigin } from './nicknames.js';
import { panelsOf } from './panels.js';
import { LEAST_TEXT } from './pill.js';
import type { DrawnRun } from './run.js';
import type { Scene, SceneOptions } from './scene.js';
import { element, line, placed, text, type Content } from './svg.js';
import type { SymbolName } from './symbols.js';
import { paletteFor, THEMES, type Palette, type Theme } from './theme.js';
import { explainTokens } from './token.js';

function drawAxis({ columns, axis }: Scene, grid: Grid, { muted, rule }: Theme): Content {
  const room = widthOf(formatCount(columns.to), { size: LEAST_TEXT }) + 14;
  const every = [1, 2, 5, 10, 20, 50].find((each) => each * grid.columnWidth >= room) ?? 100;
  const y = grid.top - 12;
  const ticks: Content[] = [text({ x: MARGIN, y }, axis === 'time' ? 'time' : 'step', 12, { fill: muted })];
  for (let column = Math.ceil(columns.from / every) * every; column <= columns.to; column += every) {
    const x = grid.x(column);
    ticks.push(
      text({ x, y }, formatCount(column), LEAST_TEXT, { fill: muted, 'text-anchor': 'middle' }),
      line({ x, y: grid.top }, { x, y: grid.bottom }, { stroke: rule }),
    );
  }
  return ticks;
}

function symbolsIn({ rows, arrows, origin }: Scene): SymbolName[] {
  const events = rows.flatMap((row) => row.events);
  return [
    ...events.flatMap(({ marks }) => marks),
    ...rows.flatMap(({ standing }) => (standing.stopped === 'dead' ? standing.stopped : [])),
    ...arrows.flatMap(({ fault }) => fault ?? []),
    ...(arrows.some(({ token }) => token.notice) ? (['notice'] as const) : []),
    ...(arrows.some(({ past }) => past.some(({ movedOn }) => movedOn)) ? (['moved-on'] as const) : []),
    ...(events.some(({ blamed }) => blamed) ? (['violation'] as const) : []),
    ...(origin === undefined ? [] : (['informed'] as const)),
  ];
}

function drawPanel(scene: Scene, grid: Grid, theme: Theme, palette: Palette): Content {
  const { rows } = scene;
  const lifelines = Array.from({ length: rows.length + Number(grid.closed) }, (_, position) =>
    drawLifeline(scene, position, grid, theme, palette),
  );
  const lanes = rows.map((_, position) => drawLanes(scene, position, grid, theme));
  const [shafts, texts] = drawArrows(scene, grid, theme, palette);
  const area = { x: grid.left, y: grid.top, width: grid.right - grid.left, height: grid.bottom - grid.top };
  return [
    drawAxis(scene, grid, theme),
    [...lifelines, ...lanes].map(({ head }) => head),
    // An inner svg clips the arrows that leave the window.
    element(
      'svg',
      { ...area, viewBox: Object.values(area).join(' '), overflow: 'hidden' },
      lifelines.map(({ under }) => under),
      shafts,
      texts,
      [...lanes, ...lifelines].map(({ over }) => over),
    ),
  ];
}

function figureOf(scene: Scene, look: Look, page?: Page): Figure {
  const { ring, rows, arrows, origin, omitted, crashes, violations } = scene;
  const theme = THEMES[look.theme ?? 'light'];
  const palette = paletteFor(ring, theme);
  const panels = page ? panelsOf(scene, page) : [scene];
  const grids = panels.map((panel) => new Grid(panel, page));
  const [grid] = grids;
  const pitch = grid.bottom + 6;
  const drawing = panels.map((panel, i) => {
    const content = drawPanel(panel, grids[i], theme, palette);
    return i === 0 ? content : placed({ x: 0, y: i * pitch }, {}, content);
  });
  const copies = rows.map(({ process }) => palette.multiplicity(ring.ranks[process])).find((count) => count > 1);
  const messages = counted(arrows.filter(({ token }) => !token.notice).length, 'message');
  const reading = [
    ...(grid.showsTokenText
      ? explainTokens(arrows.map(({ token }) => token))
      : [`A smaller window shows the text of each message${scene.flipsCoins ? ', and the coins' : ''}.`]),
    ...(scene.fields.length > 0 ? ['A field is written where it changes.'] : []),
    ...(panels.length > 1 ? ['Each panel goes on from the one above.'] : []),
    ...(grid.closed ? [`The last row is p${rows[0].process} again.`] : []),
    ...(arrows.some(({ past }) => past.length > 0) ? ['Arrows go past a process that has crashed.'] : []),
    ...(copies ? [`×${copies} marks a label that ${copies} processes share.`] : []),
    ...palette.notes,
  ];
  return {
    width: Math.max(page?.width ?? 0, ...grids.map(({ width }) => width)),
    height: panels.length * pitch,
    drawing,
    description: [`Space-time diagram of the ring ${showRing(ring)}, with ${messages}.`, ...crashes].join(' '),
    symbols: symbolsIn(scene),
    origin: nameOrigin(ring, origin),
    violations,
    notes: [...crashes, omitted, ...explainNicknames(ring, rows), reading.join(' ')],
  };
}

export function drawScene(scene: Scene, look: Look = {}): string {
  if (look.printWidth === undefined) return frame(figureOf(scene, look), look);
  const fields = scene.fields.length > 0 ? `, or fewer fields with ${mention('show')}` : '';
  const advice = `show less of the run with ${mention('time')} or ${mention('processes')}${fields}`;
  const page = pageFor(look.printWidth, LEAST_TEXT, advice);
  const written = figureOf(scene, look, page);
  const fits = compose(written, look).height <= page.height;
  return frame(fits ? written : figureOf({ ...scene, overview: true }, look, page), look, page);
}

/** A line for each process and an arrow for each message, as an SVG document. */
export function drawSpaceTime(run: DrawnRun, options: SceneOptions & Look = {}): string {
  return drawScene(cutScene(run, options), options);
}
