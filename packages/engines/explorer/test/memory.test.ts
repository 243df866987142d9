import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { builtIn } from '@ringleader/catalog';
import { makeRing } from '@ringleader/ring';
import { instantiate } from '@ringleader/simulator';
import { expect, it } from 'vitest';
import { variant } from '../../../../test/support/broken.js';
import { Graph } from '../src/graph.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function held() {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const counting = (padding) =>
  variant('counting', {
    claim: (state, message, io) => (io.send({ ...message, padding, laps: (message.laps ?? 0) + 1 }), true),
  });

it.each([
  ['many configurations', builtIn.algorithm('uk'), [1, 1, 3, 2, 4, 4, 5, 6, 7], 'none', 100_000],
  ['many queues', builtIn.algorithm('itai-rodeh'), [1, 1, 1, 1, 1, 1], 'any', 20_000],
  ['many steps', counting(''), [1], 'none', 10_000],
  ['long messages', counting('x'.repeat(2000)), [1], 'none', 3000],
])('counts the memory that it really holds, with %s', (_, algorithm, labels, reduction, states) => {
  const before = held();
  const graph = new Graph(instantiate({ algorithm, ring: makeRing(labels) }), { reduction });
  for (let id = 0; id < Math.min(states, graph.configurations.size); id++) graph.expand(id);
  const share = (held() - before) / graph.bytes;
  // V8's figure includes the untouched ends of arrays that have doubled.
  expect(share).toBeGreaterThan(0.6);
  expect(share).toBeLessThan(1.5);
});
