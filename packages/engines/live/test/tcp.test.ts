import dns from 'node:dns';
import { once } from 'node:events';
import { Server, Socket } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ak } from '@ringleader/ak';
import { boundedViews } from '@ringleader/bounded-views';
import { InputError, NoVerdict } from '@ringleader/live';
import { dial, electOverTcp, listen, readSecret } from '@ringleader/live/tcp';
import { uk } from '@ringleader/uk';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../../../../test/support/cli.js';
import { isLoopback, nameAfter, parseAddress } from '../src/tcp/address.js';
import { termsOf } from '../src/terms.js';
import { call, serve } from './support/proxy.js';
import { ending, endings, intercepted, nodesOf, simulated, summarise, tcpLinks } from './support/rings.js';

const SECRET = 'a secret for these tests alone';
const LABELS = [3, 1, 3, 2];
const closing = (socket) => new Promise((resolve) => socket.resume().on('close', resolve));

afterEach(() => void vi.restoreAllMocks());

/** The same link, and a promise of the first trouble that it has. */
function watched(link) {
  let tell;
  const trouble = new Promise((resolve) => (tell = resolve));
  const open = (events) => link.open({ ...events, trouble: (reason) => (events.trouble(reason), tell(reason)) });
  return { ...link, open, trouble };
}

/** A node that runs until the test ends. */
function background(node) {
  const stop = new AbortController();
  const result = ending({ ...node, signal: stop.signal });
  onTestFinished(() => (stop.abort(), result.then(() => undefined)));
  return result;
}

const idle = () => ({ open() {}, close() {} });

describe('addresses', () => {
  test.each(['7001', ':7001', 'LocalHost:7001', '127.9.9.9:1', '[::1]:7001', '[::ffff:127.0.0.1]:1'])(
    '%s is on loopback',
    (text) => expect(isLoopback(parseAddress(text))).toBe(true),
  );

  test.each(['', 'host', 'host:', ':70000', '::1:7001', '[x]:1', 'tcp://host:1'])('"%s" is no address', (text) => {
    expect(() => parseAddress(text)).toThrow('write HOST:PORT');
  });

  test.each(['0.0.0.0:1', '[::]:1', '0:1', '192.0.2.1:1', '127.0.0.1.example:1', 'localhost.example:1'])(
    'with no secret, %s is refused before any bind, lookup or connection',
    async (address) => {
      const methods = [
        [Server.prototype, 'listen'],
        [Socket.prototype, 'connect'],
        [dns, 'lookup'],
      ];
      const spies = methods.map(([owner, name]) => vi.spyOn(owner, name).mockImplementation(() => expect.fail(name)));
      for (const addresses of [
        { listen: address, next: 1 },
        { listen: 0, next: address },
      ]) {
        const error = await electOverTcp({ algorithm: uk, k: 1, label: 1, ...addresses }).catch((thrown) => thrown);
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toContain(`${address} is not on loopback, so it needs a shared secret`);
      }
      for (const spy of spies) expect(spy).not.toHaveBeenCalled();
    },
  );

  test('a node on every interface is named after its machine', () => {
    expect(['0.0.0.0:1', '[::]:1', '[::1]:1'].map(nameAfter)).toEqual([
      `${hostname()}:1`,
      `${hostname()}:1`,
      '[::1]:1',
    ]);
  });

  test('a port that is taken is named', async () => {
    const taken = await listen(0);
    await expect(listen(taken.address)).rejects.toThrow(`cannot listen on ${taken.address}: address already in use`);
    taken.close();
  });
});

