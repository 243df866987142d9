import type { Metric } from '@ringleader/core';
import type { Property } from '@ringleader/judge';
import { outcomeBits } from '@ringleader/metrics';
import {
  brokenAfterStep,
  multiplicitiesOf,
  watchesSteps,
  costLimit,
  isJudged,
  isDisturbed,
  orderMatters,
  undisturbed,
  type Instance,
} from '@ringleader/model';
import { expectedCost, probabilityOfFailure, type Range } from '@ringleader/odds';
import type { Room } from './budget.js';
import type { Hop } from './edges.js';
import type { Invariants } from './invariants.js';
import { longestPath } from './longest-path.js';
import type { CostLimits } from './meter.js';
import { Search, type Plan } from './search.js';
import type { Witness } from './witness.js';

/** So many configurations are worth searching merely to shorten a counterexample. */
const SHORTENING_STATES = 500_000;

const NO_CLOCKS_IN_ROUNDS = 'an invariant of each process reads the time, which a search of rounds does not keep';

/** The limits are for each search. */
export interface ExplorerOptions extends Room {
  /** Partial-order reduction. True unless given. */
  readonly reduction?: boolean;
  /** Goes through the orders of what the judge sees, even where one order and causality would settle them. */
  readonly interleavings?: boolean;
  readonly invariants?: Invariants;
  /** Called now and then, with the configurations found so far. */
  readonly onStates?: (states: number) => void;
}

export interface Answer {
  /** An execution that shows a violation. It stands even if the search was cut short. */
  readonly witness?: Witness;
  /** Which budget ran out, if one did. */
  readonly cutShort?: string;
}

/** Each is the least and the greatest over all schedules. An expectation may be infinite. */
export interface Odds {
  /** The probability that the execution breaks a property or never ends. */
  readonly violation: Range;
  readonly messages: Range;
  /** Null unless the algorithm is synchronous. */
  readonly time: Range | null;
}

/** Answers questions about every execution on one ring: every schedule, every fault, and every fall of the coins. */
export class Explorer {
  /** The configurations that its searches have stored. */
  states = 0;
  /** A search whose graph has every cost, since it went on to the end. */
  private whole: Search | undefined;
  private reliable: Search | undefined;
  /** An invariant of each process has read the time. */
  private timeMatters = false;

  constructor(
    private readonly instance: Instance,
    private readonly options: ExplorerOptions = {},
  ) {}

  /** Looks for a violation of the election's properties or of the invariants. */
  findViolation(): Answer {
    const { assumptions } = this.instance;
    const { interleavings, invariants } = this.options;
    const judging = this.judging();
    const oneOrder = !orderMatters(this.instance) && !assumptions.synchronous && !interleavings && !invariants;
    const plan = oneOrder && judging.reduction !== 'none' ? { reduction: 'any' as const, marks: true } : judging;
    const search = this.search({ ...plan, violations: 'stop' });
    const { witness, cutShort } = search;
    if (!witness) this.whole = search;
    // A reduced search takes steps that the violation does not need.
    return { cutShort, witness: witness && plan.reduction !== 'none' ? (this.findShortest() ?? witness) : witness };
  }

  /** Looks for a step after which an invariant of each process fails. */
  findLapse(): Answer {
    const plan = { ...this.judging(), invariants: undefined, violations: 'stop', only: 'invariant' } as const;
    const search = this.searchWatchingSteps(plan);
    return search ? { witness: search.witness, cutShort: search.cutShort } : { cutShort: NO_CLOCKS_IN_ROUNDS };
  }

  /** A shortest execution that violates that property, or any, if a small search finds one. */
  findShortest(only?: Property): Witness | undefined {
    if (this.instance.assumptions.synchronous) return undefined;
    const maxStates = Math.min(this.options.maxStates ?? Infinity, SHORTENING_STATES);
    return new Search(this.instance, {
      maxStates,
      maxSearchMemory: this.options.maxSearchMemory,
      reduction: 'none',
      violations: 'stop',
      only,
    }).witness;
  }

