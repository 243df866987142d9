// Each setting of a run or a check is declared here, and nowhere else. `Declaration` says what follows from each member.
import { RING_CLASSES, TERMINATIONS } from '@ringleader/core';
import { nameProcesses } from '@ringleader/judge';
import { MAX_SEED } from '@ringleader/ring';
import { counted, formatCount } from '@ringleader/text';
import { describeParams } from '../params.js';
import { setting } from './declaration.js';
import { anyText, boundsOf, byName, either, listOf, oneOf, wholeNumber, yesOrNo } from './kinds.js';
import { everyBounds, everyProcess, everySubset } from './series.js';

export const DEFAULT_SEED = 1;
export const DEFAULT_FAULTS = 1;
export const DEFAULT_MAX_STATES = 20_000_000;
/** In megabytes. It leaves room under 2 GB for solving the odds of what was found. */
export const DEFAULT_MAX_SEARCH_MEMORY = 1600;
/** The most that may be typed for k or a bound on n. */
export const MAX_TOLD = 100_000_000;
/** The same in the playground, where a run has to fit in a page. */
const MOST_IN_A_FIELD = 10_000;

const inRunAndCheck = (help: string): { run: string; check: string } => ({ run: help, check: help });

export const SETTINGS = {
  /** Every ring of the class with up to this many processes. */
  upTo: setting(wholeNumber(), {
    flag: '--up-to <n>',
    check: 'every ring of the class with up to n processes',
    exercise: {},
    unrepeated: true,
  }),
  rings: setting(oneOf(RING_CLASSES), {
    flag: '--rings <class>',
    check: `${RING_CLASSES.join(', ')}, in place of what the algorithm claims`,
    assumed: true,
  }),
  /** The bound on multiplicity. It cuts the class of a check to K_k. */
  k: setting(wholeNumber(1, MAX_TOLD), {
    flag: '-k <number>',
    run: "the bound on multiplicity that processes are told (default: the ring's)",
    check: 'cut the class to K_k (default: each ring with its multiplicity, one more, and n + 1)',
    exercise: {},
    field: { label: 'k', most: MOST_IN_A_FIELD },
    told: 'k',
    default: ({ multiplicity }) => multiplicity,
    words: (k) => `k = ${k}`,
    tried: {
      values: ({ n, multiplicity }) => [...new Set([multiplicity, multiplicity + 1, n + 1])],
      all: "k = the ring's multiplicity, one more, and n + 1",
    },
  }),
  /** The bounds on n. They cut the sizes of a check. */
  bounds: setting(boundsOf(wholeNumber(1, MAX_TOLD)), {
    flag: '--bounds <m,M>',
    run: 'the bounds on n that processes are told (default: n,n)',
    check: 'the bounds that processes are told (default: every m ≤ n ≤ M ≤ 2n)',
    field: { label: 'n', most: MOST_IN_A_FIELD },
    told: 'bounds',
    default: ({ n }) => ({ min: n, max: n }),
    words: ({ min, max }) => `bounds ${min},${max}`,
    tried: { values: ({ n }) => everyBounds(n), all: 'every m ≤ n ≤ M ≤ 2n' },
  }),
  /** Values for some of the algorithm's parameters, in place of its defaults. */
  params: setting(byName(wholeNumber(0)), {
    flag: '--param <name=value>',
    ...inRunAndCheck("sets one of the algorithm's parameters, such as window=8"),
    field: { label: 'Parameters' },
    words: (params) => describeParams(params).join(', '),
  }),
  /** On an unoriented ring, the processes whose port 0 faces backwards. */
  flipped: setting(listOf(wholeNumber(0)), {
    run: 'the processes whose ports are reversed (default: drawn from the seed)',
    applies: ({ links }) => links === 'unoriented',
    words: (flipped) => (flipped.length > 0 ? `ports reversed at ${nameProcesses(flipped)}` : ''),
    tried: { values: ({ n }) => everySubset(n, 0, 'every port direction'), all: 'every direction of the ports' },
  }),
  /** The processes that are told that they are initiators. A check takes them only with one ring. */
  initiators: setting(listOf(wholeNumber(0)), {
    flag: '--initiators <processes>',
    run: 'the processes that start the election, such as 0,2 (default: all)',
    check: 'with one ring: the processes that start the election (default: every set)',
    field: { label: 'Initiators', placeholder: 'all' },
    told: 'initiator',
    default: ({ n }) => everyProcess(n),
    words: (initiators) => `initiated by ${nameProcesses(initiators)}`,
    tried: {
      values: ({ n }) => everySubset(n, 1, 'every set of initiators'),
      all: 'every set of initiators',
      given: (initiators) => `the initiators ${initiators.join()}`,
      found: (initiators) => `${nameProcesses(initiators)} initiating`,
    },
  }),
  /** At most so many distinct labels. */
  labels: setting(wholeNumber(), {
    flag: '--labels <number>',
    check: 'at most so many distinct labels or, if the algorithm is numeric, the greatest',
    exercise: {},
  }),
  scheduler: setting(anyText, {
    flag: '--scheduler <name|file>',
    run: 'what happens next (default: synchronous)',
    field: { label: 'Scheduler' },
    part: true,
    default: () => 'synchronous',
    words: String,
  }),
  channel: setting(anyText, {
    flag: '--channel <name|file>',
    ...inRunAndCheck('what links may do to messages (default: fifo)'),
    field: { label: 'Channel' },
    part: true,
    default: () => 'fifo',
    words: String,
  }),
  /** The most faults that a faulty channel may cause in one execution. */
  faults: setting(wholeNumber(0), {
    flag: '--faults <number>',
    ...inRunAndCheck(`the most faults on a faulty channel (default: ${DEFAULT_FAULTS})`),
    field: { label: 'Faults', most: 1000 },
    applies: ({ faulty }) => faulty === true,
    default: () => DEFAULT_FAULTS,
  }),
  /** The most processes that may crash in one execution. A run draws the victims and the moments from its seed. */
  crashes: setting(wholeNumber(0), {
    flag: '--crashes <number>',
    run: 'so many processes crash, at seeded moments (default: 0)',
    check: 'try every way for up to so many processes to crash (default: 1 with neighbourCrashed, and otherwise 0)',
    exercise: { default: 0 },
    words: (crashes) => (crashes > 0 ? `up to ${counted(crashes, 'crash', 'crashes')}` : ''),
  }),
  /** `silent`: a process crashes only when no process has a step. */
  crashesWhen: setting(oneOf(['any', 'silent']), {
    flag: '--crashes-when <moment>',
    ...inRunAndCheck('any, or silent for only when the ring has fallen silent (default: any)'),
    exercise: {},
  }),
  /** Each time that the ring falls silent, the next of these crashes. */
  crash: setting(listOf(either(wholeNumber(0), oneOf(['leader']), 'must be the number of a process, or leader')), {
    flag: '--crash <who>',
    run: 'once the ring is silent, crash that process: a number or leader, or a list to do in turn',
    field: { label: 'Crash in silence', placeholder: 'none' },
    words: (victims) =>
      victims.length > 0
        ? `crashing ${victims.map((who) => (who === 'leader' ? 'the leader' : `process ${who}`)).join(', then ')}`
        : '',
  }),
  /** Those of `crash` happen even if they leave a ring outside the algorithm's class. */
  forceCrash: setting(yesOrNo, { run: 'crash even a process whose crash is not a move' }),
  termination: setting(oneOf(TERMINATIONS), {
    flag: '--termination <kind>',
    ...inRunAndCheck('explicit or implicit, in place of what the algorithm claims'),
    assumed: true,
  }),
  /** Explores even where one order would settle every schedule. By default a check does so for invariants. */
  interleavings: setting(yesOrNo, {
    flag: '--interleavings',
    check: 'visit every reachable configuration, even where one run would do',
    exercise: {},
  }),
  /** Runs every ring, where one run could stand for all that behave alike. */
  everyRing: setting(yesOrNo, {
    flag: '--every-ring',
    check: 'go ring by ring, even where one run for each behaviour would do',
    unrepeated: true,
  }),
  /** Partial-order reduction. True unless given. */
  reduction: setting(yesOrNo, {
    flag: '--no-reduction',
    check: 'explore without partial-order reduction',
    unrepeated: true,
  }),
  /** The most configurations in each search. */
  maxStates: setting(wholeNumber(), {
    flag: '--max-states <number>',
    check: `for each search (default: ${formatCount(DEFAULT_MAX_STATES)})`,
  }),
  /** The most megabytes that each search may hold. */
  maxSearchMemory: setting(wholeNumber(), {
    flag: '--max-search-memory <MB>',
    check: `what each search may hold (default: ${formatCount(DEFAULT_MAX_SEARCH_MEMORY)})`,
  }),
  /** With one ring, also works out the probability of a violation and the expected costs. */
  odds: setting(yesOrNo, {
    flag: '--odds',
    check: 'with one ring: the probability of a violation and the expected costs, over all schedules',
    unrepeated: true,
  }),
  /** Takes so many seeded runs of each ring, in place of a search. That is never a pass. */
  samples: setting(wholeNumber(), {
    flag: '--samples <number>',
    check: 'seeded runs of each ring in place of a search, which is never a pass',
    exercise: {},
  }),
  /** It fixes the scheduler's choices, faults, coin flips and port directions. */
  seed: setting(wholeNumber(0, MAX_SEED), {
    flag: '--seed <number>',
    ...inRunAndCheck(`fixes every random choice (default: ${DEFAULT_SEED})`),
    field: { label: 'Seed' },
    default: () => DEFAULT_SEED,
    words: (seed) => `seed ${seed}`,
  }),
  /** b, the bits of a label. */
  labelBits: setting(wholeNumber(1, 65536), {
    flag: '--label-bits <b>',
    run: 'the bits of a label (default: enough for the distinct labels)',
  }),
  /** The budget of a run. */
  maxMessages: setting(wholeNumber(), {
    flag: '--max-messages <number>',
    ...inRunAndCheck('the budget of a run (default: well above its bound)'),
  }),
};
