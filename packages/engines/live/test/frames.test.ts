import { ElectionFailed, InputError, NoVerdict } from '@ringleader/live';
import { uk } from '@ringleader/uk';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { BadFrame, readFrame, writeFrame } from '../src/frames.js';
import { termsOf } from '../src/terms.js';
import { LineReader } from '../src/tcp/lines.js';
import { ending } from './support/rings.js';

// FUZZ_RUNS=1000000 makes a long campaign of it.
const numRuns = Number(process.env.FUZZ_RUNS ?? 3000);
const LONG = { timeout: 3_600_000 };

const nonce = '0'.repeat(32);
const status = { leader: true, resigned: false, leaderLabel: 1e9, impossible: false, halted: true };
const members = [{ node: nonce, label: '1' }];
const statuses = [{ node: nonce, label: '1', status, haltedBeforeElection: false, crash: 'none' }];
const PAYLOADS = [
  { kind: 'message', message: { label: 1e9, count: 0 }, afterElection: false },
  { kind: 'claim', nonce },
  { kind: 'labels', nonce, members },
  { kind: 'check', nonce, members },
  { kind: 'start', nonce, members, objection: 'n is false' },
  { kind: 'tally', nonce, nodes: 1, sent: 2, received: 2 },
  { kind: 'statuses', nonce, statuses },
  { kind: 'verdict', nonce, statuses },
  { kind: 'goodbye', failure: 'lost' },
];
const HELLO = {
  kind: 'hello',
  protocol: 3,
  node: nonce,
  name: 'a',
  terms: termsOf({ algorithm: uk, k: 1 }),
};
const WELCOME = { kind: 'welcome', node: nonce, name: 'b' };
/** One of each kind in version 3 of the protocol. */
const FRAMES = [
  HELLO,
  WELCOME,
  { kind: 'refusal', mismatch: true, reason: 'no' },
  { kind: 'ping' },
  { kind: 'ack', received: 1 },
  ...PAYLOADS.map((payload) => ({ kind: 'data', sequence: 1, payload })),
];

const oddity = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    undefined,
    -1,
    0,
    0.5,
    2 ** 53,
    2 ** 53 - 1,
    '',
    ' ',
    '\u001b[2J',
    '\ud800',
    '__proto__',
    'x'.repeat(3000),
    '\n'.repeat(999),
  ),
);

/** The value, with one part at some depth replaced. */
function mutated(value) {
  if (typeof value !== 'object') return oddity;
  const replace = (key) => (part) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
  return fc.oneof(oddity, ...Object.keys(value).map((key) => mutated(value[key]).map(replace(key))));
}

const spliced = fc
  .tuple(
    fc.constantFrom(...FRAMES.map(writeFrame)),
    fc.nat(300),
    fc.nat(9),
    fc.string({ unit: 'binary', maxLength: 4 }),
  )
  .map(([text, at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length));
const texts = fc.oneof(
  fc.string({ unit: 'binary' }),
  spliced,
  ...FRAMES.map((frame) => mutated(frame).map((value) => JSON.stringify(value) ?? '')),
);

afterEach(() => void vi.useRealTimers());

test.each(FRAMES)('frame %# of version 1 is read as it was written', (frame) => {
  expect(readFrame(writeFrame(frame))).toEqual(frame);
});

test('any text is a frame, or gets a short and printable error', LONG, () => {
  const seen = { read: 0, refused: 0 };
  const property = fc.property(texts, (text) => {
    let frame;
    try {
      frame = readFrame(text);
      seen.read++;
    } catch (error) {
      expect(error).toBeInstanceOf(BadFrame);
      expect(error.message).toMatch(/^a frame [ -~]{1,70}$/);
      seen.refused++;
    }
    // Laps are passed on, so what one node accepts the next must accept too.
    if (frame) expect(writeFrame(readFrame(writeFrame(frame)))).toBe(writeFrame(frame));
  });
  fc.assert(property, { numRuns });
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(numRuns / 50);
});

test('size is limited in bytes, depth does no harm, and remarks cannot drive a terminal', () => {
  expect(() => readFrame(`"${'é'.repeat(60)}"`, 100)).toThrow('over the limit of 100 bytes');
  expect(() => readFrame('['.repeat(1e5) + ']'.repeat(1e5))).toThrow(BadFrame);
  expect(readFrame(writeFrame({ ...WELCOME, name: '\u001b[2J' })).name).toBe('\\u001b[2J');
});

test('lines come out whole however the bytes are split, up to the first that is too long', LONG, () => {
  const line = fc.string({ unit: 'binary', maxLength: 12 }).filter((text) => !text.includes('\n'));
  const property = fc.property(fc.array(line), fc.infiniteStream(fc.integer({ min: 1, max: 50 })), (lines, sizes) => {
    const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(''));
    const reader = new LineReader(() => 42);
    const found = [];
    try {
      for (let at = 0; at < bytes.length;) {
        for (const text of reader.read(bytes.subarray(at, (at += sizes.next().value)))) found.push(text);
      }
    } catch (error) {
      expect(error).toBeInstanceOf(BadFrame);
    }
    const tooLong = lines.findIndex((text) => Buffer.byteLength(text) > 42);
    expect(found).toEqual(tooLong < 0 ? lines : lines.slice(0, tooLong));
  });
  fc.assert(property, { numRuns: Math.ceil(numRuns / 5) });
});

test('whatever an admitted neighbour sends, the node ends with a clear error', LONG, async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] });
  const payloads = fc.oneof(fc.constantFrom(...PAYLOADS), ...PAYLOADS.map(mutated));
  const script = fc.array(fc.tuple(fc.constantFrom('next', 'previous', 'previous'), payloads, fc.boolean()), {
    maxLength: 6,
  });
  const property = fc.asyncProperty(script, async (steps) => {
    const ends = {};
    let own;
    const send = (frame) => (own ??= JSON.parse(frame).node);
    const link = (side) => ({ open: (events) => (ends[side] = events.connected({ send, close() {} })), close() {} });
    const result = ending({ algorithm: uk, k: 1, label: 2, next: link('next'), previous: link('previous') });
    await Promise.resolve();
    ends.next.receive(writeFrame(WELCOME));
    ends.previous.receive(writeFrame(HELLO));
    const sequences = { next: 0, previous: 0 };
    for (const [side, payload, asItsOwn] of steps) {
      const text = writeFrame({ kind: 'data', sequence: ++sequences[side], payload });
      ends[side].receive(asItsOwn ? text.replaceAll(nonce, own) : text);
    }
    vi.runAllTimers();
    const value = await result;
    // A neighbour that has been admitted is trusted, so it can also forge statuses that pass.
    if (value instanceof Error) {
      expect(
        [NoVerdict, ElectionFailed, InputError].some((kind) => value instanceof kind),
        value.stack,
      ).toBe(true);
      expect(value.message).not.toMatch(/\p{Cc}/u);
    } else expect(value.leaderLabel).toBe('1');
  });
  await fc.assert(property, { numRuns: Math.ceil(numRuns / 10) });
});
