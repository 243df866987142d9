import {
  countBits,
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
import { labelElected } from './claims/elected-label.js';
import { crashesOf } from './crash-budget.js';
import { ringFor, simulatedLabels } from './labels.js';
import { isLeaderDue } from './outcome-due.js';
import { paramsOf } from './params.js';
import type { Basis, Circumstances } from './settings/declaration.js';
import { everyProcess } from './settings/series.js';
import { DEFAULT_SEED, SETTINGS } from './settings/table.js';
import { inForce } from './settings/uses.js';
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
  /** The most processes that may crash. */
  readonly crashes: number;
  readonly flipped: readonly number[];
  /** The ring and what is told are as the algorithm assumes, so its costs, leader and invariants are binding. */
  readonly claimsApply: boolean;
  /** The process that the algorithm's `expectedLeader` names, where a leader is due and its claims apply. */
  readonly expectedLeader: number | undefined;
  /** The label that its `elects` picks. */
  readonly expectedLabel: Label | undefined;
}

function drawFlipped(n: number, seed: number): number[] {
  const random = createRandom(deriveSeed(seed, 'ports'));
  return everyProcess(n).filter(() => random(2) === 1);
}

function initiatorsOf({ algorithm, initiators }: Setup, { knows, n }: Circumstances & Basis): readonly number[] {
  if (!initiators) return everyProcess(n);
  if (!knows.includes('initiator')) throw new InputError(`${algorithm.name} is not told who the initiators are`);
  const stray = initiators.find((process) => !Number.isInteger(process) || process < 0 || process >= n);
  if (stray !== undefined) throw new InputError(`the initiator ${stray} is not a process: they are 0 to ${n - 1}`);
  if (initiators.length === 0) throw new InputError('an election needs at least one initiator');
  return Object.freeze([...new Set(initiators)].sort((a, b) => a - b));
}

function settingOf(setup: Setup, where: Circumstances & Basis): Setting {
  return {
    n: where.n,
    k: inForce('k', setup, where) ?? SETTINGS.k.default(where),
    bounds: inForce('bounds', setup, where) ?? SETTINGS.bounds.default(where),
    initiators: initiatorsOf(setup, where),
    params: paramsOf(setup.algorithm, setup.params),
  };
}

function sizeOfRun({ algorithm, ring, labelBits }: Setup, told: Setting): Size {
  if (!ring.numeric) return sizeOf(algorithm, told, labelBits ?? labelBitsFor(ring.names.length));
  const [least, greatest] = [Number(ring.names[0]), Number(ring.names.at(-1))];
  return { ...sizeOf(algorithm, told, labelBits ?? Math.max(1, countBits(greatest))), least, greatest };
}

export function instantiate(given: Setup): Instance {
  const own = ringFor(given.algorithm, given.ring);
  const setup = own === given.ring ? given : { ...given, ring: own };
  const { algorithm, ring, assume, overlook, seed = DEFAULT_SEED } = setup;
  const assumptions: Assumptions = assume ? { ...algorithm, ...assume } : algorithm;
  const classes = classify(ring);
  const labels = simulatedLabels(ring);
  const { knows, links } = assumptions;
  const faulty = setup.channel?.faults !== undefined;
  const where = { algorithm, knows, links, faulty, n: classes.n, multiplicity: classes.multiplicity };
  const told = settingOf(setup, where);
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
    size: sizeOfRun(setup, told),
    problem: {
      labels,
      explicit: assumptions.termination === 'explicit',
      weak: assumptions.weak ?? false,
      mustElect: electing,
      overlooked: algorithm.waives ? [...algorithm.waives, ...(overlook ?? [])] : overlook,
      showLabel: (label) => showValue(label, ring),
    },
    seed,
    faults: inForce('faults', setup, where) ?? 0,
    crashes: crashesOf(setup, assumptions, n),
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
