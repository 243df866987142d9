import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { uk } from '@ringleader/uk';
import { weak } from '@ringleader/weak';
import { expect, test } from 'vitest';
import { root } from '../../../../test/support/cli.js';
import { endings, nodesOf, PATIENT, simulated, summarise } from './support/rings.js';

// A worker thread cannot see the aliases of the tests, so it runs the built packages.
const WORKER = `
  const { parentPort, workerData: { next, previous, modules, ...options } } = require('node:worker_threads');
  Promise.all(modules.map((path) => import(require('node:url').pathToFileURL(path))))
    .then(([{ elect, portLink }, { uk }]) =>
      elect({ ...options, algorithm: uk, next: portLink(next), previous: portLink(previous) }))
    .then((outcome) => parentPort.postMessage(outcome));`;

test('worker threads elect over transferred ports, and then end by themselves', async () => {
  const labels = [3, 1, 3];
  const modules = ['engines/live', 'algorithms/uk'].map((name) => join(root, 'packages', name, 'dist/index.js'));
  const channels = labels.map(() => new MessageChannel());
  const run = async (label, i) => {
    const [next, previous] = [channels[i].port1, channels.at(i - 1).port2];
    const workerData = { label, k: 2, timeout: PATIENT, next, previous, modules };
    const worker = new Worker(WORKER, { eval: true, workerData, transferList: [next, previous] });
    const [[outcome]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
    return outcome;
  };
  expect(summarise(await Promise.all(labels.map(run)))).toEqual(simulated(uk, labels));
});

test.each([
  [uk, [1]],
  [uk, [3, 1, 3, 2]],
  [weak, [0, 0, 1, 1]],
])('a link may deliver a frame before its send has returned (%#)', async (algorithm, labels) => {
  const receivers = labels.map(() => []);
  const end = (wire, side) => ({
    open(events) {
      wire[side] = events.connected({ send: (frame) => wire[1 - side].receive(frame), close() {} });
    },
    close() {},
  });
  const links = labels.map((_, i) => ({ next: end(receivers[i], 0), previous: end(receivers.at(i - 1), 1) }));
  expect(summarise(await endings(nodesOf(algorithm, labels), links))).toEqual(simulated(algorithm, labels));
});
