import type { Fault } from '@ringleader/core';
import type { Mark } from './marks.js';
import { box, element, rounded, text, type Content } from './svg.js';
import type { Theme } from './theme.js';

export type SymbolName = Mark | Fault['kind'] | 'notice' | 'lost-in-crash' | 'moved-on' | 'violation' | 'informed';

/** In the order of the legend. */
export const SYMBOL_MEANINGS: Readonly<Record<SymbolName, string>> = {
  'dropped-out': 'drops out',
  elect: 'is elected',
  resign: 'resigns',
  impossible: 'says “impossible”',
  halt: 'halts',
  crash: 'throws an error',
  dead: 'crashes',
  notice: 'notice of a crash',
  'lost-in-crash': 'lost in a crash',
  'moved-on': 'moves on after a crash',
  timeout: 'timer fires',
  lose: 'message lost',
  duplicate: 'duplicated',
  overtake: 'overtakes',
  violation: 'violation',
  informed: 'has heard of',
};

const DAGGER = 'M0-4.5V4.5M-3-1.5H3';

function star(points: number, outer: number, inner: number): string {
  return Array.from({ length: 2 * points }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (Math.PI * i) / points];
    return `${rounded(radius * Math.sin(angle))},${rounded(-radius * Math.cos(angle))}`;
  }).join(' ');
}

/** About 20 units across, centred on the origin. Each has a shape of its own, so none relies on its colour. */
export function symbol(name: SymbolName, { paper, ink, gold, alarm, shade }: Theme): Content {
  const stroke = (d: string, colour = ink): Content =>
    element('path', { d, fill: 'none', stroke: colour, 'stroke-width': 1.9, 'stroke-linecap': 'round' });
  const outlined = { fill: paper, stroke: ink, 'stroke-width': 1.3, 'stroke-linejoin': 'round' };
  const disc = element('circle', { r: 7.5, ...outlined });
  const warning = element('path', { d: 'M0-10 10 0 0 10-10 0z', ...outlined, stroke: alarm });
  switch (name) {
    case 'dropped-out':
      return [disc, stroke('M-3-3 3 3M3-3-3 3')];
    case 'elect':
      return element('polygon', { points: star(5, 12.5, 5.6), ...outlined, fill: gold });
    case 'resign':
      return [element('polygon', { points: star(5, 11, 5), ...outlined }), stroke('M-9 9 9-9')];
    case 'impossible':
      return [disc, stroke('M-5 5 5-5')];
    case 'halt':
      return box(10, 10, { fill: ink, stroke: paper, rx: 1 });
    case 'crash':
      return element('polygon', { points: star(9, 11, 5.5), fill: alarm });
    case 'dead':
      return [element('circle', { r: 9, fill: ink, stroke: paper }), stroke(DAGGER, paper)];
    case 'notice':
      return [box(14, 15, outlined), stroke(DAGGER)];
    case 'lost-in-crash':
      return [warning, stroke(DAGGER, alarm)];
    case 'moved-on':
      return [disc, stroke('M-4 0H4M1-3 4 0 1 3')];
    case 'timeout':
      return [disc, stroke('M0-4V0H3')];
    case 'lose':
      return [warning, stroke('M-3-3 3 3M3-3-3 3', alarm)];
    case 'duplicate':
      return [warning, text({ x: 0, y: 0 }, '2', 11, { fill: alarm, 'text-anchor': 'middle', 'font-weight': 700 })];
    case 'overtake':
      return [warning, stroke('M-4-3-1 0-4 3M1-3 4 0 1 3', alarm)];
    case 'violation':
      return element('circle', { r: 9, fill: 'none', stroke: alarm, 'stroke-width': 1.5, 'stroke-dasharray': '3 1.7' });
    case 'informed':
      return box(20, 14, { fill: shade, rx: 3 });
  }
}
