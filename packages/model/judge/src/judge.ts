import { formatCount } from '@ringleader/text';
import { leadersOf, NOBODY, takeCensus, those, type Census } from './census.js';
import type { Evidence } from './evidence.js';
import { acceptableLeaders, type Problem } from './problem.js';
import type { Property, Violation } from './violation.js';

interface Case extends Problem, Evidence, Census {
  /** The run has ended with leaders that the problem accepts. */
  readonly settled: boolean;
}

type Finding = Pick<Violation, 'detail' | 'processes'> | undefined;

/** Such as `process 3`, `processes 0 and 2`, or `processes 0, 1, 2, 3, 4 and 95 more`. */
export function nameProcesses(processes: readonly number[]): string {
  if (processes.length === 1) return `process ${processes[0]}`;
  const listed = processes.slice(0, Math.min(5, processes.length - 1));
  const rest = processes.length - listed.length;
  return `processes ${listed.join(', ')} and ${rest === 1 ? processes[listed.length] : `${formatCount(rest)} more`}`;
}

function blame(processes: readonly number[], fault: string): Finding {
  return processes.length > 0 ? { detail: `${nameProcesses(processes)} ${fault}`, processes } : undefined;
}

function severalLeaders({ explicit, ending, leaders, simultaneousLeaders, statuses, weak }: Case): Finding {
  const tooMany = (group: readonly number[]): boolean => group.length > 1 && !acceptableLeaders(group, statuses, weak);
  if ((explicit || ending === 'complete') && tooMany(leaders)) return blame(leaders, 'are leaders at the same time');
  if (!explicit || simultaneousLeaders.length < 2) return undefined;
  const rivals = simultaneousLeaders.toSorted((a, b) => a - b);
  return tooMany(rivals) ? blame(rivals, 'can be leaders at the same time') : undefined;
}

function crash({ crashes }: Case): Finding {
  if (crashes.length === 0) return undefined;
  const [{ process, detail }] = crashes;
  const others = crashes.length > 1 ? ` (${formatCount(crashes.length)} processes threw in all)` : '';
  return { detail: `process ${process} threw: ${detail}${others}`, processes: crashes.map((each) => each.process) };
}

function endless({ ending }: Case): Finding {
  if (ending !== 'endless') return undefined;
  return { detail: 'the ring came back to an earlier configuration, so it can go on for ever', processes: NOBODY };
}

function wrongVerdict({ mustElect, statuses, ending, leaders, refusers, explicit }: Case): Finding {
  if (mustElect) return blame(refusers, 'said "impossible", where a leader must be elected');
  const final = ending === 'complete';
  const silent = final ? those(statuses, (status) => !status.impossible) : NOBODY;
  return (
    blame(explicit || final ? leaders : NOBODY, 'became leader, where the verdict must be "impossible"') ??
    blame(silent, 'never said "impossible", where that must be the verdict')
  );
}

function noLeader({ mustElect, ending, leaders }: Case): Finding {
  if (!mustElect || ending !== 'complete' || leaders.length > 0) return undefined;
  return { detail: 'the ring fell silent with no leader', processes: NOBODY };
}

function disagreement({ settled, statuses, leaders, labels, showLabel }: Case): Finding {
  if (!settled) return undefined;
  const first = labels[leaders[0]];
  const last = labels[leaders[leaders.length - 1]];
  const mistaken = those(statuses, ({ leaderLabel }) => leaderLabel !== first && leaderLabel !== last);
  if (mistaken.length === 0) return undefined;
  const belief = statuses[mistaken[0]].leaderLabel;
  const learned = belief === null ? 'no label' : showLabel(belief);
  return blame(
    mistaken,
    `did not learn the leader's label ${showLabel(first)}: process ${mistaken[0]} learned ${learned}`,
  );
}

function resigned({ explicit, resigners }: Case): Finding {
  return blame(explicit ? resigners : NOBODY, 'stepped down after being elected');
}

function earlyHalt({ explicit, mustElect, statuses, haltedBeforeElection }: Case): Finding {
  if (!explicit) return undefined;
  // Saying "impossible" is a reason to halt. Whether it was the right verdict is another property.
  const hasty = haltedBeforeElection.filter((process) => !statuses[process].impossible);
  const ignorant = those(statuses, (status) => status.halted && !status.impossible && status.leaderLabel === null);
  return (
    blame(hasty, mustElect ? 'can halt before any leader is elected' : 'halted with no verdict') ??
    blame(ignorant, "halted without knowing the leader's label")
  );
}

function notHalted({ explicit, mustElect, ending, running }: Case): Finding {
  const mustHalt = ending === 'complete' && (explicit || !mustElect);
  return blame(mustHalt ? running : NOBODY, 'never halted');
}

const RULES: readonly { property: Property; find: (run: Case) => Finding }[] = [
  { property: 'several-leaders', find: severalLeaders },
  { property: 'crash', find: crash },
  { property: 'endless', find: endless },
  { property: 'wrong-verdict', find: wrongVerdict },
  { property: 'no-leader', find: noLeader },
  { property: 'disagreement', find: disagreement },
  { property: 'resigned', find: resigned },
  { property: 'early-halt', find: earlyHalt },
  { property: 'not-halted', find: notHalted },
];

function isSettled({ mustElect, weak }: Problem, { ending, statuses }: Evidence, leaders: readonly number[]): boolean {
  return mustElect && ending === 'complete' && acceptableLeaders(leaders, statuses, weak);
}

/** The leaders of a run that has ended with as many as are due. Of any other run, nobody. */
export function winnersOf(problem: Problem, evidence: Evidence): readonly number[] {
  const leaders = leadersOf(evidence.statuses);
  return isSettled(problem, evidence, leaders) ? leaders : NOBODY;
}

/** The violations that the evidence establishes. Of a run that is not complete, only those that nothing could undo. */
export function judge(problem: Problem, evidence: Evidence): Violation[] {
  const { labels, explicit, weak, mustElect, showLabel } = problem;
  const { ending, statuses, simultaneousLeaders, haltedBeforeElection, crashes } = evidence;
  const { leaders, refusers, resigners, running } = takeCensus(statuses);
  const settled = isSettled(problem, evidence, leaders);
  // Not a spread: a check judges millions of runs, and spreading two objects would cost more than the rules.
  const run: Case = {
    labels,
    explicit,
    weak,
    mustElect,
    showLabel,
    ending,
    statuses,
    simultaneousLeaders,
    haltedBeforeElection,
    crashes,
    leaders,
    refusers,
    resigners,
    running,
    settled,
  };
  const violations: Violation[] = [];
  for (const { property, find } of RULES) {
    const finding = find(run);
    if (finding && !problem.overlooked?.includes(property))
      violations.push({ property, claim: 'election', ...finding });
  }
  return violations;
}
