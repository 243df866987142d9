import { isTwoWay, type Port, type Status } from '@ringleader/core';
import type { Violation } from '@ringleader/judge';
import {
  rankOfLabel,
  PORTS,
  showMessage,
  showState,
  showValue,
  withLabelNames,
  type Instance,
} from '@ringleader/model';
import { quoteLabel, type Ring } from '@ringleader/ring';
import { plainCopy, type Observed } from '@ringleader/simulator';
import { formatCount } from '@ringleader/text';

/** The messages on their way to one port. */
export interface Waiting {
  /** Only on a two-way ring. */
  readonly port?: Port;
  readonly count: number;
  /** The first few, oldest first. */
  readonly messages: readonly unknown[];
}

/** One process of a configuration, as plain data that later steps leave alone. */
export interface ProcessRecord extends Readonly<Status> {
  readonly process: number;
  /** Missing until it has started. */
  readonly state?: unknown;
  readonly droppedOut: boolean;
  /** A step of it threw. */
  readonly crashed: boolean;
  /** The adversary has crashed it. */
  readonly dead?: true;
  /** For each port at which there is any. */
  readonly waiting: readonly Waiting[];
}

/** A final configuration is for reading, so it is cut to a screenful: so many processes, and messages on a link. */
const MOST_PROCESSES = 12;
const MOST_MESSAGES = 3;

/** All of a small ring. Of a large one, some at fault for each violation, the last to move, and their neighbours. */
function chooseProcesses(n: number, violations: readonly Violation[], lastMover: number): number[] {
  const blamed = Array.from({ length: MOST_PROCESSES }, (_, turn) =>
    violations.flatMap(({ processes }) => processes.at(turn) ?? []),
  );
  const focus = [...new Set([...blamed.flat(), lastMover])].slice(0, MOST_PROCESSES);
  const chosen = new Set(focus);
  for (let distance = 1; chosen.size < Math.min(n, MOST_PROCESSES); distance++) {
    for (const process of focus) chosen.add((process + n - distance) % n).add((process + distance) % n);
  }
  return [...chosen].slice(0, MOST_PROCESSES).sort((a, b) => a - b);
}

/** The configuration in which violations show, cut to the processes that matter. */
export function recordConfiguration(
  { algorithm, assumptions, size }: Instance,
  ring: Pick<Observed, 'process'>,
  violations: readonly Violation[],
  lastMover = 0,
): ProcessRecord[] {
  const crashed = new Set(violations.find(({ property }) => property === 'crash')?.processes);
  return chooseProcesses(size.n, violations, lastMover).map((process) => {
    const { state, inboxes, leader, resigned, leaderLabel, impossible, halted, crashed: dead } = ring.process(process);
    const waiting = PORTS.filter((port) => inboxes[port].length > 0).map((port) => ({
      ...(isTwoWay(assumptions) && { port }),
      count: inboxes[port].length,
      messages: inboxes[port].slice(0, MOST_MESSAGES).map(plainCopy),
    }));
    return {
      ...{ process, leader, resigned, leaderLabel, impossible, halted, waiting },
      ...(state !== undefined && { state: plainCopy(state) }),
      droppedOut: state !== undefined && !crashed.has(process) && algorithm.droppedOut?.(state) === true,
      crashed: crashed.has(process),
      ...(dead && { dead }),
    };
  });
}

/** Such as `leader` or `learned 3, halted`. */
function showStatus(record: ProcessRecord, ring: Ring): string {
  const { state, leader, resigned, leaderLabel, impossible, halted, droppedOut, crashed } = record;
  if (record.dead) return leader ? 'crashed while leader' : 'crashed';
  const knowsOfAnother =
    leaderLabel !== null && !(leader && rankOfLabel(leaderLabel, ring) === ring.ranks[record.process]);
  const facts = [
    resigned && 'resigned',
    leader ? 'leader' : droppedOut && 'dropped out',
    knowsOfAnother && `learned ${showValue(leaderLabel, ring)}`,
    impossible && 'said "impossible"',
    halted && 'halted',
    crashed && 'threw',
  ];
  return facts.filter(Boolean).join(', ') || (state === undefined ? 'not started' : 'running');
}

function showWaiting({ port, count, messages }: Waiting, ring: Ring): string {
  const shown = messages.map((message) => showMessage(message, ring));
  if (count > messages.length) shown.push(`and ${formatCount(count - messages.length)} more`);
  return (port === undefined ? '' : `port ${port}: `) + shown.join(' ');
}

export const CONFIGURATION_COLUMNS = ['process', 'label', 'state', 'status', 'waiting'] as const;

/** The cells of a table with `CONFIGURATION_COLUMNS`. A row of one `…` stands for processes that are left out. */
export function configurationRows(records: readonly ProcessRecord[], ring: Ring): string[][] {
  const rows = records.flatMap((record, index) => {
    const { process, state, waiting } = record;
    const row = [
      `p${process}`,
      quoteLabel(ring.names[ring.ranks[process]]),
      state === undefined ? '-' : showState(state, ring),
      showStatus(record, ring),
      waiting.map((each) => showWaiting(each, ring)).join('; ') || '-',
    ];
    return process + 1 < (records.at(index + 1)?.process ?? ring.ranks.length) ? [row, ['…']] : [row];
  });
  return records[0].process > 0 ? [['…'], ...rows] : rows;
}

/** For JSON: the same columns, with states and messages as data, and every label in them as written. */
export function configurationData(records: readonly ProcessRecord[], ring: Ring): Record<string, unknown>[] {
  return records.map((record) => ({
    process: record.process,
    label: ring.names[ring.ranks[record.process]],
    state: withLabelNames(record.state ?? null, ring),
    status: showStatus(record, ring),
    waiting: record.waiting.map((each) => ({ ...each, messages: withLabelNames(each.messages, ring) })),
  }));
}