describe('secrets', () => {
  test('a short one is refused without being shown', async () => {
    await expect(listen(0, { secret: 'hunter2' })).rejects.toThrow(/^a secret needs at least 16 characters;[^2]*32/);
  });

  test('a file gives the same secret however it was saved', async () => {
    const utf16 = Buffer.from(`\ufeff${SECRET}\r\n`, 'utf16le');
    const files = { lf: `${SECRET}\n`, bom: `\ufeff${SECRET}\r\n`, le: utf16, be: Buffer.from(utf16).swap16() };
    const folder = scratch(files);
    const secrets = await Promise.all(Object.keys(files).map((name) => readSecret(join(folder, name))));
    const listeners = await Promise.all(secrets.map((secret) => listen(0, { secret })));
    const links = listeners.map((previous, i) => ({
      previous,
      next: dial(listeners[(i + 1) % 4].address, { secret: SECRET }),
    }));
    expect(summarise(await endings(nodesOf(uk, LABELS), links))).toEqual(simulated(uk, LABELS));
  });

  test('files of random bytes stay different, and a huge one is refused', async () => {
    const folder = scratch({ a: Buffer.alloc(32, 0xf8), b: Buffer.alloc(32, 0xf9), huge: 'x'.repeat(5000) });
    expect(await readSecret(join(folder, 'a'))).not.toBe(await readSecret(join(folder, 'b')));
    await expect(readSecret(join(folder, 'huge'))).rejects.toThrow('over the limit');
  });

  test.each([
    [undefined, true],
    [SECRET, false],
  ])('with the secret %s, labels on the wire is %s', async (secret, visible) => {
    let seen = '';
    const through = async (address) => {
      const tap = await serve((near) =>
        near
          .on('data', (chunk) => (seen += chunk))
          .pipe(call(address))
          .pipe(near),
      );
      onTestFinished(tap.close);
      return tap.address;
    };
    summarise(await endings(nodesOf(uk, ['confidential']), await tcpLinks(1, { secret, through })));
    expect(seen.includes('confidential')).toBe(visible);
  });
});

describe.each([undefined, SECRET])('with the secret %s, an election is not disturbed by', (secret) => {
  /** Runs the ring, holding back node 0 until `disturb` has had its way with the port of node 1. */
  async function electAfter(disturb) {
    const [nodes, links] = [nodesOf(uk, LABELS), await tcpLinks(4, { secret })];
    const others = endings(nodes.slice(1), links.slice(1));
    await disturb(links[1].previous.address);
    const outcomes = [await ending({ ...nodes[0], ...links[0] }), ...(await others)];
    expect(summarise(outcomes)).toEqual(simulated(uk, LABELS));
  }

  test('junk', () => {
    const early = '{"kind":"data","sequence":1,"payload":{"kind":"goodbye","failure":"forged"}}\n';
    const junk = ['GET / HTTP/1.1\r\n\r\n', '\0\xff\xfe\x01\x02\n', 'null\n{}\n', early, '['.repeat(20_000)];
    const send = (address, text) =>
      closing(
        call(address).on('connect', function () {
          this.write(text);
        }),
      );
    return electAfter((address) => Promise.all(junk.map((text) => send(address, text))));
  });

  test('a crowd of silent callers, of whom the oldest are turned out', async () => {
    let crowd;
    await electAfter((address) => Promise.race((crowd = Array.from({ length: 80 }, () => closing(call(address))))));
    await Promise.all(crowd);
  });

  test('a node with a wrong secret, which is told so', () =>
    electAfter(async (address) => {
      const next = watched(dial(address, { secret: `not ${SECRET}` }));
      background({ ...nodesOf(uk, LABELS)[0], next, previous: idle() });
      expect(await next.trouble).toContain('do both ends have the same secret?');
    }));

  test.each([
    [{ algorithm: ak }, 'the algorithm (ak and uk)'],
    [{ fingerprint: 'c0de' }, "the algorithm's code (c0de and none)"],
    [{ k: 3 }, 'k (3 and 2)'],
    [{ labelType: 'text', maxMessages: 9 }, 'the label type (text and number), the message budget (9 and none)'],
    [{ algorithm: boundedViews }, 'k (none and 2), the bounds (4,4 and none), the algorithm (bounded-views and uk)'],
  ])('a stray node with other terms, which are named (%#)', { tags: 'slow' }, (terms, named) =>
    electAfter(async (address) => {
      const stray = { ...nodesOf(uk, [9, 9, 9, 9], { k: 2 })[0], ...terms };
      const error = await ending({ ...stray, next: dial(address, { secret }), previous: idle() });
      expect(error).toEqual(new InputError(`node 0 (label 9) and node 1 (label 1) disagree on ${named}`));
    }),
  );
});

test('another version of the protocol is named', async () => {
  const previous = await listen(0);
  background({ ...nodesOf(uk, [1])[0], previous, next: idle() });
  const socket = call(previous.address);
  socket.write('{"kind":"hello","protocol":1,"whatever":"comes next"}\n');
  const [answer] = await once(createInterface(socket), 'line');
  const reason = 'node 0 (label 1) has protocol version 3, and the node before it has 1';
  expect(JSON.parse(answer)).toEqual({ kind: 'refusal', mismatch: true, reason });
});