  /**
   * The greatest cost of any execution with no fault, and one that has it if it is above the limit. Where the search
   * is cut short, or there are clocks and the limit is passed, the cost is only the greatest that was seen.
   */
  findCostliest(metric: Metric, limit = -Infinity): Answer & { readonly cost: number } {
    const { instance } = this;
    const withoutFaults = undisturbed(instance);
    const clocks = metric === 'time' && !instance.assumptions.synchronous;
    const search = clocks
      ? this.search({ ...this.counting(), clocks, latest: limit < 0 ? Infinity : limit }, withoutFaults)
      : (this.reliable ??= isDisturbed(instance) ? this.search(this.counting(), withoutFaults) : this.wholeGraph());
    const { edges, cutShort } = search;
    const answer = (cost: number, way: () => Hop[] | undefined): Answer & { cost: number } => {
      const hops = cost > limit ? way() : undefined;
      return {
        cost,
        cutShort,
        witness: hops && search.witnessOf('bound', hops, { thenOneStep: metric === 'time' && !clocks }),
      };
    };
    if (clocks || metric === 'memoryBits') {
      const { value, hop = { from: 0, edge: 0 } } = clocks ? edges.time : edges.bits;
      return answer(clocks ? value : value + outcomeBits(instance.size.b), () => [...search.wayTo(hop.from), hop]);
    }
    const { cost, way } = longestPath(edges, metric === 'time' ? edges.rounds : edges.messages, limit);
    return answer(cost, () => way);
  }

  /** With `holds`, no violation is possible, and none is looked for. Returns why, if a budget runs out. */
  findOdds(holds: boolean): Odds | string {
    const { edges, cutShort } = this.wholeGraph();
    if (cutShort !== undefined) return cutShort;
    const violation = holds ? { min: 0, max: 0 } : this.findOddsOfViolation();
    if (typeof violation === 'string') return violation;
    const { process, messages, rounds } = edges;
    return {
      violation,
      messages: expectedCost(process, (branch) => messages.at(branch)),
      time: this.instance.assumptions.synchronous ? expectedCost(process, (branch) => rounds.at(branch)) : null,
    };
  }

  private findOddsOfViolation(): Range | string {
    const { assumptions, size } = this.instance;
    const bound = (metric: Metric): number => costLimit(this.instance, metric);
    const limits: CostLimits | undefined = isJudged(this.instance, 'bound')
      ? { time: bound('time'), messages: bound('messages'), memoryBits: bound('memoryBits') - outcomeBits(size.b) }
      : undefined;
    const clocks = !assumptions.synchronous && (limits?.time ?? Infinity) < Infinity;
    const clocksStopAt = Math.floor(limits?.time ?? Infinity) + 1;
    const search = this.searchWatchingSteps({
      ...this.judging(),
      limits,
      clocks,
      clocksStopAt,
      violations: 'mark',
    });
    if (!search) return NO_CLOCKS_IN_ROUNDS;
    return search.cutShort ?? probabilityOfFailure(search.edges.process, (id) => search.bad.has(id), search.trap);
  }

  /** Clocks make for many more configurations, so they are kept only once an invariant has read the time. */
  private searchWatchingSteps(plan: Plan): Search | undefined {
    const { instance, timeMatters: hasClocks } = this;
    if (!watchesSteps(instance)) return this.search(plan);
    if (hasClocks && instance.assumptions.synchronous) return undefined;
    const copies = multiplicitiesOf(instance.labels);
    const noteRead = (): boolean => (this.timeMatters = true);
    const isSound: Plan['isSound'] = (process) => {
      const facts = {
        multiplicity: copies.get(process.label) ?? 1,
        get time() {
          noteRead();
          return process.clock;
        },
      };
      const isBroken = brokenAfterStep(instance, process, facts).length > 0;
      // A read of the time that is not kept ends this search, as a lapse does.
      return !isBroken && this.timeMatters === hasClocks;
    };
    const search = this.search({ ...plan, isSound, ...(hasClocks && { clocks: true, clocksStopAt: Infinity }) });
    return this.timeMatters === hasClocks ? search : this.searchWatchingSteps(plan);
  }

  /** An invariant may read anything, so no step is invisible to it. */
  private judging(): Pick<Plan, 'reduction' | 'invariants' | 'unread' | 'theDead'> {
    const { reduction = true, invariants } = this.options;
    // Round a cycle, the reduction may put off another process for ever. That hides nothing while a cycle is a violation.
    const reduces = reduction && !invariants && !this.instance.problem.overlooked?.includes('endless');
    return {
      reduction: reduces ? 'visible' : 'none',
      invariants,
      unread: invariants !== undefined,
      theDead: invariants !== undefined,
    };
  }

  private counting(): Pick<Plan, 'reduction' | 'violations'> {
    return { reduction: this.options.reduction === false ? 'none' : 'any', violations: 'ignore' };
  }

  private wholeGraph(): Search {
    return (this.whole ??= this.search(this.counting()));
  }

  private search(plan: Plan, instance = this.instance): Search {
    const { maxStates, maxSearchMemory, onStates } = this.options;
    const search = new Search(instance, {
      ...plan,
      maxStates,
      maxSearchMemory,
      onStates: (states) => onStates?.(this.states + states),
    });
    this.states += search.states;
    return search.mayHaveHidden ? this.search({ ...plan, reduction: 'none' }, instance) : search;
  }
}
