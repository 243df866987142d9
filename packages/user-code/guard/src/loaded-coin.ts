/** The least and the greatest that `Math.random` gives, which between them take the branches that chance seldom would. */
export const COIN_LOADS = [0, 1 - Number.EPSILON] as const;

/** Calls `act` with `Math.random` held at one value, and says whether that was called. */
export function withLoadedCoin<Result>(load: number, act: () => Result): { result: Result; flipped: boolean } {
  const { random } = Math;
  let flips = 0;
  // Only at first, so that a loop which draws until it gets something else still ends.
  Math.random = () => (flips++ < 1000 ? load : random());
  try {
    return { result: act(), flipped: flips > 0 };
  } finally {
    Math.random = random;
  }
}
