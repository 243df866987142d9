// In JavaScript a property that does not exist reads as undefined, so `hops < self.n` is false and `!p.isLeader` is
// true, and a check passes. What we hand to a user's code throws at such a read instead.
import { KNOWLEDGE, type Knowledge, type Self } from '@ringleader/core';

/** The language itself asks any object for these. */
const PROBES = new Set(['toJSON', 'then']);

type Advice = (key: string) => string | undefined;

function refusingUnknown(what: string, advice?: Advice): ProxyHandler<object> {
  return {
    get(target, key, owner: object) {
      const value = (target as Record<PropertyKey, unknown>)[key];
      if (value !== undefined || typeof key === 'symbol' || key in target || PROBES.has(key)) return value;
      const mend = advice?.(key) ?? `it has ${Object.keys(owner).join(', ') || 'nothing'}`;
      throw new Error(`${what} has no "${key}": ${mend}`);
    },
  };
}

const strictPrototypes = new WeakSet<object>();

/**
 * A base for strict objects. Only a read that finds nothing reaches the proxy, which is among their prototypes, so they
 * are as quick as any object, and can be spread, logged and cloned. Having no constructor, they fail the quick test
 * for plain data, and are then relaxed.
 */
export function strictClass(what: string, advice?: Advice): new () => object {
  function Strict(): void {}
  const proxy = new Proxy({}, refusingUnknown(what, advice));
  Strict.prototype = Object.defineProperty(Object.create(proxy) as object, 'constructor', { value: undefined });
  return Strict as unknown as new () => object;
}

export function strictCopier(what: string, advice?: Advice): <Value extends object>(value: Value) => Value {
  const prototype = strictClass(what, advice).prototype as object;
  strictPrototypes.add(prototype);
  return (value) => Object.setPrototypeOf({ ...value }, prototype) as typeof value;
}

/** Turns a strict copy into plain data, as it must be once it is kept or sent. Returns whether the value was one. */
export function relax(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  if (!strictPrototypes.has(Object.getPrototypeOf(value) as object)) return false;
  Reflect.setPrototypeOf(value, Object.prototype);
  return true;
}

const declareParameter: Advice = (key) => `declare it, as in params: { ${key}: 1 }`;
const strictParams = strictCopier('params', declareParameter);
const strictBounds = strictCopier('bounds');
const strictFacts = strictCopier('self', (key) => {
  if (key === 'params') return 'the algorithm declares no params';
  return KNOWLEDGE.includes(key as Knowledge) ? `a process is told that only with knows: ['${key}']` : undefined;
});

export function strictSelf(self: Self<Knowledge>): Self<Knowledge> {
  const copy: { -readonly [Fact in keyof typeof self]?: (typeof self)[Fact] } = strictFacts(self);
  const { params, bounds } = self as typeof copy;
  if (params) copy.params = strictParams(params);
  if (bounds) copy.bounds = strictBounds(bounds);
  return copy as typeof self;
}

/** For the arguments of claims. A view reads nothing until the claim does, since engines note what claims depend on. */
function strictViewer(what: string): <Value extends object>(value: Value) => Value {
  const { get } = refusingUnknown(what) as Required<ProxyHandler<object>>;
  const handler: ProxyHandler<object> = {
    get(target, key, owner) {
      const value = get(target, key, owner) as object;
      return key === 'params' ? strictParams(value) : key === 'bounds' ? strictBounds(value) : value;
    },
  };
  return (value) => new Proxy(value, handler) as typeof value;
}

export const strictTold = strictViewer('told');
export const strictStepFacts = strictViewer('the step');
export const strictSize = strictViewer('the size');
