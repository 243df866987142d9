import { randomBytes } from 'node:crypto';
import { InputError, makeLabel, NoVerdict, type LabelType } from '@ringleader/core';
import { instantiate } from '@ringleader/model';
import { labelsOf, type Ring } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import { checkElection, nameOf, type ElectionOptions } from '../../options.js';
import type { RingOutcome, Traffic } from '../../outcome.js';
import { DEFAULT_TIMEOUT } from '../../timing.js';
import { Children } from './children.js';
import type { Report } from './messages.js';

/** `k`, `bounds` and `seed` have the simulator's defaults. */
export interface ProcessRingOptions extends Omit<ElectionOptions, 'n' | 'labelType' | 'fingerprint' | 'force'> {
  readonly ring: Ring;
  /** The processes that are told that they are initiators. All unless given. */
  readonly initiators?: readonly number[];
  /** The module that each process runs. It must call `serveNode` with the same algorithm. */
  readonly program: string | URL;
  readonly args?: readonly string[];
  /** Called once every node is listening, just before the election begins. */
  readonly onStarted?: (pids: readonly number[]) => void;
}

/** Each is a whole copy of Node. */
export const MAX_LIVE_PROCESSES = 100;

export function checkLiveSize({ ranks }: Ring): void {
  if (ranks.length <= MAX_LIVE_PROCESSES) return;
  const count = formatCount(ranks.length);
  throw new InputError(`${count} processes is over the limit of ${MAX_LIVE_PROCESSES} for a live ring on one machine`);
}

/** The way of reading the labels that puts them in the ring's own order. */
function labelTypeOf({ names }: Ring): LabelType {
  const keys = names.map((name) => makeLabel(name, 'number'));
  return keys.every((key, rank) => rank === 0 || keys[rank - 1] < key) ? 'number' : 'text';
}

function combine(reports: readonly Report[]): RingOutcome {
  // Every node judges the same statuses, counting from itself, so the words of process 0 are true of the ring as given.
  if (reports[0].kind === 'silence') throw new NoVerdict(reports[0].reason);
  const outcomes = reports.flatMap((report) => (report.kind === 'outcome' ? [report.outcome] : []));
  const failures = reports.flatMap((report) => (report.kind === 'violation' ? [report] : []));
  const traffic = [...outcomes, ...failures.map((failure) => failure.traffic)];
  const total = (count: keyof Traffic): number => traffic.reduce((sum, each) => sum + each[count], 0);
  const totals = { n: reports.length, messages: total('messages'), controlMessages: total('controlMessages') };
  if (failures.length > 0)
    return { ok: false, ...failures[0].findings, leaderLabel: null, impossible: false, ...totals };
  const leaders = outcomes.flatMap(({ leader }, process) => (leader ? [process] : []));
  const { leaderLabel, impossible } = outcomes[leaders.at(0) ?? 0];
  return { ok: true, leaders, leaderLabel, impossible, violations: [], ...totals };
}

/**
 * Starts one operating-system process for each label, joined by TLS on loopback under a secret of their own. It runs any
 * ring, though on false terms the outcome is never `ok`. However it ends, no process is left.
 */
export async function electInProcesses(options: ProcessRingOptions): Promise<RingOutcome> {
  const { algorithm, ring, k, bounds, params, initiators, program, args = [], signal } = options;
  const { timeout = DEFAULT_TIMEOUT, maxMessages, maxQueueBytes } = options;
  signal?.throwIfAborted();
  checkLiveSize(ring);
  const { told, seed, flipped } = instantiate({ algorithm, ring, k, bounds, params, initiators, seed: options.seed });
  const shared = { ...told, seed, labelType: labelTypeOf(ring), timeout, maxMessages, maxQueueBytes, force: true };
  const nodes = labelsOf(ring).map((label, process) => ({
    ...shared,
    label,
    name: `process ${process}`,
    flipped: flipped.includes(process),
    initiator: algorithm.knows.includes('initiator') ? told.initiators.includes(process) : undefined,
  }));
  checkElection({ ...nodes[0], algorithm });
  const secret = randomBytes(32).toString('hex');
  const children = new Children(signal);
  try {
    for (const node of nodes) children.add(program, args, nameOf({ ...node, algorithm }));
    const listening = await children.ask(nodes.map((node) => ({ options: node, secret })));
    const addresses = listening.flatMap((report) => (report.kind === 'listening' ? [report.address] : []));
    options.onStarted?.(children.pids);
    const starts = nodes.map((_, process) => ({ next: addresses[(process + 1) % nodes.length] }));
    return combine(await children.ask(starts, timeout));
  } finally {
    await children.killAll();
  }
}
