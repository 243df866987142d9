import { algorithms, findByName } from '@ringleader/catalog';
import { follow, InputError } from '@ringleader/live';
import { classify, inClass, labelsOf, makeRing } from '@ringleader/ring';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ringsUpTo } from '../../../../test/support/fixtures.js';
import { endings, nodesOf, portLinks, simulated, summarise, tcpLinks } from './support/rings.js';

const named = (name) => findByName(algorithms, name);
const deterministic = algorithms.filter(({ synchronous, randomised }) => !synchronous && !randomised);

describe.each(deterministic)('$name', (algorithm) => {
  test('ends as in the simulator on every ring of its class up to n = 4', async () => {
    for (const labels of ringsUpTo(4, algorithm.rings).map(labelsOf)) {
      const outcomes = await endings(nodesOf(algorithm, labels));
      expect(summarise(outcomes), labels.join()).toEqual(simulated(algorithm, labels));
    }
  });

  test.each([[[7]], [[2, 1]], [[5, 3, 8, 1, 9, 2]]])('ends as in the simulator over TCP on %j', async (labels) => {
    const outcomes = await endings(nodesOf(algorithm, labels), await tcpLinks(labels.length));
    expect(summarise(outcomes)).toEqual(simulated(algorithm, labels));
  });
});

test('labels compare as in the simulator, and come back as written', async () => {
  const pool = ['-10', '-9.5', '007', '9', '10', '9007199254740992', '9007199254740993', 'Z', 'a', 'é', '\uffee', '😀'];
  const rings = fc.array(fc.constantFrom(...pool), { minLength: 2, maxLength: 6 });
  const property = fc.asyncProperty(rings, fc.constantFrom(...deterministic), async (labels, algorithm) => {
    fc.pre(inClass(classify(makeRing(labels)), algorithm.rings));
    expect(summarise(await endings(nodesOf(algorithm, labels)))).toEqual(simulated(algorithm, labels));
  });
  await fc.assert(property, { numRuns: 60 });
});

test('a weak election has two neighbouring leaders, whichever way the ports face', async () => {
  for (let seed = 0; seed < 8; seed++) {
    expect(summarise(await endings(nodesOf(named('weak'), [0, 0, 1, 1], { seed }))).leaders).toEqual([0, 1]);
  }
});

test('bounds that admit the ring twice over give "impossible"', async () => {
  const outcomes = await endings(nodesOf(named('bounded-views'), [1, 2, 3], { bounds: { min: 3, max: 6 } }));
  expect(summarise(outcomes)).toMatchObject({ impossible: true, leaders: [], leaderLabel: null });
});

describe('a randomised algorithm', () => {
  const homonyms = (n, options) => endings(nodesOf(named('itai-rodeh'), Array(n).fill('x'), options));

  test.each([1, 2, 5])('elects among %i homonyms with no seed, or with one seed and one name', async (n) => {
    expect(summarise(await homonyms(n, {})).leaders).toHaveLength(1);
    expect(summarise(await homonyms(n, { seed: 7, name: 'twin' })).leaders).toHaveLength(1);
  });

  test('repeats its election with a seed, and varies with the seed', async () => {
    const elections = () => Promise.all([1, 2, 3, 4, 5, 6].map(async (seed) => summarise(await homonyms(5, { seed }))));
    const first = await elections();
    expect(await elections()).toEqual(first);
    expect(new Set(first.map(({ leaders }) => leaders[0])).size).toBeGreaterThan(1);
  });
});

describe('the stream of results', () => {
  async function streams(algorithm, labels) {
    const links = portLinks(labels.length);
    const read = async (node, i) => {
      const results = [];
      for await (const result of follow({ ...node, ...links[i] })) results.push(result);
      return results;
    };
    return Promise.all(nodesOf(algorithm, labels).map(read));
  }

  test('shows a leader of an implicit algorithm step down, and ends with the confirmed result', async () => {
    const [first, second] = await streams(named('periods'), [2, 1, 3]);
    expect(first[0]).toEqual({ confirmed: false, leader: true, leaderLabel: '2' });
    expect(first.at(-2)).toEqual({ confirmed: false, leader: false, leaderLabel: '1' });
    expect(first.at(-1)).toMatchObject({ confirmed: true, leader: false, leaderLabel: '1' });
    expect(second.at(-1)).toMatchObject({ confirmed: true, leader: true, leaderLabel: '1' });
  });

  test('holds nothing unconfirmed for an explicit algorithm', async () => {
    expect((await streams(named('uk'), [2, 1, 3])).flat().map(({ confirmed }) => confirmed)).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('stops the node when its reader leaves', async () => {
    const [leaver, other] = nodesOf(named('periods'), [1, 2]);
    const links = portLinks(2);
    const left = endings([other], [links[1]]);
    for await (const result of follow({ ...leaver, ...links[0] })) if (result) break;
    expect((await left)[0].message).toBe('node 0 (label 1) was stopped, so its links failed');
  });
});

test.each([
  ['timed-segments', {}, 'needs synchronous rounds'],
  ['uk', { k: undefined }, 'uk must be told k'],
  ['uk', { k: 1.5 }, 'k must be a whole number'],
  ['uk', { label: ' ' }, 'a label has 1 to 1024 characters'],
  ['uk', { timeout: Infinity }, 'at most a day'],
])('%s with %j is refused', async (name, options, reason) => {
  const [error] = await endings(nodesOf(named(name), [1], options));
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(reason);
});