/** The same link, and a promise that it has sent its first message. */
function talking(link) {
  let tell;
  const talks = new Promise((resolve) => (tell = resolve));
  return { ...intercepted(link, (frame, send) => (send(frame), frame.includes('"data"') && tell())), talks };
}

test('a node takes one predecessor, so a second or a restarted one is refused', async () => {
  const [nodes, links] = [nodesOf(uk, LABELS), await tcpLinks(4)];
  const notices = [];
  nodes[1].onNotice = (text) => notices.push(text);
  links[0].next = talking(links[0].next);
  const three = endings(nodes.slice(0, 3), links);
  await links[0].next.talks;
  const twin = await ending({ ...nodes[0], next: dial(links[1].previous.address), previous: idle() });
  expect(twin).toBeInstanceOf(NoVerdict);
  expect(twin.message).toContain('node 1 (label 1) already has a predecessor');
  expect(notices).toEqual([expect.stringContaining('or has been restarted')]);
  const last = await ending({ ...nodes[3], ...links[3] });
  expect(summarise([...(await three), last])).toEqual(simulated(uk, LABELS));
});

test('a next node that has been restarted is not taken for the old one', { tags: 'slow' }, async () => {
  const [first, second] = nodesOf(uk, [1, 2]);
  const [old, restarted] = [await listen(0), await listen(0)];
  let target = old;
  const address = await serve((near) => near.pipe(call(target.address)).pipe(near));
  onTestFinished(address.close);
  for (const previous of [old, restarted]) background({ ...second, previous, next: idle() });
  const next = talking(dial(address.address));
  const result = ending({ ...first, next, previous: idle() });
  await next.talks;
  target = restarted;
  old.close();
  expect((await result).message).toContain('node 1 (label 2) has been restarted since node 0 (label 1) first reached');
});

test('a node that is leaving names a restart, but lets the caller of a later election try again', async () => {
  const stop = new AbortController();
  let events;
  const [node] = nodesOf(uk, [1]);
  const result = ending({
    ...node,
    signal: stop.signal,
    next: idle(),
    previous: { ...idle(), open: (given) => (events = given) },
  });
  function answersTo(digit, expects) {
    const sent = [];
    const hello = { kind: 'hello', protocol: 3, node: digit.repeat(32), name: '', terms: termsOf(node), expects };
    events.connected({ send: (frame) => sent.push(frame), close() {} }).receive(JSON.stringify(hello));
    return sent;
  }
  answersTo('1');
  stop.abort();
  expect(answersTo('2')).toEqual([]);
  expect(answersTo('2', '3'.repeat(32))).toEqual([expect.stringContaining('has been restarted since')]);
  await result;
});

test('a node calls until its neighbour is there', async () => {
  const [nodes, links] = [nodesOf(uk, [2, 1]), await tcpLinks(2)];
  let calls = 0;
  const door = await serve((near) =>
    ++calls < 4 ? near.destroy() : near.pipe(call(links[1].previous.address)).pipe(near),
  );
  onTestFinished(door.close);
  links[0].next = dial(door.address);
  expect(summarise(await endings(nodes, links))).toEqual(simulated(uk, [2, 1]));
});

test('a connection that falls silent without closing is replaced', async () => {
  const [nodes, links] = [nodesOf(uk, [2, 1]), await tcpLinks(2)];
  let calls = 0;
  const door = await serve((near) => calls++ > 0 && near.pipe(call(links[1].previous.address)).pipe(near));
  onTestFinished(door.close);
  const next = dial(door.address);
  // Only the silent connection is given so little time, as a busy machine could keep a sound one waiting as long.
  let connections = 0;
  const impatientOnce = (events) => ({
    ...events,
    connected: (connection) => (connections++, events.connected(connection)),
    get longestSilence() {
      return connections === 1 ? 300 : events.longestSilence;
    },
  });
  links[0].next = { ...next, open: (events) => next.open(impatientOnce(events)) };
  expect(summarise(await endings(nodes, links))).toEqual(simulated(uk, [2, 1]));
});
