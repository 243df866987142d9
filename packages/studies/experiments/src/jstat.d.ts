// jStat ships no types. These are the functions that we call.
declare module 'jstat' {
  const jStat: {
    mean(values: readonly number[]): number;
    stdev(values: readonly number[], ofSample: true): number;
    variance(values: readonly number[], ofSample: true): number;
    covariance(xs: readonly number[], ys: readonly number[]): number;
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
