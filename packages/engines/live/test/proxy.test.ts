// Soak tests: elections over links that are split, delayed and cut.
// @module-tag slow
import { ak } from '@ringleader/ak';
import { bk } from '@ringleader/bk';
import { franklin } from '@ringleader/franklin';
import { classify, createRandom, deriveSeed, inClass, makeRing, shuffle } from '@ringleader/ring';
import { sk } from '@ringleader/sk';
import { uk } from '@ringleader/uk';
import { weak } from '@ringleader/weak';
import { expect, test } from 'vitest';
import { unreliableProxy } from './support/proxy.js';
import { endings, nodesOf, simulated, summarise, tcpLinks } from './support/rings.js';

const AT_ONCE = 10;

function drawLabels(algorithm, n, random) {
  if (algorithm.rings === 'distinct') return shuffle([...Array(n).keys()], random);
  for (;;) {
    const labels = shuffle(
      Array.from({ length: n }, (_, i) => Math.floor(i / 2) + random(2)),
      random,
    );
    if (inClass(classify(makeRing(labels)), algorithm.rings)) return labels;
  }
}

/** Every link goes through a proxy of its own. */
async function electThroughProxies(algorithm, n, seed, tally, secret) {
  const labels = drawLabels(algorithm, n, createRandom(seed));
  const expected = simulated(algorithm, labels, { seed });
  // Cuts fall all through a link's traffic, from the greeting to the goodbye.
  const reach = 2000 + Math.ceil((60 * expected.messages) / n);
  const proxies = [];
  const through = async (address, i) => {
    proxies[i] = await unreliableProxy(address, { seed: deriveSeed(seed, i), cuts: 3, reach, tally });
    return proxies[i].address;
  };
  const outcomes = await endings(nodesOf(algorithm, labels, { seed }), await tcpLinks(n, { through, secret }));
  for (const proxy of proxies) proxy.close();
  expect(summarise(outcomes), `${algorithm.name} with seed ${seed}`).toEqual(expected);
}

async function forSeeds(count, run) {
  const tally = { cuts: 0, splits: 0 };
  const seeds = Array(count).keys();
  const work = async () => {
    for (const seed of seeds) await run(seed, tally);
  };
  await Promise.all(Array.from({ length: Math.min(AT_ONCE, count) }, work));
  return tally;
}

// LIVE_PROXY_NODES=30 gives every seed a ring of that size, and takes minutes.
const sizeFor = (seed) => Number(process.env.LIVE_PROXY_NODES ?? 1 + (seed % 7));

test(
  '200 seeds of splits, delays and cuts change neither the leader nor the count',
  { timeout: 1_800_000 },
  async () => {
    const tally = await forSeeds(200, (seed, counts) =>
      electThroughProxies([uk, ak, bk, sk][seed % 4], sizeFor(seed), seed, counts),
    );
    expect(tally.cuts).toBeGreaterThan(1500);
    expect(tally.splits).toBeGreaterThan(1500);
  },
);

test.each([uk, ak, bk, sk])('nor do they for $name on 30 nodes', async (algorithm) => {
  const tally = await forSeeds(1, (seed, counts) => electThroughProxies(algorithm, 30, seed, counts));
  expect(tally.cuts).toBeGreaterThan(60);
});

test.each([weak, franklin])('nor for $name, which sends both ways, under TLS', async (algorithm) => {
  const secret = 'a secret for this test alone';
  const tally = await forSeeds(10, (seed, counts) =>
    electThroughProxies(algorithm, 1 + (seed % 5), seed, counts, secret),
  );
  expect(tally.cuts).toBeGreaterThan(60);
});
