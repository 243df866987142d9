// Stands in for the usual clocks, timers and sources of chance, so that a step can be taken in another world.
import type { SourceUse, World } from './world.js';

type Fake = (world: World, real: () => unknown, ...args: unknown[]) => unknown;

const clock: Fake = (world) => world.now();
const later: Fake = (world, _real, callback) => (world.deferred.push(callback), { ref() {}, unref() {} });
const uuid: Fake = (world, real) =>
  String(real()).replace(/[\da-f]/g, () => Math.floor(16 * world.fraction()).toString(16));
const bytes: Fake = (world, real) => {
  const filled = real() as ArrayBufferView;
  const all = new Uint8Array(filled.buffer, filled.byteOffset, filled.byteLength);
  all.set(all.map(() => 256 * world.fraction()));
  return filled;
};

/** By the path to each from the global object or, after `node:`, from one of Node's modules. */
const SOURCES: Readonly<Record<SourceUse['kind'], Readonly<Record<string, Fake>>>> = {
  chance: {
    'Math.random': (world) => world.fraction(),
    'crypto.getRandomValues': bytes,
    'crypto.randomUUID': uuid,
    'node:crypto.randomBytes': bytes,
    'node:crypto.randomUUID': uuid,
    'node:crypto.randomInt': (world, _real, ...range) => {
      const [min, max] = (range.length > 1 ? range : [0, ...range]) as number[];
      return min + Math.floor((max - min) * world.fraction());
    },
  },
  clock: {
    'Date.now': clock,
    'performance.now': clock,
    'process.uptime': clock,
    'process.hrtime.bigint': (world) => BigInt(world.now()) * 1_000_000n,
    'process.hrtime': (world) => [world.now(), world.now()],
  },
  timer: {
    ...{ setTimeout: later, setInterval: later, setImmediate: later, queueMicrotask: later, 'process.nextTick': later },
    'Promise.prototype.then': (world, _real, callback) => (world.deferred.push(callback), new Promise(() => undefined)),
  },
};

export class Surroundings {
  /** While there is none, every source is the real one. */
  world: World | undefined;
  private readonly restorers: (() => void)[] = [];

  constructor(private readonly hostModules?: ReadonlyMap<string, unknown>) {}

  /** Puts the stand-ins in place for as long as `act` takes. What the code prints in a world is dropped. */
  during<Result>(act: () => Result): Result {
    try {
      for (const [kind, fakes] of Object.entries(SOURCES)) {
        for (const [source, fake] of Object.entries(fakes))
          this.replace(source, (world, ...rest) => fake(world.use(source, kind as SourceUse['kind']), ...rest));
      }
      for (const method of Object.keys(console)) this.replace(`console.${method}`, () => undefined);
      for (const stream of ['stdout', 'stderr']) this.replace(`process.${stream}.write`, () => true);
      // `new Date()` and `Date()` do not call `Date.now` of themselves.
      this.intercept(globalThis, 'Date', {
        construct: (real, args, target) =>
          Reflect.construct(real, args.length > 0 ? args : [Date.now()], target) as Date,
        apply: () => new Date().toString(),
      });
      return act();
    } finally {
      for (const restore of this.restorers.splice(0).reverse()) restore();
    }
  }

  private replace(path: string, fake: Fake): void {
    const keys = path.split('.');
    const key = keys.pop() as string;
    const partOf = (object: unknown, name: string): unknown =>
      name.startsWith('node:')
        ? (this.hostModules?.get(name) ?? this.hostModules?.get(name.slice('node:'.length)))
        : Reflect.get(Object(object) as object, name);
    this.intercept(Object(keys.reduce(partOf, globalThis)) as object, key, {
      apply: (real, self, args: unknown[]) => {
        const call = (): unknown => Reflect.apply(real, self, args);
        return this.world ? fake(this.world, call, ...args) : call();
      },
    });
  }

  private intercept(owner: object, key: string, handler: ProxyHandler<() => unknown>): void {
    const real: unknown = Reflect.get(owner, key);
    if (typeof real !== 'function') return;
    const before = Reflect.getOwnPropertyDescriptor(owner, key);
    const value = new Proxy(real as () => unknown, handler);
    Reflect.defineProperty(owner, key, { value, writable: true, configurable: true });
    this.restorers.push(() =>
      before ? Reflect.defineProperty(owner, key, before) : Reflect.deleteProperty(owner, key),
    );
  }
}
