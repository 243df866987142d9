import { takeSnapshot } from '@ringleader/diagrams';
import {
  blocks,
  fact,
  leaderFact,
  outcomeOfRun,
  ringFact,
  VERDICTS,
  violatedFacts,
  type Block,
} from '@ringleader/reports';
import { reportRun, type Instance } from '@ringleader/simulator';
import { counted, formatCount } from '@ringleader/text';
import type { Trace } from '@ringleader/traces';
import { MAX_STEPS } from './script.js';
import type { Timeline } from './timeline.js';

const TOO_LONG =
  `The playground keeps every step so that you can go back, and so stops a run at about ${formatCount(MAX_STEPS)} ` +
  'steps. This one is longer: try a smaller ring or k, or the command ringleader run, which has no such limit.';

/** A recording has only its steps to say who leads. */
function recordedLeader({ scenario: { ring }, steps, end }: Trace): Block {
  const { seats } = takeSnapshot({ ...end, ring, steps });
  const alive = seats.filter(({ standing }) => standing.stopped !== 'dead');
  const leaders = alive.filter(({ standing }) => standing.role === 'elect').map(({ process }) => process);
  const leaderLabel = leaders.length === 1 ? ring.names[ring.ranks[leaders[0]]] : null;
  return leaderFact({
    leaders,
    leaderLabel,
    impossible: alive.every(({ standing }) => standing.role === 'impossible'),
  });
}

/** How a run ends, as the command says it, and any limit that only the page has. A recording is not `live`. */
export function outcomeOf(trace: Trace, live?: { timeline: Timeline; instance: Instance }): Block[] {
  const [{ ring }, end] = [trace.scenario, trace.end];
  const limit = live?.timeline.limit;
  const isViolated = end.violations.length > 0;
  const isCutShort = !isViolated && end.ending !== 'complete';
  const movesStop = `The recorded moves stop after ${counted(end.steps, 'step')}, before the end of the run.`;
  const why = isCutShort && limit !== 'budget' && fact('', limit ? TOO_LONG : movesStop);
  if (live) return blocks(outcomeOfRun(ring, reportRun(live.instance, live.timeline.result)), why);
  const recorded = isCutShort ? VERDICTS.undecided : [VERDICTS.holds, ': the trace records no violation'];
  return blocks(
    ringFact(ring),
    recordedLeader(trace),
    isViolated ? violatedFacts(end.violations) : fact('verdict', recorded),
    why,
  );
}
