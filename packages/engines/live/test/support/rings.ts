import { elect, portLink } from '@ringleader/live';
import { dial, listen } from '@ringleader/live/tcp';
import { makeRing } from '@ringleader/ring';
import { instantiate, simulate } from '@ringleader/simulator';
import { expect } from 'vitest';

/** So long that no healthy test meets it, however busy the machine is. */
export const PATIENT = 100_000;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The options of each node, told the truth unless `options` says otherwise. */
export function nodesOf(algorithm, labels, options = {}) {
  const { told, flipped } = instantiate({ algorithm, ring: makeRing(labels, 'number'), seed: options.seed });
  return labels.map((label, i) => ({
    algorithm,
    label,
    name: `node ${i}`,
    timeout: PATIENT,
    flipped: flipped.includes(i),
    ...told,
    ...(algorithm.knows.includes('initiator') && { initiator: told.initiators.includes(i) }),
    ...options,
  }));
}

export function portLinks(n) {
  const channels = Array.from({ length: n }, () => new MessageChannel());
  return channels.map(({ port1 }, i) => ({ next: portLink(port1), previous: portLink(channels.at(i - 1).port2) }));
}

/** `through` may put something in front of a listener, and gives the address to call instead. */
export async function tcpLinks(n, { secret, through = (address) => address } = {}) {
  const listeners = await Promise.all(Array.from({ length: n }, () => listen(0, { secret })));
  const addresses = await Promise.all(listeners.map(({ address }, i) => through(address, i)));
  return listeners.map((previous, i) => ({ previous, next: dial(addresses[(i + 1) % n], { secret }) }));
}

/** The same link, with each frame that it sends passed to `pass(frame, send)`. */
export function intercepted(link, pass) {
  const connected = (events, { send, close }) => events.connected({ close, send: (frame) => pass(frame, send) });
  return { ...link, open: (events) => link.open({ ...events, connected: (each) => connected(events, each) }) };
}

/** The outcome or the error of one node. */
export const ending = (node) => elect(node).catch((error) => error);

export function endings(nodes, links = portLinks(nodes.length)) {
  return Promise.all(nodes.map((node, i) => ending({ ...node, ...links[i] })));
}

export function summarise(outcomes) {
  for (const outcome of outcomes) if (outcome instanceof Error) throw outcome;
  expect(new Set(outcomes.map(({ leaderLabel, impossible, n }) => `${leaderLabel} ${impossible} ${n}`)).size).toBe(1);
  expect(outcomes[0].n).toBe(outcomes.length);
  return {
    leaders: outcomes.flatMap(({ leader }, i) => (leader ? [i] : [])),
    leaderLabel: outcomes[0].leaderLabel,
    impossible: outcomes[0].impossible,
    messages: outcomes.reduce((sum, { messages }) => sum + messages, 0),
  };
}

export function simulated(algorithm, labels, options = {}) {
  const { ok, leaders, leaderLabel, impossible, messages } = simulate({
    algorithm,
    ring: makeRing(labels),
    ...options,
  });
  expect(ok).toBe(true);
  // Its probes race the announcement, so the simulator's own count differs from one schedule to another.
  const varies = algorithm.name === 'hirschberg-sinclair';
  return { leaders, leaderLabel, impossible, messages: varies ? expect.any(Number) : messages };
}

export const handWritten = (rules) => ({ name: 'test', rings: 'any', knows: [], termination: 'explicit', ...rules });
