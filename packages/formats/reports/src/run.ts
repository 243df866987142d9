import type { Goal } from '@ringleader/core';
import { nameProcesses, type Violation } from '@ringleader/judge';
import { METRIC_TITLES, type BoundedCost } from '@ringleader/metrics';
import { quoteLabel, type Ring } from '@ringleader/ring';
import { describeProgress, verdictOf, type RunReport, type Scenario } from '@ringleader/simulator';
import { counted, formatCount, mention } from '@ringleader/text';
import { blocks, fact, gap, line, table, type Block, type Blocks, type Report } from './report.js';
import { marked, markedTold, ringFact, type Given } from './settings.js';
import { bad, listed, message, VERDICTS, type Text } from './text.js';

const BASES: Readonly<Record<NonNullable<BoundedCost['basis']>, string>> = {
  paper: "the paper's bound",
  textbook: 'textbook bound',
  derived: 'follows from the rules',
  measured: 'worst seen, not proved',
};

type GivenToRun = Given<keyof Scenario>;

function settingFacts(run: RunReport, given?: GivenToRun): Blocks {
  const { faultBudget, flipped } = run;
  const setting = (name: keyof Scenario, text: string): Text => marked(given, name, text);
  const algorithm = listed(setting('algorithm', run.algorithm), ...markedTold(run, given));
  const faults = faultBudget > 0 && [`faults: ${run.faults} struck, of at most `, setting('faults', `${faultBudget}`)];
  return [
    fact('algorithm', algorithm),
    fact('scheduler', listed(setting('scheduler', run.scheduler), setting('seed', `seed ${run.seed}`))),
    fact('channel', listed(setting('channel', run.channel), faults)),
    flipped && fact('ports', flipped.length > 0 ? `reversed at ${nameProcesses(flipped)}` : 'all one way'),
  ];
}

export function leaderFact(result: Pick<RunReport, 'leaders' | 'leaderLabel' | 'impossible'>): Block {
  const { leaders, leaderLabel, impossible } = result;
  if (leaders.length === 0) return fact('leader', impossible ? 'none: every process says "impossible"' : 'none');
  return fact('leader', listed(nameProcesses(leaders), leaderLabel !== null && `label ${quoteLabel(leaderLabel)}`));
}

function crashFacts({ ranks, names }: Ring, { elections = [], crashBudget }: RunReport): Blocks {
  const crashes = elections.flatMap(({ after, lost }, place) => {
    if (after === null) return [];
    const wasLeader = elections[place - 1].leaders.includes(after) && 'the leader';
    const loss = lost > 0 && `with ${counted(lost, 'message')} lost`;
    return fact(
      place === 1 ? 'crashed' : '',
      listed(`process ${after}`, `label ${quoteLabel(names[ranks[after]])}`, wasLeader, loss),
    );
  });
  return crashes.length === 0 && crashBudget > 0 ? fact('crashed', 'nobody: no crash was possible') : crashes;
}

/** Each election with its own costs, if a process crashed. */
function electionTable({ elections }: RunReport): Blocks {
  const rows = elections?.map(({ after, leaders, time, messages }) => [
    after === null ? 'from the start' : `after process ${after} crashed`,
    leaders.length > 0 ? nameProcesses(leaders) : 'none',
    formatCount(time),
    formatCount(messages),
  ]);
  return rows && [gap, table({ headings: ['election', 'leader', 'time', 'messages'], rows, numeric: [2, 3] })];
}

export function violationFacts(violations: readonly Violation[]): Block[] {
  return violations.map(({ property, detail }) => fact('', [bad(property), `: ${detail}`]));
}

/** The verdict `violated`, with any words on where, and then each violation. */
export function violatedFacts(violations: readonly Violation[], where?: string): Block[] {
  return [fact('verdict', [VERDICTS.violated, where]), ...violationFacts(violations)];
}

/** Ends the sentence of a pass. */
export const waiving = (goal: Goal): string => (goal.waives?.length ? `, waiving ${goal.waives.join(', ')}` : '');

function verdictFacts(run: RunReport): Blocks {
  const { ok, violations, termination, impossible } = run;
  if (violations.length > 0) return violatedFacts(violations);
  if (ok) {
    const what = impossible
      ? '"impossible" is the right answer'
      : `a correct election${run.crashed.length > 0 ? ' among the survivors' : ''}, with ${termination} termination`;
    return fact('verdict', [VERDICTS.holds, `: ${what}${waiving(run)}`]);
  }
  const remedy = message(` (${mention('maxMessages')} sets the budget)`);
  return fact('verdict', [VERDICTS.undecided, `: stopped unfinished after ${describeProgress(run)}`, remedy]);
}

/** Such as `2n; follows from the rules`. */
export function describeBound({ formula, basis }: BoundedCost): string {
  return [formula, basis && BASES[basis]].filter(Boolean).join('; ');
}

function costTable({ costs, bitsSent, longestQueue, unread, labelBits }: RunReport): Block {
  const figure = (value: number | null): string => (value === null ? '-' : formatCount(Math.floor(value)));
  const rows = costs.map((cost) => {
    const { metric, measured, bound } = cost;
    const notes = [describeBound(cost), metric === 'memoryBits' && measured !== null && `b = ${labelBits}`];
    return [METRIC_TITLES[metric], figure(measured), figure(bound), notes.filter(Boolean).join('; ')];
  });
  rows.push([METRIC_TITLES.bitsSent, figure(bitsSent)], ['longest queue', figure(longestQueue)]);
  if (unread > 0) rows.push(['left unread', figure(unread)]);
  return table({ headings: ['cost', 'measured', 'bound'], rows, numeric: [1, 2] });
}

interface RunWording {
  readonly given?: GivenToRun;
  /** The steps in words. */
  readonly narration?: readonly string[];
}

/** What was run and how it ended: a run's report without its costs. */
export function outcomeOfRun(ring: Ring, run: RunReport, { given, narration }: RunWording = {}): Block[] {
  return blocks(
    ringFact(ring),
    settingFacts(run, given),
    narration && [gap, narration.map(line), gap],
    crashFacts(ring, run),
    leaderFact(run),
    verdictFacts(run),
  );
}

export function runReport(ring: Ring, run: RunReport, wording: RunWording = {}): Report {
  return {
    verdict: verdictOf(run),
    blocks: blocks(outcomeOfRun(ring, run, wording), electionTable(run), gap, costTable(run)),
    data: { ...run, narration: wording.narration },
  };
}
