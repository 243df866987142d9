import { expect, test } from 'vitest';
import {
  applies,
  fixedBy,
  inForce,
  kinds,
  optionsFrom,
  paramsOf,
  SETTINGS,
  settingsWith,
  type Kind,
} from '../src/index.js';

const told = kinds.wholeNumber(1, 100);

test.each([
  [told, '1e2', 100],
  [kinds.wholeNumber(), ' 1_000 ', 1000],
  [kinds.oneOf(['any', 'silent']), 'Silent', 'silent'],
  [kinds.listOf(kinds.wholeNumber(0)), '0, 2', [0, 2]],
  [kinds.boundsOf(told), '4,7', { min: 4, max: 7 }],
  [kinds.yesOrNo, 'false', false],
] as [Kind, string, unknown][])('kind %# reads what is typed, and what it writes', (kind, text, value) => {
  expect(kind.read(text)).toEqual(value);
  expect(kind.fault(value, true)).toBeUndefined();
  expect(kind.read(kind.write(value))).toEqual(value);
});

test.each([
  [told, '0', 'must be a whole number from 1 to 100'],
  [told, '1.5', 'must be a whole number from 1 to 100'],
  [kinds.oneOf(['any', 'silent']), 'never', 'must be one of any, silent'],
  [kinds.listOf(kinds.wholeNumber(0)), '0,x', 'must be a whole number, at least 0'],
  [kinds.boundsOf(told), '7,4', 'must be m,M with m ≤ M, such as 4,7'],
  [kinds.boundsOf(told), '4', 'must be m,M with m ≤ M, such as 4,7'],
] as [Kind, string, string][])('kind %# says what a slip should have been', (kind, text, fault) => {
  expect(kind.fault(kind.read(text), true)).toBe(fault);
});

test('a stored value opens though it is more than may be typed', () => {
  expect(told.fault(101)).toBeUndefined();
  expect(told.fault(101, true)).toBeDefined();
  expect(told.fault('7')).toBeDefined();
});

test('every default and every value that a check tries is sound', () => {
  const basis = { n: 3, multiplicity: 2 };
  for (const setting of settingsWith('default')) expect(setting.kind.fault(setting.default?.(basis))).toBeUndefined();
  for (const { kind, tried } of settingsWith('tried')) {
    const values = tried.values(basis);
    expect(values.length).toBeGreaterThan(1);
    for (let index = 0; index < values.length; index++) expect(kind.fault(values.at(index))).toBeUndefined();
  }
});

test('a setting with a field belongs to a run, and has a default to show unless it is by name', () => {
  for (const setting of settingsWith('field')) {
    expect(setting).toHaveProperty('run');
    if (setting.kind.range ?? setting.kind.choices) expect(setting).toHaveProperty('default');
  }
});

test('a setting is in force only where it applies', () => {
  const where = { n: 4, multiplicity: 2, knows: ['k'] as const };
  expect([inForce('k', {}, where), inForce('k', { k: 5 }, where)]).toEqual([2, 5]);
  expect(inForce('faults', { faults: 3 }, where)).toBeUndefined();
  expect(inForce('faults', {}, { ...where, faulty: true })).toBe(1);
  expect(applies(SETTINGS.initiators, where)).toBe(false);
});

test('a run and a check each take their own of the flags', () => {
  const flags = { k: 2, upTo: 5, scheduler: 'random', rings: 'any', termination: 'implicit', json: true };
  expect(optionsFrom(flags, 'run')).toEqual({ k: 2, scheduler: 'random', assume: { termination: 'implicit' } });
  expect(optionsFrom(flags, 'check')).toEqual({ k: 2, upTo: 5, assume: { rings: 'any', termination: 'implicit' } });
});

test('what is given overrides an exercise', () => {
  expect(fixedBy({ k: 2, upTo: 5 }, { k: 3, upTo: undefined, seed: 7 })).toEqual({ k: 3, upTo: 5, crashes: 0 });
});

test('letter case matters in a parameter only where it tells two apart', () => {
  const algorithm = { name: 'a', params: { windowSize: 1, t: 2, T: 3 } };
  expect(paramsOf(algorithm, { WINDOWSIZE: 8, T: 9 })).toEqual({ windowSize: 8, t: 2, T: 9 });
  expect(() => paramsOf(algorithm, { windowsize: 8, WindowSize: 9 })).toThrow('windowSize is given twice');
  expect(() => paramsOf({ name: 'a', params: { ab: 1, AB: 2 } }, { Ab: 1 })).toThrow('has no parameter "Ab"');
});
