import { createRandom } from '@ringleader/ring';
import type { Outside } from './code.js';

const CENTURY_MS = 100 * 365 * 24 * 3600 * 1000;
/** Its multiples, less their whole parts, fill the interval from 0 to 1 as evenly as any sequence can. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** The extremes of chance last only so long, so that a loop which draws until it gets something else still ends. */
const EXTREME_DRAWS = 1000;
/** Between two looks at a clock 10⁰ to 10¹⁰ ms go by: from a millisecond to months. */
const PACES = 11;

export interface SourceUse {
  readonly source: string;
  readonly kind: 'chance' | 'clock' | 'timer';
  /** For its stack. */
  readonly error: Error;
}

/**
 * One course of time and chance. `Math.random()` is 0 in world 0, nearly 1 in world 1, and spread evenly in the others.
 * So `if (Math.random() < 1e-9)` shows at once, and `Math.floor(Math.random() * 1000) === 777` within a few thousand.
 */
export class World {
  /** The first use of each source. */
  readonly used: SourceUse[] = [];
  readonly deferred: unknown[] = [];
  private draws = 0;
  private ticks = 0;
  private random: ((limit: number) => number) | undefined;
  private usual: World | undefined;

  /** With `only`, all other sources are as in world 0. */
  constructor(
    private readonly index: number,
    private readonly only?: string,
  ) {}

  /** The world that answers for a source. */
  use(source: string, kind: SourceUse['kind'], error?: Error): World {
    if (!this.used.some((use) => use.source === source)) this.used.push({ source, kind, error: error ?? new Error() });
    return source === (this.only ?? source) ? this : (this.usual ??= new World(0));
  }

  readonly outside: Outside = (source, kind, error) => {
    const world = this.use(source, kind, error);
    return kind === 'clock' ? world.now() : world.fraction();
  };

  fraction(): number {
    const { index } = this;
    if (index < 2 && this.draws++ < EXTREME_DRAWS) return index === 0 ? 0 : 1 - Number.EPSILON;
    return this.draws++ === 0 ? (index * GOLDEN) % 1 : (this.random ??= createRandom(index))(2 ** 32) / 2 ** 32;
  }

  now(): number {
    return Math.floor(((this.index * GOLDEN) % 1) * CENTURY_MS) + this.ticks++ * 10 ** (this.index % PACES);
  }

  /** In every other world, what was put off happens at once. In the others it never does. */
  runDeferred(): void {
    for (const callback of this.deferred.splice(0)) {
      try {
        if (this.index % 2 === 1 && typeof callback === 'function') (callback as () => void)();
      } catch {
        // Only what it did to the process matters.
      }
    }
  }
}
