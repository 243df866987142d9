import { escapeControls } from '@ringleader/text';

/** Markup that is safe to write out. A plain string is always text. */
export interface Markup {
  readonly xml: string;
}

export type Content = Markup | string | false | undefined | readonly Content[];
export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

// XML has no way to write a control character, a lone surrogate or U+FFFE and U+FFFF.
const escapeText = (text: string): string =>
  escapeControls(text).replace(/[&<>"\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd');

export const rounded = (value: number): number => Math.round(value * 10) / 10;

function write(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'string') return escapeText(content);
  return 'xml' in content ? content.xml : content.map(write).join('');
}

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  let open = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    open += ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escapeText(value)}"`;
  }
  const inside = write(content);
  return { xml: inside === '' ? `${open}/>` : `${open}>${inside}</${name}>` };
}

export const tooltip = (text: string): Markup => element('title', {}, text);

export function placed({ x, y }: Point, attributes: Attributes, ...content: Content[]): Markup {
  return element('g', { transform: `translate(${rounded(x)} ${rounded(y)})`, ...attributes }, content);
}

export function line(from: Point, to: Point, attributes: Attributes): Markup {
  return element('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...attributes });
}

/** Centred on the point's height. Not every SVG reader knows `dominant-baseline`. */
export function text({ x, y }: Point, words: string, size: number, attributes: Attributes): Markup {
  return element('text', { x, y: y + 0.35 * size, 'font-size': size, ...attributes }, words);
}

export function box(width: number, height: number, attributes: Attributes): Markup {
  return element('rect', { x: -width / 2, y: -height / 2, width, height, ...attributes });
}

/** A shape and not a marker, because a marker needs an id, and ids clash when a page holds several figures. */
export function arrowhead(tip: Point, angle: number, size: number, fill: string): Markup {
  const corner = (turn: number): string =>
    `${rounded(tip.x - size * Math.cos(angle + turn))},${rounded(tip.y - size * Math.sin(angle + turn))}`;
  return element('polygon', { points: `${rounded(tip.x)},${rounded(tip.y)} ${corner(0.38)} ${corner(-0.38)}`, fill });
}
