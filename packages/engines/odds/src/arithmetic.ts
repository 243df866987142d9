import { Decimal } from 'decimal.js';

/** Sums, products and quotients of numbers that are never negative, and may be infinite. */
export interface Arithmetic<N> {
  readonly of: (value: number) => N;
  readonly plus: (a: N, b: N) => N;
  readonly times: (a: N, b: N) => N;
  readonly over: (a: N, b: N) => N;
  /** By more than rounding can explain. */
  readonly exceeds: (a: N, b: N) => boolean;
  /** With more expected moves than this, what is put down to rounding at each could add up to the ninth digit. */
  readonly mostMoves: number;
}

export const DOUBLES: Arithmetic<number> = {
  of: (value) => value,
  plus: (a, b) => a + b,
  times: (a, b) => a * b,
  over: (a, b) => a / b,
  exceeds: (a, b) => a > b * (1 + 1e-13),
  mostMoves: 1e3,
};

export function createDecimals(): Arithmetic<Decimal> {
  const Long = Decimal.clone({ precision: 100 });
  const rounding = new Long(1).plus('1e-92');
  return {
    of: (value) => new Long(value),
    plus: (a, b) => a.plus(b),
    times: (a, b) => a.times(b),
    over: (a, b) => a.dividedBy(b),
    exceeds: (a, b) => a.greaterThan(b.times(rounding)),
    mostMoves: 1e80,
  };
}
