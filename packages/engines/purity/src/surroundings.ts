// Stands in for every clock and source of chance, so that a step can be taken at other times and with other luck.
import { createRandom } from '@ringleader/ring';

type Call = (...args: never[]) => unknown;
type Fake = (world: World, real: () => unknown, ...args: unknown[]) => unknown;

const YEAR = 365 * 24 * 3600 * 1000;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** The extremes of chance last only so long, so that a loop which draws until it gets something else still ends. */
const EXTREME_DRAWS = 1000;

export interface SourceUse {
  readonly source: string;
  readonly kind: 'chance' | 'clock' | 'timer';
  /** For its stack. */
  readonly error: Error;
}

/** One course of time and chance. Worlds 0 and 1 have the extremes of chance, and the others spread evenly. */
export class World {
  /** The first use of each source. */
  readonly used: SourceUse[] = [];
  private readonly deferred: unknown[] = [];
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
  use(source: string, kind: SourceUse['kind']): World {
    if (!this.used.some((use) => use.source === source)) this.used.push({ source, kind, error: new Error() });
    return source === (this.only ?? source) ? this : (this.usual ??= new World(0));
  }

  defer(callback: unknown): void {
    this.deferred.push(callback);
  }

  fraction(): number {
    const { index } = this;
    if (index < 2 && this.draws++ < EXTREME_DRAWS) return index === 0 ? 0 : 1 - Number.EPSILON;
    return this.draws++ === 0 ? (index * GOLDEN) % 1 : (this.random ??= createRandom(index))(2 ** 32) / 2 ** 32;
  }

  /** Between two looks at it, from a millisecond to months go by. */
  now(): number {
    return Math.floor(((this.index * GOLDEN) % 1) * 100 * YEAR) + this.ticks++ * 10 ** (this.index % 11);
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

/** The same shape, with the world's time for each number. */
function retimed(value: unknown, world: World): unknown {
  if (typeof value === 'number') return world.now();
  if (typeof value === 'bigint') return BigInt(world.now()) * 1_000_000n;
  if (Array.isArray(value)) return value.map((part) => retimed(part, world));
  return Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, retimed(part, world)]));
}

const clock: Fake = (world, real) => retimed(real(), world);
const later: Fake = (world, _real, callback) => (world.defer(callback), { ref() {}, unref() {} });
const uuid: Fake = (world, real) =>
  String(real()).replace(/[\da-f]/g, () => Math.floor(16 * world.fraction()).toString(16));
const bytes: Fake = (world, real) => {
  const filled = real() as ArrayBufferView;
  new Uint8Array(filled.buffer, filled.byteOffset, filled.byteLength).forEach(
    (_, i, all) => (all[i] = 256 * world.fraction()),
  );
  return filled;
};

/** By the path to each from the global object or, after `node:`, from one of Node's modules. */
const SOURCES: Readonly<Record<SourceUse['kind'], Readonly<Record<string, Fake>>>> = {
  chance: {
    'Math.random': (world) => world.fraction(),
    'crypto.getRandomValues': bytes,
    'crypto.randomUUID': uuid,
    'node:crypto.randomBytes': bytes,
    'node:crypto.randomFillSync': bytes,
    'node:crypto.getRandomValues': bytes,
    'node:crypto.randomUUID': uuid,
    'node:crypto.randomInt': (world, _real, ...range) => {
      const [min, max] = (range.length > 1 ? range : [0, ...range]) as number[];
      return min + Math.floor((max - min) * world.fraction());
    },
    'process.pid': (world) => 1 + Math.floor(2 ** 22 * world.fraction()),
  },
  clock: Object.fromEntries(
    [
      ...['Date.now', 'performance.now', 'performance.timeOrigin'],
      ...['hrtime.bigint', 'hrtime', 'uptime', 'cpuUsage', 'memoryUsage', 'resourceUsage'].map(
        (name) => `process.${name}`,
      ),
      ...['uptime', 'loadavg', 'freemem'].map((name) => `node:os.${name}`),
    ].map((path) => [path, clock]),
  ),
  timer: {
    ...Object.fromEntries(
      ['setTimeout', 'setInterval', 'setImmediate']
        .flatMap((name) => [name, `node:timers.${name}`])
        .concat('queueMicrotask', 'process.nextTick')
        .map((path) => [path, later]),
    ),
    'Promise.prototype.then': (world, _real, callback) => (world.defer(callback), new Promise(() => undefined)),
  },
};

