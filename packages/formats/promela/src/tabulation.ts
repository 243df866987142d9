// Finds the local steps that a ring can take, and how long its queues can get. SPIN takes neither on trust.
import { NoVerdict, type Algorithm } from '@ringleader/core';
import { Graph } from '@ringleader/explorer';
import { judgeAsItStands, oneRunSettles, type Instance } from '@ringleader/model';
import { Run, type Observer } from '@ringleader/simulator';
import { formatCount, mention } from '@ringleader/text';
import { limitSteps, StepLog, type LocalStep } from './step-log.js';

/** Some seconds of searching. */
export const DEFAULT_EXPORT_STATES = 2_000_000;
/** A faulty algorithm may have configurations without end, so the search for its fault is kept short. */
const STATES_BEFORE_A_FAULT = 200_000;
/** SPIN sets aside room for full channels in every state that it stores. */
const MOST_IN_FLIGHT = 1000;
/** Well within Node's heap. */
const MOST_BYTES = 2e8;
/** Some milliseconds of searching. */
const STATES_PER_REPORT = 1 << 12;

interface Budget {
  /** The configurations that may be visited. */
  readonly maxStates: number;
  readonly onStates?: (states: number) => void;
}

export interface Extent {
  /** No link holds more messages than this, under any schedule. */
  readonly capacity: number;
  /** No path has more steps than this without coming back to a configuration. */
  readonly longestPath: number;
  /** Those that were visited. There are none where one run was enough. */
  readonly configurations: number;
  /** The steps have no end, or are too many, so they go only as far as the election is not yet broken. */
  readonly stopsAtFaults: boolean;
}

export interface Tabulation extends Extent {
  readonly steps: readonly LocalStep[];
}

const tooManyInFlight = (): NoVerdict =>
  new NoVerdict(`over ${formatCount(MOST_IN_FLIGHT)} messages can be under way at once`);

/**
 * On a one-way ring without coins, a process takes the same steps under every schedule, so a run that ends has them
 * all. The messages under way are then never more than the sum of each process's greatest surplus of sent over received.
 */
function runOnce(instance: Instance): Extent | undefined {
  const surplus = instance.labels.map(() => ({ now: 0, most: 0 }));
  let inFlight = 0;
  const onStep: Observer = ({ move, sent, received }) => {
    const [own, change] = [surplus[move.process], sent.length - (received ? 1 : 0)];
    own.most = Math.max(own.most, (own.now += change));
    if ((inFlight += change) > MOST_IN_FLIGHT) throw tooManyInFlight();
  };
  const { ending, steps } = new Run(instance, { onStep }).finish();
  const capacity = surplus.reduce((sum, { most }) => sum + most, 0);
  const showsAll = ending === 'complete' && oneRunSettles(instance);
  return showsAll && capacity <= MOST_IN_FLIGHT
    ? { capacity, longestPath: steps, configurations: 0, stopsAtFaults: false }
    : undefined;
}

/** With no reduction, which would hide the longest queues. */
function search(instance: Instance, { maxStates, onStates }: Budget, avoidsFaults: boolean): Extent {
  const graph = new Graph(instance, { reduction: 'none', unread: true });
  let [capacity, stopsAtFaults] = [0, false];
  for (let id = 0; id < graph.configurations.size; id++) {
    if (graph.configurations.size > maxStates)
      throw new NoVerdict(`it has too many configurations to go through (${mention('maxStates')})`);
    if (id % STATES_PER_REPORT === 0) onStates?.(id);
    graph.load(id);
    const processes = avoidsFaults && graph.processes();
    if (processes && judgeAsItStands(instance, processes, 'unfinished', false).length > 0) {
      stopsAtFaults = true;
      continue;
    }
    graph.expand(id);
    capacity = graph.nodes.queues.longest;
    if (capacity > MOST_IN_FLIGHT) throw tooManyInFlight();
    if (graph.nodes.bytes > MOST_BYTES) throw new NoVerdict('its queues can be filled in too many ways');
  }
  const { size } = graph.configurations;
  return { capacity, longestPath: size, configurations: size, stopsAtFaults };
}

function tabulateOne(instance: Instance, algorithm: Algorithm, budget: Budget): Tabulation {
  function logged(find: (instance: Instance) => Extent): Tabulation {
    const log = new StepLog(algorithm);
    return { ...find({ ...instance, algorithm: log.algorithm }), steps: [...log.steps.values()] };
  }
  try {
    return logged((watched) => runOnce(watched) ?? search(watched, budget, false));
  } catch (obstacle) {
    if (!(obstacle instanceof NoVerdict)) throw obstacle;
    // SPIN stops at its first failed assertion, so it needs nothing that comes after a fault.
    const maxStates = Math.min(budget.maxStates, STATES_BEFORE_A_FAULT);
    try {
      return logged((watched) => search(watched, { ...budget, maxStates }, true));
    } catch (error) {
      throw error instanceof NoVerdict ? obstacle : error;
    }
  }
}

/** The steps of all the settings of a ring together. Throws a `NoVerdict` that says why, if they cannot be listed. */
export function tabulate(
  instances: readonly Instance[],
  algorithm: Algorithm,
  { maxStates, onStates, onInstance }: Budget & { readonly onInstance: (instance: Instance) => void },
): Tabulation {
  const steps = new Map<string, LocalStep>();
  const all = { capacity: 0, longestPath: 0, configurations: 0, stopsAtFaults: false };
  for (const instance of instances) {
    onInstance(instance);
    const one = tabulateOne(instance, algorithm, {
      maxStates: maxStates - all.configurations,
      onStates: (states) => onStates?.(all.configurations + states),
    });
    for (const step of one.steps) steps.set(JSON.stringify(step), step);
    limitSteps(steps.size);
    all.capacity = Math.max(all.capacity, one.capacity);
    all.longestPath = Math.max(all.longestPath, one.longestPath);
    all.configurations += one.configurations;
    all.stopsAtFaults ||= one.stopsAtFaults;
  }
  return { ...all, steps: [...steps.values()] };
}
