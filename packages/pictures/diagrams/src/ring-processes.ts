import type { RingLayout } from './ring-layout.js';
import type { Mark, Standing } from './marks.js';
import type { Seat } from './snapshot.js';
import { element, placed, rounded, text, tooltip, type Content, type Point } from './svg.js';
import { symbol } from './symbols.js';
import type { Theme } from './theme.js';

interface Badge {
  readonly name: string;
  /** What is written on it. */
  readonly nickname: string;
  readonly colour: string;
}

/** In pixels, between the ring and a dead process. Where messages are diamonds, they queue in that gap. */
const ASIDE = { usual: 4, pastDiamonds: 24 };

const marksOf = ({ role, stopped }: Standing): Mark[] => [
  ...(role === 'competing' ? [] : [role]),
  ...(stopped ? [stopped] : []),
];

/** On a crowded ring there is room only for the rare ones. */
export function marksShown(standing: Standing, layout: RingLayout): Mark[] {
  return marksOf(standing).filter(
    (mark) => layout.showsLabels || mark === 'elect' || mark === 'crash' || mark === 'dead',
  );
}

export function drawProcess(
  { process, standing, blamed }: Seat,
  place: number,
  badge: Badge,
  layout: RingLayout,
  theme: Theme,
): Content {
  const isDead = standing.stopped === 'dead';
  const { name, nickname } = badge;
  const colour = isDead ? theme.muted : badge.colour;
  const radius = layout.processRadius;
  const hollow = isDead || standing.role === 'dropped-out' || standing.role === 'impossible';
  const lettering = { fill: hollow ? colour : theme.paper, 'text-anchor': 'middle', 'font-weight': 700 };
  const rim = { stroke: colour, 'stroke-width': Math.min(2, radius / 3), 'stroke-dasharray': isDead && '3 3' };
  const alarm = { fill: 'none', stroke: theme.alarm, 'stroke-width': 2.5, 'stroke-dasharray': '5 3' };

  function drawMark(mark: Mark): Content {
    const [scale, offset] =
      mark === 'elect' ? [Math.max(0.9, radius / 19), 0.7 * radius + 4] : [Math.max(0.6, radius / 23), 0.8 * radius];
    const corner = { x: offset, y: mark === standing.stopped ? offset : -offset };
    return placed(corner, {}, element('g', { transform: `scale(${rounded(scale)})` }, symbol(mark, theme)));
  }

  return placed(
    // The ring closes: it runs on unbroken, and the dead process is put aside.
    layout.pointAt(place, isDead ? -radius - (layout.showsTokenText ? ASIDE.usual : ASIDE.pastDiamonds) : 0),
    { class: ['process', ...marksOf(standing), ...(blamed ? ['violation'] : [])].join(' ') },
    tooltip(`p${process} has label ${name}${isDead ? ', and has crashed' : ''}`),
    element('circle', { r: radius, fill: hollow ? theme.paper : colour, ...rim }),
    layout.showsLabels && text({ x: 0, y: 0 }, nickname, layout.labelSize(nickname), lettering),
    blamed && element('circle', { r: radius + 5, ...alarm }),
    marksShown(standing, layout).map(drawMark),
  );
}

export function drawShade(place: number, layout: RingLayout, { shade }: Theme): Content {
  const radius = rounded(layout.radius);
  const write = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;
  // A little wider than one place, so that no seam shows between neighbours.
  const d = `M${[-0.51, 0, 0.51].map((offset) => write(layout.pointAt(place + offset))).join(`A${radius} ${radius} 0 0 1 `)}`;
  const breadth = 2 * layout.processRadius + 18;
  return element('path', { d, class: 'informed', fill: 'none', stroke: shade, 'stroke-width': breadth });
}
