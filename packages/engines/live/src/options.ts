import { InputError, makeLabel, type Algorithm, type LabelType, type Params, type Told } from '@ringleader/core';
import { describeThrown, paramsOf, ringFor } from '@ringleader/model';
import { makeRing, quoteLabel } from '@ringleader/ring';
import { escapeControls } from '@ringleader/text';
import { shorten } from './frames.js';
import type { Link } from './link.js';
import { DEFAULT_TIMEOUT, MAX_TIMEOUT } from './timing.js';

/** What a process believes for now. */
export interface Provisional {
  readonly leader: boolean;
  readonly leaderLabel: string | null;
}

/**
 * What every node of one ring is given alike. `k`, `n` and `bounds` are needed where the algorithm knows them, and are
 * checked against the ring whenever they are given.
 */
export interface ElectionOptions extends Partial<Told> {
  readonly algorithm: Algorithm;
  /** Values for some of the algorithm's parameters, in place of its defaults. */
  readonly params?: Params;
  /** Stands for the algorithm's code, where one name may cover several versions. Neighbours must have the same. */
  readonly fingerprint?: string;
  /** `number` unless given. */
  readonly labelType?: LabelType;
  /** Fixes the first choices of a randomised algorithm. */
  readonly seed?: number;
  /** The milliseconds within which a lost neighbour ends the election. 30,000 unless given. */
  readonly timeout?: number;
  /** For the whole ring. Unless given, well above the algorithm's declared bound. */
  readonly maxMessages?: number;
  /** What one link may hold unacknowledged. 64 MiB unless given. */
  readonly maxQueueBytes?: number;
  /** Runs the algorithm even on terms that are false of the ring, to show what breaks. The election still fails. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
}

export interface NodeOptions extends ElectionOptions {
  /** As written. */
  readonly label: string | number;
  /** Whether this node begins the election. Needed where the algorithm knows `initiator`, and refused elsewhere. */
  readonly initiator?: boolean;
  /** What errors call this node, here and at other nodes. */
  readonly name?: string;
  /** For an algorithm on unoriented rings: port 0 faces the previous node. */
  readonly flipped?: boolean;
  /** Told of each change of mind, if the algorithm terminates implicitly. */
  readonly onProvisional?: (belief: Provisional) => void;
  /** Told of what is odd but does not end the election, such as a refused caller. */
  readonly onNotice?: (text: string) => void;
}

export interface LinkedNodeOptions extends NodeOptions {
  readonly next: Link;
  readonly previous: Link;
}

/** Room for four frames of the greatest size. */
export const DEFAULT_MAX_QUEUE_BYTES = 64 * 2 ** 20;
/** Two names and a reason must fit in one text of a frame. */
export const LONGEST_NAME = 120;

function checkCount(name: string, count: number | undefined): void {
  if (count !== undefined && !(Number.isSafeInteger(count) && count >= 1)) {
    throw new InputError(`${name} must be a whole number, at least 1`);
  }
}

/** Refuses options with which no election can be held. */
export function checkElection(options: NodeOptions): void {
  const { algorithm, bounds, timeout = DEFAULT_TIMEOUT } = options;
  if (algorithm.synchronous) {
    throw new InputError(`${algorithm.name} needs synchronous rounds, which real connections do not give`);
  }
  const untold = algorithm.knows.filter((name) => options[name] === undefined);
  if (untold.length > 0) throw new InputError(`${algorithm.name} must be told ${untold.join(' and ')}`);
  if (options.initiator !== undefined && !algorithm.knows.includes('initiator')) {
    throw new InputError(`${algorithm.name} is not told who the initiators are`);
  }
  paramsOf(algorithm, options.params);
  ringFor(algorithm, makeRing([writtenLabel(options)], 'text'));
  for (const name of ['k', 'n', 'maxMessages', 'maxQueueBytes'] as const) checkCount(name, options[name]);
  for (const bound of [bounds?.min, bounds?.max]) checkCount('a bound', bound);
  if (bounds && bounds.min > bounds.max) throw new InputError('the lower bound must not be above the upper one');
  if (!(timeout > 0 && timeout <= MAX_TIMEOUT)) throw new InputError('the timeout must be above 0 and at most a day');
}

/** The label, tidied as in a simulated ring. */
export function writtenLabel({ label, labelType }: NodeOptions): string {
  try {
    makeLabel(label);
  } catch (error) {
    throw new InputError(describeThrown(error));
  }
  return makeRing([label], labelType).names[0];
}

export function nameOf(options: NodeOptions): string {
  const label = `label ${quoteLabel(writtenLabel(options))}`;
  return shorten(
    options.name === undefined ? `the node with ${label}` : `${escapeControls(options.name)} (${label})`,
    LONGEST_NAME,
  );
}

/** Of what all nodes are told alike, only what the algorithm declares that it knows. */
export function toldOf(options: ElectionOptions): Partial<Told> {
  const names = options.algorithm.knows.filter((name) => name !== 'initiator');
  return Object.fromEntries(names.map((name) => [name, options[name]]));
}
