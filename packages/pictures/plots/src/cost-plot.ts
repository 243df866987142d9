import * as Plot from '@observablehq/plot';
import { InputError } from '@ringleader/core';
import { groupsBy, type CellSummary } from '@ringleader/experiments';
import { widthOf } from '@ringleader/lettering';
import { describeParams } from '@ringleader/model';
import { costAxis, parameterAxis, ratioAxis } from './axes.js';
import { fitAxis } from './axis-fitting.js';
import { renderFigure, type CaptionedPlot } from './figure.js';
import { BOUND_ENTRY } from './legend.js';
import { boundMarks, endLabels, linesToLabel, meanMarks, remarkLabels } from './marks.js';
import { panelsOf } from './panels.js';
import { pointsOf, whyNoPoint, type Cell, type Point } from './points.js';
import { FONT_SIZE, styleOf } from './styles.js';
import type { PlotOptions, Variable, View } from './view.js';

/** Names the cells that have no point, which would otherwise vanish unseen. */
function notesOnLeftOut(cells: readonly CellSummary[], view: View, titleOf: (cell: CellSummary) => string): string[] {
  const why = (cell: CellSummary): string | undefined => whyNoPoint(cell, view);
  return groupsBy(cells.filter(why), [why]).map((alike) => {
    const lines = groupsBy(alike, [titleOf]).map((line) => {
      const values = [...new Set(line.flatMap((cell) => view.along.of(cell) ?? []))].sort((a, b) => a - b);
      return titleOf(line[0]) + (values.length > 0 ? ` at ${view.along.name} = ${values.join(', ')}` : '');
    });
    return `Left out, with ${why(alike[0]) ?? ''}: ${lines.join('; ')}.`;
  });
}

/** What differs between a plot of means and one of worst cases. */
interface Wording {
  /** Says what is fixed in a panel. */
  readonly captionOf: (cells: readonly Cell[], along: Variable) => string;
  /** Explains the points' remarks, by one of them. */
  readonly explain: (remark: string) => string;
}

/** Each algorithm, with each choice of its parameters, is a line, and whatever else varies makes panels. */
export function plotCosts(cells: readonly Cell[], view: View, wording: Wording, options: PlotOptions): string {
  const { trade, along, xTitle, yTitle } = view;
  const title = `${yTitle} against ${xTitle}`;
  const shown = cells.filter((cell) => whyNoPoint(cell, view) === undefined);
  const values = shown.flatMap((cell) => (trade ? cell[trade]?.mean : along.of(cell)) ?? []);
  if (values.length === 0)
    throw new InputError(`there is nothing to plot: no correct run has a figure above zero for ${title}`);

  const paramsOfLine = ({ params = {} }: CellSummary): string[] =>
    describeParams(
      Object.fromEntries(Object.entries(params).filter(([name]) => !along.isParameter || name !== along.name)),
    );
  const lineOf = (cell: CellSummary): string => JSON.stringify([cell.algorithm, paramsOfLine(cell)]);
  const titleOf = (cell: CellSummary): string =>
    [options.titles?.get(cell.algorithm) ?? cell.algorithm, ...paramsOfLine(cell)].join(', ');
  const firstOfLines = groupsBy(shown, [lineOf]).map(([first]) => first);

  const xAxis = (trade ? costAxis : parameterAxis)(xTitle, values);
  const pointsIn = (some: readonly Cell[]): Point[] => some.flatMap((cell) => pointsOf(cell, view, xAxis.domain));
  const all = pointsIn(shown);
  const yAxis = (view.divisor ? ratioAxis : costAxis)(
    yTitle,
    all.flatMap((point) => [point.y, point.y + point.margin, point.bound ?? point.y]),
  );
  const axis = { labelAnchor: 'center', labelArrow: 'none' } as const;
  const roomForLabels = Math.min(100, widthOf(`${along.name} = 000`, { size: FONT_SIZE - 2 }) / 2 + 4);
  const inset = trade ? { x: roomForLabels, y: 22 } : { x: 14, y: 10 };

  const panels = panelsOf(shown, along, lineOf).map((cells): CaptionedPlot => {
    const lines = firstOfLines.map(lineOf).map((line) => pointsIn(cells.filter((cell) => lineOf(cell) === line)));
    const plot: CaptionedPlot['plot'] = (room) => {
      const x = room ? fitAxis(xAxis, 'x', room.width, inset.x) : xAxis;
      const y = room ? fitAxis(yAxis, 'y', room.height, inset.y) : yAxis;
      return {
        x: { type: x.type, domain: x.domain, inset: inset.x },
        y: { type: y.type, domain: y.domain, inset: inset.y, nice: !y.ticks },
        marks: [
          Plot.gridX(x.ticks),
          Plot.gridY(y.ticks),
          Plot.axisX(x.ticks, { ...axis, label: x.label, text: x.text, labelOffset: 38 }),
          Plot.axisY(y.ticks, { ...axis, label: y.label, text: y.text, labelOffset: 66 }),
          Plot.frame(),
          lines.map((points, series) => boundMarks(points, styleOf(series))),
          lines.map((points, series) => meanMarks(points, styleOf(series), y.domain[0])),
          lines.map((points, series) => remarkLabels(points, styleOf(series))),
          trade ? linesToLabel(lines).map((points) => endLabels(points, along.name)) : [],
        ],
      };
    };
    return { caption: wording.captionOf(cells, along), plot };
  });
  const remarks = all.flatMap(({ remark }) => remark ?? []).slice(0, 1);
  const note = [...remarks.map(wording.explain), ...notesOnLeftOut(cells, view, titleOf)].join(' ');
  const legend = firstOfLines.map((cell, series) => ({ title: titleOf(cell), ...styleOf(series) }));
  return renderFigure(
    title,
    all.some(({ bound }) => bound !== null) ? [...legend, BOUND_ENTRY] : legend,
    panels,
    note,
    options.printWidth,
  );
}
