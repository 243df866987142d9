import { NoVerdict } from '@ringleader/core';
import { leadersOf, type Violation } from '@ringleader/judge';
import { showLabelsIn, testClaims, type Instance } from '@ringleader/model';
import { escapeControls } from '@ringleader/text';
import type { NodeStatus } from './frames.js';
import type { ElectionOptions } from './options.js';
import { instanceOf } from './terms.js';

/** What was found on the whole ring. Processes are numbered in the direction of messages, and this node is process 0. */
export interface Findings {
  readonly n: number;
  readonly leaders: readonly number[];
  readonly violations: readonly Violation[];
  /** Why what a node was told is false of the ring, if it is. There may then be no violation. */
  readonly cause?: string;
}

export interface Traffic {
  /** The algorithm's messages, counted as the simulator counts them. */
  readonly messages: number;
  /** The messages of the confirming laps. Their number depends on timing. */
  readonly controlMessages: number;
}

/** A result that has been confirmed on the whole ring, with what this node sent. */
export interface Outcome extends Traffic {
  readonly leader: boolean;
  /** As the leader wrote it. Null when the right verdict is "impossible". */
  readonly leaderLabel: string | null;
  readonly impossible: boolean;
  readonly n: number;
}

/** The terms are false of the ring, or the election broke one of its properties. No node reports a leader. */
export class ElectionFailed extends Error {
  override name = 'ElectionFailed';

  constructor(
    readonly findings: Findings,
    readonly traffic: Traffic,
  ) {
    const first = findings.violations.at(0);
    const what = first ? `${first.property}: ${first.detail}, counting from this node as 0` : 'no leader is confirmed';
    super(withCause(what, findings.cause));
  }
}

/** The ring fell silent with no leader. */
export class NoProgress extends NoVerdict {}

export function withCause(text: string, cause: string | undefined): string {
  return cause === undefined ? text : `${text}; ${cause}`;
}

function examine(nodes: readonly NodeStatus[], instance: Instance, cause: string | undefined): Findings {
  const statuses = nodes.map(({ status }) => status);
  const violations = testClaims(
    // Each node counts from itself, so a claim about an index could make their verdicts differ.
    { ...instance, claimsApply: cause === undefined, expectedLeader: undefined },
    'ends',
    {
      ending: 'complete',
      statuses,
      // Leaders who are not all there at the end show as `resigned`.
      simultaneousLeaders: [],
      haltedBeforeElection: nodes.flatMap((node, process) => (node.haltedBeforeElection ? [process] : [])),
      crashes: nodes.flatMap(({ crash }, process) =>
        crash === undefined ? [] : [{ process, detail: showLabelsIn(crash, instance.setup.ring) }],
      ),
    },
  ).map((violation) => ({ ...violation, detail: escapeControls(violation.detail) }));
  return { n: nodes.length, leaders: leadersOf(statuses), violations, cause };
}

/** Judges a ring that has fallen silent. `nodes` begins with this node's. */
export function judgeElection(
  nodes: readonly NodeStatus[],
  options: ElectionOptions,
  traffic: Traffic,
  cause?: string,
): Outcome | Error {
  const instance = instanceOf(nodes, options);
  const findings = examine(nodes, instance, cause);
  const first = findings.violations.at(0);
  if (first?.property === 'no-leader') return new NoProgress(withCause(`no progress: ${first.detail}`, findings.cause));
  if (first || cause !== undefined) return new ElectionFailed(findings, traffic);
  const { leader, leaderLabel, impossible } = nodes[0].status;
  const { leaders } = findings;
  // Where `disagreement` is waived, this process may have learned nothing, or the wrong label. The lap has the right one.
  const winner = leaders.find((process) => instance.labels[process] === leaderLabel) ?? leaders.at(0);
  return {
    leader,
    leaderLabel: winner === undefined ? null : nodes[winner].label,
    impossible,
    n: findings.n,
    ...traffic,
  };
}

/** How the election ended on the whole ring, with what all its nodes sent. */
export interface RingOutcome extends Traffic {
  readonly ok: boolean;
  readonly n: number;
  readonly leaders: readonly number[];
  /** Null unless `ok`, and for "impossible". */
  readonly leaderLabel: string | null;
  readonly impossible: boolean;
  readonly violations: readonly Violation[];
  /** Why what the nodes were told is false of the ring, if it is. There may then be no violation. */
  readonly cause?: string;
}
