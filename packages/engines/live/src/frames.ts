import { MAX_LABEL_LENGTH } from '@ringleader/core';
import { escapeControls, formatCount } from '@ringleader/text';
import * as v from 'valibot';

export const PROTOCOL_VERSION = 3;
/** A frame is held whole before it is read, so this bounds what a neighbour can make a node hold. */
export const MAX_FRAME_BYTES = 16 * 2 ** 20;
/** The limit on a frame from a connection that has not been admitted. */
export const MAX_GREETING_BYTES = 16 * 2 ** 10;

/** Room for any reason, while a greeting with a few such texts stays within its limit. */
const LONGEST_TEXT = 1000;

/** Cuts a text that is meant for people down to what a frame may carry. */
export function shorten(text: string, most = LONGEST_TEXT): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const nonce = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
// It comes from another machine and ends up on a terminal. Once escaped, it must still be fit to pass on.
const displayText = v.pipe(
  v.string(),
  v.maxLength(LONGEST_TEXT),
  v.transform((text) => shorten(escapeControls(text))),
);
const label = v.pipe(
  v.string(),
  v.maxLength(2 * MAX_LABEL_LENGTH),
  v.check((text) => text.trim() !== '' && Array.from(text).length <= MAX_LABEL_LENGTH),
);

const member = v.object({ node: nonce, label, initiator: v.optional(v.boolean()), flipped: v.optional(v.boolean()) });
const members = v.pipe(v.array(member), v.nonEmpty());

const nodeStatus = v.object({
  ...member.entries,
  status: v.object({
    leader: v.boolean(),
    resigned: v.boolean(),
    leaderLabel: v.nullable(v.union([v.number(), v.string()])),
    impossible: v.boolean(),
    halted: v.boolean(),
  }),
  haltedBeforeElection: v.boolean(),
  crash: v.optional(displayText),
});
const statuses = v.pipe(v.array(nodeStatus), v.nonEmpty());

const laps = [
  v.object({ kind: v.literal('claim'), nonce }),
  v.object({ kind: v.literal('labels'), nonce, members }),
  v.object({ kind: v.literal('check'), nonce, members, objection: v.optional(displayText) }),
  v.object({ kind: v.literal('start'), nonce, members, objection: v.optional(displayText) }),
  v.object({ kind: v.literal('tally'), nonce, nodes: count, sent: count, received: count }),
  v.object({ kind: v.literal('statuses'), nonce, statuses }),
  v.object({ kind: v.literal('verdict'), nonce, statuses }),
] as const;
const algorithmMessage = v.object({
  kind: v.literal('message'),
  message: v.optional(v.unknown()),
  afterElection: v.boolean(),
});
const goodbye = v.object({ kind: v.literal('goodbye'), failure: v.optional(displayText) });
const payload = v.variant('kind', [algorithmMessage, goodbye, ...laps]);

const terms = v.record(v.string(), displayText);

const frame = v.variant('kind', [
  v.object({
    kind: v.literal('hello'),
    protocol: v.literal(PROTOCOL_VERSION),
    node: nonce,
    name: displayText,
    terms,
    /** The node that answered last time. */
    expects: v.optional(nonce),
  }),
  // Every version must keep this much of a hello, and all of a refusal, so that a mismatch can be named.
  v.object({ kind: v.literal('hello'), protocol: v.pipe(count, v.notValue(PROTOCOL_VERSION)) }),
  v.object({ kind: v.literal('refusal'), mismatch: v.boolean(), reason: displayText }),
  v.object({ kind: v.literal('welcome'), node: nonce, name: displayText }),
  v.object({ kind: v.literal('data'), sequence: count, payload }),
  v.object({ kind: v.literal('ping') }),
  v.object({ kind: v.literal('ack'), received: count }),
]);

export type Frame = v.InferOutput<typeof frame>;
export type Hello = Extract<Frame, { kind: 'hello' }>;
export type Refusal = Extract<Frame, { kind: 'refusal' }>;
/** What neighbours must agree on. */
export type Terms = v.InferOutput<typeof terms>;
/** What a link delivers exactly once and in order. */
export type Payload = v.InferOutput<typeof payload>;
/** One message of the algorithm. */
export type AlgorithmMessage = v.InferOutput<typeof algorithmMessage>;
/** One message of the runtime's own, on its way round the ring. */
export type Lap = v.InferOutput<(typeof laps)[number]>;
/** What is one node's own, and every other node learns. */
export type Member = v.InferOutput<typeof member>;
/** How the election ended at one node. */
export type NodeStatus = v.InferOutput<typeof nodeStatus>;

/** What came in is not a frame, or not one that can come now. */
export class BadFrame extends Error {
  override name = 'BadFrame';
}

export function frameTooLong(limit: number): BadFrame {
  return new BadFrame(`a frame is over the limit of ${formatCount(limit)} bytes`);
}

export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? new TextEncoder().encode(text).length : text.length;
}

export function writeFrame(written: Frame): string {
  return JSON.stringify(written);
}

/** Gives a valid frame, or throws `BadFrame`. The error never quotes the text. */
export function readFrame(text: string, limit = MAX_FRAME_BYTES): Frame {
  if (byteLength(text) > limit) throw frameTooLong(limit);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new BadFrame('a frame is not JSON');
  }
  const result = v.safeParse(frame, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new BadFrame(`a frame has no valid ${v.getDotPath(result.issues[0]) ?? 'kind'}`);
}
