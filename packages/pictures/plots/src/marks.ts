import * as Plot from '@observablehq/plot';
import { formatCount } from '@ringleader/text';
import type { Point } from './points.js';
import { BOUND_DASHES, FONT_SIZE, type Style } from './styles.js';

const XY = { x: 'x', y: 'y' };
const RADIUS = { mean: 3.5, bound: 5.5, landmark: 6, remark: 7 };
const LABEL_OFFSET = { remark: 16, first: 14, firstAbove: -15, last: -13 };

export function boundMarks(points: readonly Point[], { colour, symbol }: Style): Plot.Markish[] {
  const bounded = points.filter(({ bound }) => bound !== null);
  const ends = bounded.filter((_, place) => place === 0 || place === bounded.length - 1);
  return [
    Plot.line(bounded, { x: 'x', y: 'bound', stroke: colour, strokeWidth: 1.3, strokeDasharray: BOUND_DASHES }),
    // Larger than a measured point, so that it still shows where the bound is met.
    Plot.dot(ends, { x: 'x', y: 'bound', symbol, r: RADIUS.bound, stroke: colour, strokeWidth: 1, fill: 'white' }),
  ];
}

/** An interval may reach below zero, so it is cut at `floor`, the foot of the axis. */
export function meanMarks(points: readonly Point[], { colour, symbol, dashes }: Style, floor: number): Plot.Markish[] {
  const interval = {
    y1: ({ y, margin }: Point) => Math.max(y - margin, floor),
    y2: ({ y, margin }: Point) => y + margin,
  };
  return [
    Plot.line(points, { ...XY, stroke: colour, strokeDasharray: dashes }),
    Plot.ruleX(
      points.filter(({ margin }) => margin > 0),
      { x: 'x', ...interval, stroke: colour },
    ),
    // An algorithm without the parameter is a landmark, which must show beneath a line that passes through it.
    Plot.dot(points, { ...XY, symbol, r: points.at(0)?.along === null ? RADIUS.landmark : RADIUS.mean, fill: colour }),
  ];
}

/** Circles each point that has a remark, and writes that under it. */
export function remarkLabels(points: readonly Point[], { colour }: Style): Plot.Markish {
  const partial = points.filter(({ remark }) => remark !== undefined);
  if (partial.length === 0) return [];
  return [
    Plot.dot(partial, { ...XY, r: RADIUS.remark, stroke: colour, strokeWidth: 1, strokeDasharray: '2 2' }),
    Plot.text(partial, { ...XY, text: 'remark', fontSize: FONT_SIZE - 2, dy: LABEL_OFFSET.remark, fill: colour }),
  ];
}

/** With a cost on each axis, the ends of a line say which values it runs between. */
export function endLabels(points: readonly Point[], along: string): Plot.Markish[] {
  const label = {
    ...XY,
    text: (point: Point) => `${along} = ${formatCount(point.along ?? 0)}`,
    fontSize: FONT_SIZE - 2,
  };
  return [
    Plot.text(points.slice(0, 1), {
      ...label,
      dy: points[0].remark === undefined ? LABEL_OFFSET.first : LABEL_OFFSET.firstAbove,
    }),
    Plot.text(points.slice(1).slice(-1), { ...label, dy: LABEL_OFFSET.last }),
  ];
}

/** Of the lines that run between the same ends, only the rightmost is labelled, or the labels would collide. */
export function linesToLabel(lines: readonly Point[][]): Point[][] {
  const rightwards = lines
    .filter((points) => points.length > 0 && points[0].along !== null)
    .sort((a, b) => a[0].x - b[0].x);
  return [...new Map(rightwards.map((points) => [`${points[0].along} ${points.at(-1)?.along}`, points])).values()];
}
