import { abridge, widthOf } from '@ringleader/lettering';
import type { Axis } from './axes.js';
import { FONT_SIZE } from './styles.js';

const FONT = { size: FONT_SIZE };
/** In pixels, the least between the texts of two ticks. */
const GAP = 5;
/** In pixels, how far an axis's label may reach into the margins at its two ends together. */
const OVERHANG = 32;

/** The axis as it fits a frame's side of `length` pixels: with every tick, or every second, or third, and so on. */
export function fitAxis(axis: Axis, side: 'x' | 'y', length: number, inset: number): Axis {
  const { type, domain, ticks: all, text = String } = axis;
  const label = abridge(axis.label, FONT, length + OVERHANG);
  const position = type === 'log' ? Math.log : Number;
  const scale = (length - 2 * inset) / (position(domain[1]) - position(domain[0]));
  const sizeOf = (tick: number): number => (side === 'x' ? widthOf(text(tick), FONT) : FONT_SIZE);
  const areApart = (a: number, b: number): boolean =>
    (position(b) - position(a)) * scale >= (sizeOf(a) + sizeOf(b)) / 2 + GAP;
  const ticks = all
    ?.map((_, skipped) => all.filter((_, place) => place % (skipped + 1) === 0))
    .find((some) => some.every((tick, place) => place === 0 || areApart(some[place - 1], tick)));
  return { ...axis, label, ticks: ticks ?? all?.slice(0, 1) };
}
