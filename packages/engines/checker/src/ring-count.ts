/** An exact number of rings. Past 2⁵³ it is a string of digits, since JSON has no larger whole numbers. */
export type RingCount = number | string;

export function addRings(...counts: readonly (RingCount | bigint)[]): RingCount {
  const sum = counts.reduce<bigint>((total, count) => total + BigInt(count), 0n);
  return sum <= Number.MAX_SAFE_INTEGER ? Number(sum) : String(sum);
}
