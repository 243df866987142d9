import {
  createSelf,
  InputError,
  type Algorithm,
  type Assumptions,
  type Knowledge,
  type Label,
  type Self,
  type Setting,
  type Size,
} from '@ringleader/core';
import type { Problem } from '@ringleader/judge';
import { labelBitsFor, sizeOf } from '@ringleader/metrics';
import { classify, createRandom, deriveSeed, inClass, type Classification } from '@ringleader/ring';
import { labelElected } from './claims/leader.js';
import { simulatedLabels } from './labels.js';
import { isLeaderDue } from './outcome-due.js';
import { paramsOf } from './params.js';
import { DEFAULT_FAULTS, DEFAULT_SEED } from './settings/table.js';
import type { Setup } from './setup.js';
import { showValue } from './showing.js';

/** A setup with its defaults filled in, and all that follows from it before anything runs. */
export interface Instance {
  readonly setup: Setup;
  readonly algorithm: Algorithm;
  readonly assumptions: Assumptions;
  readonly classes: Classification;
  readonly labels: readonly Label[];
  readonly told: Setting;
  readonly size: Size;
  readonly problem: Problem;
  readonly seed: number;
  /** Zero on a reliable channel. */
  readonly faults: number;
  readonly flipped: readonly number[];
  /** The ring and what is told are as the algorithm assumes, so its costs, leader and invariants are binding. */
  readonly claimsApply: boolean;
  /** The process that the algorithm's `expectedLeader` names, where a leader is due and its claims apply. */
  readonly expectedLeader: number | undefined;
  /** The label that its `elects` picks. */
  readonly expectedLabel: Label | undefined;
}

const everyProcess = (n: number): number[] => Array.from({ length: n }, (_, process) => process);

function drawFlipped(n: number, seed: number): number[] {
  const random = createRandom(deriveSeed(seed, 'ports'));
  return everyProcess(n).filter(() => random(2) === 1);
}

function initiatorsOf({ algorithm, initiators }: Setup, { knows }: Assumptions, n: number): readonly number[] {
  if (!initiators) return everyProcess(n);
  if (!knows.includes('initiator')) throw new InputError(`${algorithm.name} is not told who the initiators are`);
  const stray = initiators.find((process) => !Number.isInteger(process) || process < 0 || process >= n);
  if (stray !== undefined) throw new InputError(`the initiator ${stray} is not a process: they are 0 to ${n - 1}`);
  if (initiators.length === 0) throw new InputError('an election needs at least one initiator');
  return Object.freeze([...new Set(initiators)].sort((a, b) => a - b));
}

function settingOf(setup: Setup, assumptions: Assumptions, { n, multiplicity }: Classification): Setting {
  const { knows } = assumptions;
  return {
    n,
    k: (knows.includes('k') ? setup.k : undefined) ?? multiplicity,
    bounds: (knows.includes('bounds') ? setup.bounds : undefined) ?? { min: n, max: n },
    initiators: initiatorsOf(setup, assumptions, n),
    params: paramsOf(setup.algorithm, setup.params),
  };
}

export function instantiate(setup: Setup): Instance {
  const { algorithm, ring, assume, overlook, seed = DEFAULT_SEED } = setup;
  const assumptions: Assumptions = assume ? { ...algorithm, ...assume } : algorithm;
  const classes = classify(ring);
  const labels = simulatedLabels(ring);
  const told = settingOf(setup, assumptions, classes);
  const { n, k, bounds } = told;
  const toldTheTruth = k >= classes.multiplicity && bounds.min <= n && n <= bounds.max;
  const claimsApply = toldTheTruth && inClass(classes, algorithm.rings) && (algorithm.accepts?.(labels, told) ?? true);
  const flipped = assumptions.links === 'unoriented' ? (setup.flipped ?? drawFlipped(n, seed)) : [];
  const electing = isLeaderDue({ setup, assumptions, classes, labels, told, flipped });
  return {
    setup,
    algorithm,
    assumptions,
    classes,
    labels,
    told,
    size: sizeOf(algorithm, told, setup.labelBits ?? labelBitsFor(classes.distinctLabels)),
    problem: {
      labels,
      explicit: assumptions.termination === 'explicit',
      weak: assumptions.weak ?? false,
      mustElect: electing,
      overlooked: algorithm.waives ? [...algorithm.waives, ...(overlook ?? [])] : overlook,
      showLabel: (label) => showValue(label, ring),
    },
    seed,
    faults: setup.channel?.faults ? (setup.faults ?? DEFAULT_FAULTS) : 0,
    flipped,
    claimsApply,
    expectedLeader: claimsApply && electing ? algorithm.expectedLeader?.(labels, told) : undefined,
    expectedLabel: labelElected(algorithm.elects, labels, ring.ranks),
  };
}

/** What each process sees when it starts. */
export function selvesOf({ algorithm, assumptions, labels, told }: Instance): Self<Knowledge>[] {
  const { n, k, bounds, params, initiators } = told;
  let passed = 0;
  return labels.map((label, process) => {
    const initiator = initiators[passed] === process;
    if (initiator) passed++;
    return createSelf(assumptions.knows, algorithm.params, { label, n, k, bounds, params, initiator });
  });
}
