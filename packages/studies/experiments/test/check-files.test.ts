import { builtIn } from '@ringleader/catalog';
import { check, Checker, isDecisive, planUnits } from '@ringleader/checker';
import { compactCheck, dealtTo, formatCheck, mergeChecks, parseCheck, resultOfCheck } from '@ringleader/experiments';
import { expect, test } from 'vitest';

const PASSES = { algorithm: 'uk', upTo: 5 };
const FAILS = { algorithm: 'uk', upTo: 6, assume: { rings: 'asymmetric' } };

function shardOf(options, index, count) {
  const [subject, shard] = [
    { algorithm: builtIn.algorithm(options.algorithm), trusted: true },
    { index, count },
  ];
  const checker = new Checker(subject, options);
  const { approach } = checker;
  const units = [];
  for (const unit of dealtTo(shard, planUnits(approach, options))) {
    if (!units.some(isDecisive)) units.push(checker.checkUnit(unit));
  }
  const text = formatCheck(compactCheck({ fingerprint: 'v1-0123456789abcdef', shard, approach, options, units }));
  return { name: `${index}.json`, text };
}

const shardsOf = (options, count) => Array.from({ length: count }, (_, i) => shardOf(options, i + 1, count));

test.each([
  [PASSES, 3],
  [PASSES, 200],
  [FAILS, 2],
  [FAILS, 3],
  [FAILS, 7],
])('%j in %i shards merges into the whole', (options, count) => {
  const merged = mergeChecks(shardsOf(options, count).reverse());
  expect(formatCheck(merged)).toBe(shardOf(options, 1, 1).text);
  expect(resultOfCheck(merged)).toEqual(check({ algorithm: builtIn.algorithm('uk'), trusted: true }, options));
});

test('shards are even', () => {
  const rings = shardsOf({ ...PASSES, upTo: 6 }, 4).map((file) => resultOfCheck(parseCheck(file)).rings);
  expect(Math.max(...rings) / Math.min(...rings)).toBeLessThan(1.03);
});

test('a shard may be laid out again, but not edited or cut short', () => {
  const [first, second] = shardsOf(FAILS, 2);
  const merge = (text) => mergeChecks([first, { name: 'bad.json', text }]);
  const content = JSON.parse(second.text);
  expect(merge(`\ufeff${JSON.stringify(content, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(merge(second.text));
  expect(() => merge(JSON.stringify({ ...content, units: content.units.slice(0, -1) }))).toThrow(
    'bad.json is damaged or has been edited',
  );
  expect(() => merge(second.text.slice(0, -9))).toThrow('bad.json is unfinished');
  expect(() => merge(second.text.replace('v1-', 'v4-'))).toThrow('bad.json has version 4');
  expect(() => merge('{"ok":true}')).toThrow('bad.json is not the result file of a check');
  expect(() => merge(formatCheck({ ...content, units: [] }))).toThrow('bad.json is unfinished');
  expect(() => mergeChecks([first])).toThrow('shard 2/2 is missing');
});
