import { parseFormula, sizeOf } from '@ringleader/metrics';
import { expect, it } from 'vitest';

const told = { n: 8, k: 2, bounds: { min: 4, max: 9 }, params: { window: 4, other: 1 } };

it("a size holds the algorithm's own parameters and no others", () => {
  expect(sizeOf({ params: { window: 1, depth: 3 } }, told, 3).params).toEqual({ window: 4, depth: 3 });
  expect(sizeOf({}, told, 3).params).toEqual({});
});

it('a formula may hold the no-break spaces of a handout', () => {
  expect(parseFormula('2\u00a0+\u202f3')({ n: 1 })).toBe(5);
});

it('a formula may name the parameters that it is offered', () => {
  const size = sizeOf({ params: { window: 1 } }, told, 3);
  expect(parseFormula('n*log(n)/window + M - m', ['window'])(size)).toBe(11);
  expect(() => parseFormula('n/widow', ['window'])).toThrow('n, k, b, m, M, window,');
  expect(() => parseFormula('depth', ['depth'])(size)).toThrow('has no value');
});

it.each(['log(n, 10)', 'log(2, n)', 'sqrt(n, 3)', 'ceil()', 'min()', 'max()'])(
  '%s is refused, and no argument is dropped',
  (text) => {
    expect(() => parseFormula(text)).toThrow(/gives \w+ \d arguments, and it takes (at least )?one/);
  },
);

it('min and max take any number of arguments', () => {
  expect(parseFormula('min(n, 5, k) + max(n)')({ n: 8, k: 2 })).toBe(10);
});