const PRINTING = [
  'log',
  'info',
  'debug',
  'warn',
  'error',
  'table',
  'dir',
  'trace',
  'timeLog',
  'timeEnd',
  'count',
  'group',
]
  .map((method) => `console.${method}`)
  .concat('process.stdout.write', 'process.stderr.write');

export class Surroundings {
  /** While there is none, every source is the real one. */
  world: World | undefined;
  private readonly restorers: (() => void)[] = [];

  constructor(private readonly hostModules?: ReadonlyMap<string, unknown>) {}

  /** Puts the stand-ins in place for as long as `act` takes. What the code prints in a world is dropped. */
  during(act: () => void): void {
    try {
      for (const [kind, fakes] of Object.entries(SOURCES)) {
        for (const [source, fake] of Object.entries(fakes)) {
          this.replace(source, (world, ...rest) => fake(world.use(source, kind as SourceUse['kind']), ...rest));
        }
      }
      for (const method of PRINTING) this.replace(method, () => true);
      this.replaceDate();
      this.replaceDateFormats();
      act();
    } finally {
      for (const restore of this.restorers.splice(0).reverse()) restore();
    }
  }

  private replace(path: string, fake: Fake): void {
    const [root, ...keys] = path.startsWith('node:') ? path.split('.') : ['', ...path.split('.')];
    const key = keys.pop() as string;
    const top =
      root === '' ? globalThis : (this.hostModules?.get(root) ?? this.hostModules?.get(root.slice('node:'.length)));
    const owner = keys.reduce((object, name) => (object as Record<string, unknown> | undefined)?.[name], top);
    const real = (owner as Record<string, unknown> | undefined)?.[key];
    if (real === undefined) return;
    if (typeof real !== 'function')
      this.define(owner as object, key, { get: () => (this.world ? fake(this.world, () => real) : real) });
    else {
      const apply = (call: Call, self: unknown, args: unknown[]): unknown =>
        this.world ? fake(this.world, () => Reflect.apply(call, self, args), ...args) : Reflect.apply(call, self, args);
      this.define(owner as object, key, { value: new Proxy(real as Call, { apply }), writable: true });
    }
  }

  private replaceDate(): void {
    const RealDate = Date;
    const value = new Proxy(RealDate, {
      construct: (_, args, target) =>
        Reflect.construct(RealDate, args.length > 0 ? args : [RealDate.now()], target) as Date,
      apply: () => new RealDate(RealDate.now()).toString(),
    });
    this.define(globalThis, 'Date', { value, writable: true });
  }

  /** Given no date, these take the present one. */
  private replaceDateFormats(): void {
    const { prototype } = Intl.DateTimeFormat;
    for (const key of ['format', 'formatToParts']) {
      const real = Reflect.getOwnPropertyDescriptor(prototype, key) as TypedPropertyDescriptor<
        (date: unknown) => unknown
      >;
      function get(this: Intl.DateTimeFormat): (date?: unknown) => unknown {
        return (date = Date.now()) => (real.get?.call(this) ?? real.value)?.call(this, date);
      }
      this.define(prototype, key, { get });
    }
  }

  private define(owner: object, key: string, descriptor: PropertyDescriptor): void {
    const before = Reflect.getOwnPropertyDescriptor(owner, key);
    Reflect.defineProperty(owner, key, { ...descriptor, configurable: true });
    this.restorers.push(() =>
      before ? Reflect.defineProperty(owner, key, before) : Reflect.deleteProperty(owner, key),
    );
  }
}
