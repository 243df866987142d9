import { formatCount } from '@ringleader/text';

export interface Axis {
  readonly type: 'log' | 'linear';
  readonly label: string;
  readonly domain: readonly [number, number];
  /** The library chooses them unless given. */
  readonly ticks?: readonly number[];
  readonly text?: (tick: number) => string;
}

/** Ticks are no closer than this many would be, evenly spaced. */
const MOST_GAPS = 11;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Such as 10⁶ or 2×10⁶. */
function scientific(tick: number): string {
  const [leading, power] = tick.toExponential(0).split('e+');
  return `${leading === '1' ? '' : `${leading}×`}10${power.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}

function extent(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** A log axis for a cost: at powers of ten or, over a short range, at 1, 2 and 5 times them. */
export function costAxis(label: string, values: readonly number[]): Axis {
  const [least, greatest] = extent(values);
  const wide = greatest / least > 100;
  const marks = Array.from({ length: 18 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
  const low = marks.findLast((mark) => mark <= least) ?? least;
  const high = marks.find((mark) => mark >= greatest && mark > low) ?? greatest;
  const ticks = marks.filter((mark) => mark >= low && mark <= high && (!wide || String(mark).startsWith('1')));
  return { type: 'log', label, domain: [low, high], ticks, text: wide || high > 50_000 ? scientific : formatCount };
}

/** A linear axis from zero, on which a cost that grows as its divisor does is level. */
export function ratioAxis(label: string, values: readonly number[]): Axis {
  return { type: 'linear', label, domain: [0, extent(values)[1]] };
}

/** For n, k or a parameter, marked at the values that were run, as far as they fit. It is linear only if one is zero. */
export function parameterAxis(label: string, values: readonly number[]): Axis {
  const [least, greatest] = extent(values);
  const type = least > 0 ? 'log' : 'linear';
  const position = type === 'log' ? Math.log : Number;
  const gap = (position(greatest) - position(least)) / MOST_GAPS;
  const ticks = [least];
  for (const value of [...new Set(values)].sort((a, b) => a - b).slice(1))
    if (position(value) - position(ticks[ticks.length - 1]) >= gap) ticks.push(value);
  return { type, label, domain: [least, greatest], ticks, text: formatCount };
}
