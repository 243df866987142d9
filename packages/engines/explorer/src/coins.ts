import { NoVerdict, type Coins } from '@ringleader/core';
import { formatCount } from '@ringleader/text';

const MOST_OUTCOMES = 1_000_000;
const MOST_FLIPS = 200;

export class TooManyOutcomes extends NoVerdict {
  constructor() {
    super(`the coins of one step can fall in over ${formatCount(MOST_OUTCOMES)} ways`);
  }
}

/** Goes through every way in which the coins of a step can fall, by taking the step again and again. */
export class EveryCoin {
  private readonly coins: number[] = [];
  private readonly limits: number[] = [];
  /** It is thrown again after the step, which may have caught it. */
  private gaveUp: NoVerdict | undefined;

  readonly flip: Coins = (limit) => {
    if (limit > MOST_OUTCOMES) throw (this.gaveUp = new TooManyOutcomes());
    const index = this.limits.push(limit) - 1;
    if (index >= MOST_FLIPS)
      throw (this.gaveUp = new NoVerdict(`one step can call io.random over ${MOST_FLIPS} times`));
    return (this.coins[index] ??= 0);
  };

  /** `take` takes the step with `flip` for its coins, and `visit` then hears how they fell. */
  forEach(take: () => void, visit: (coins: number[], probability: number) => void): void {
    const { coins, limits } = this;
    coins.length = 0;
    for (let outcomes = 1; outcomes === 1 || coins.length > 0; outcomes++) {
      if (outcomes > MOST_OUTCOMES) throw new TooManyOutcomes();
      limits.length = 0;
      take();
      if (this.gaveUp) throw this.gaveUp;
      coins.length = limits.length;
      visit([...coins], 1 / limits.reduce((ways, limit) => ways * limit, 1));
      // Counts on like an odometer.
      while (coins.length > 0 && ++coins[coins.length - 1] >= limits[coins.length - 1]) coins.pop();
    }
  }
}
