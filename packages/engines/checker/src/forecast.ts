import type { UnitResult } from './result.js';
import { isPart, type CheckUnit } from './units.js';

/** Until two sizes have been measured. Chang–Roberts grows so. */
const FIRST_GROWTH = 4;
/** Of the parts of a size: with so many done, they say more of the rest than the smaller sizes do. */
const TELLING_SHARE = 1 / 16;

/**
 * Says how far a check by behaviours has got. Nobody knows their number beforehand, so the work of the sizes to come
 * is taken to grow as that of the last two did. If n = 16 sent 1 billion messages, and half of n = 17 has sent 2 billion,
 * then a check up to 18 has done about 3 of 1 + 4 + 16.
 */
export class Forecast {
  runs = 0;
  /** The greatest size of which a part is done. */
  size = 0;
  private readonly sizes = new Map<number, { share: number; messages: number }>();

  /** Of the parts, one in `shards` is to be done. */
  constructor(
    private readonly upTo: number,
    private readonly shards = 1,
  ) {}

  enter(unit: CheckUnit, { runs, messages }: UnitResult): void {
    this.runs += runs;
    this.size = Math.max(this.size, unit.n);
    if (!isPart(unit)) return;
    const before = this.sizes.get(unit.n) ?? { share: 0, messages: 0 };
    const share = Math.min(1, before.share + this.shards / unit.of);
    this.sizes.set(unit.n, { share, messages: before.messages + messages });
  }

  /** Of all the work. */
  get share(): number {
    let [done, all, last, growth] = [0, 0, 0, FIRST_GROWTH];
    for (let n = 1; n <= this.upTo; n++) {
      const { share = 0, messages = 0 } = this.sizes.get(n) ?? {};
      const work = share >= TELLING_SHARE && messages > 0 ? messages / share : Math.max(messages, last * growth);
      if (last > 0) growth = Math.max(1, work / last);
      [done, all, last] = [done + messages, all + work, work];
    }
    return all === 0 ? 0 : done / all;
  }
}
