import * as Plot from '@observablehq/plot';
import { fillLines, pageFor } from '@ringleader/lettering';
import { escapeControls } from '@ringleader/text';
import { parseHTML } from 'linkedom/worker';
import { legendPlot, type LegendEntry } from './legend.js';
import { FONT_SIZE } from './styles.js';

const SVG = 'http://www.w3.org/2000/svg';
const PANEL = { width: 460, height: 340, marginLeft: 70, marginRight: 16, marginTop: 26, marginBottom: 44 };

/** In print, a panel of less than this has no room for its ticks, and the panels are stacked instead. */
const LEAST_PANEL = { width: 280, height: 170 };

const SUBSCRIPT = 0.8 * FONT_SIZE;
const SMALL = FONT_SIZE - 1;
const LINE_HEIGHT = 15;

export interface CaptionedPlot {
  readonly caption: string;
  /** In print it is told the pixels inside its frame, to which it must fit its ticks and labels. */
  readonly plot: (room?: { width: number; height: number }) => Pick<Plot.PlotOptions, 'x' | 'y' | 'marks'>;
}

/** Writes `U_k`, alone or before a comma, with a real subscript. */
function setSubscript(text: Element): void {
  const [, base, subscript, rest] = /^([A-Z])_([a-z0-9])(, .*|)$/.exec(text.textContent) ?? [];
  if (!base) return;
  const span = (words: string, attributes: Record<string, number>): Element =>
    Object.assign(setAttributes(text.ownerDocument.createElementNS(SVG, 'tspan'), attributes), { textContent: words });
  text.textContent = base;
  text.append(span(subscript, { dy: 3, 'font-size': SUBSCRIPT }), ...(rest ? [span(rest, { dy: -3 })] : []));
}

function setAttributes(element: Element, attributes: Record<string, string | number>): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** One SVG: a legend, a grid of panels and a note. It has no style sheet, which many converters would ignore. */
export function renderFigure(
  title: string,
  legend: readonly LegendEntry[],
  panels: readonly CaptionedPlot[],
  note: string,
  printWidth?: string,
): string {
  const { document } = parseHTML('<!doctype html><html></html>') as unknown as { document: Document };
  const create = (tag: string, attributes: Record<string, string | number>): Element =>
    setAttributes(document.createElementNS(SVG, tag), attributes);
  const place = (options: Plot.PlotOptions, x: number, y: number): Element => {
    const group = create('g', { transform: `translate(${x},${y})` });
    group.append(
      ...Array.from(Plot.plot({ ...options, document }).children).filter(({ localName }) => localName !== 'style'),
    );
    return group;
  };

  const write = (lines: readonly string[], x: number, y: number): Element[] =>
    lines.map((line, i) => {
      const text = create('text', { x, y: y + i * LINE_HEIGHT, 'font-size': SMALL, 'text-anchor': 'start' });
      text.textContent = escapeControls(line);
      return text;
    });

  const advice =
    'plot fewer algorithms, or fewer of the settings that make panels, such as k, schedulers and generators';
  const page = printWidth === undefined ? undefined : pageFor(printWidth, SUBSCRIPT, advice);
  const most = page ? Math.max(1, Math.floor(page.width / LEAST_PANEL.width)) : Infinity;
  const columns = Math.min(most, panels.length === 4 ? 2 : Math.min(3, panels.length));
  const rows = Math.ceil(panels.length / columns);
  const width = page?.width ?? columns * PANEL.width;
  const panel = { ...PANEL, width: Math.floor(width / columns) };
  const captions = panels.map(({ caption }) =>
    fillLines(caption.split(/(?<=;) /), { size: SMALL }, panel.width - PANEL.marginLeft),
  );
  const headroom = LINE_HEIGHT * (Math.max(...captions.map((lines) => lines.length)) - 1);
  const key = legendPlot(legend, width);
  const top = key.height ?? 0;
  const notes = note ? fillLines(note.split(' '), { size: SMALL }, width - PANEL.marginLeft) : [];
  const noteHeight = note ? 8 + LINE_HEIGHT * notes.length : 0;
  if (page) {
    const share = (page.height - top - noteHeight) / rows - headroom;
    const shaped = (panel.width * PANEL.height) / PANEL.width;
    panel.height = Math.floor(Math.max(LEAST_PANEL.height, Math.min(share, shaped)));
  }
  const room = page && {
    width: panel.width - PANEL.marginLeft - PANEL.marginRight,
    height: panel.height - PANEL.marginTop - PANEL.marginBottom,
  };
  const foot = top + rows * (headroom + panel.height);
  const height = foot + noteHeight;
  const svg = create('svg', {
    xmlns: SVG,
    role: 'img',
    ...(page?.sizeOf(width, height) ?? { width, height }),
    viewBox: `0 0 ${width} ${height}`,
    color: 'black',
    fill: 'black',
    'font-family': 'Helvetica, Arial, sans-serif',
    'font-size': FONT_SIZE,
    'text-anchor': 'middle',
  });
  const heading = create('title', {});
  heading.textContent = title;
  svg.append(
    heading,
    create('rect', { width, height, fill: 'white' }),
    place(key, 0, 0),
    ...write(notes, PANEL.marginLeft, foot + LINE_HEIGHT),
    ...panels.flatMap(({ plot }, i) => {
      const [x, y] = [
        (i % columns) * panel.width,
        top + headroom + Math.floor(i / columns) * (headroom + panel.height),
      ];
      const baseline = y + PANEL.marginTop - 7 - LINE_HEIGHT * (captions[i].length - 1);
      return [...write(captions[i], x + PANEL.marginLeft, baseline), place({ ...panel, ...plot(room) }, x, y)];
    }),
  );
  svg.querySelectorAll('text').forEach(setSubscript);
  return `${svg.outerHTML}\n`;
}
