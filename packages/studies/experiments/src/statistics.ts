// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- whoever compiles this file needs those types
/// <reference path="./jstat.d.ts" />
import jStat from 'jstat';

export interface Estimate {
  readonly mean: number;
  /** Half the width of the mean's 95% confidence interval, by Student's t. One value gives none. */
  readonly margin: number | null;
  readonly max: number;
}

/** From independent samples, at least one. */
export function estimateMean(values: readonly number[]): Estimate {
  const count = values.length;
  const standardError = jStat.stdev(values, true) / Math.sqrt(count);
  return {
    mean: jStat.mean(values),
    margin: count > 1 ? jStat.studentt.inv(0.975, count - 1) * standardError : null,
    max: values.reduce((a, b) => Math.max(a, b)),
  };
}

/** The e of the power law y = c·xᵉ, by least squares on the logarithms. It needs two values of x where y > 0. */
export function fitExponent(points: readonly (readonly [x: number, y: number])[]): number | null {
  const positive = points.filter(([, y]) => y > 0);
  if (new Set(positive.map(([x]) => x)).size < 2) return null;
  const [xs, ys] = [0, 1].map((axis) => positive.map((point) => Math.log(point[axis])));
  return jStat.covariance(xs, ys) / jStat.variance(xs, true);
}
