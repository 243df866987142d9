import type { CheckResult, Counterexample } from '@ringleader/checker';
import type { Metric } from '@ringleader/core';
import { PROPERTIES, type Property } from '@ringleader/judge';
import type { Expectation } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { aspectOf, aspectsOf, type Aspect } from './aspects.js';
import type { Exercise } from './exercise.js';

export interface Failure {
  readonly counterexample: Counterexample;
  /** A run with the counterexample's settings shows the violation. Otherwise it takes a check of its ring. */
  readonly showsInRun: boolean;
  /** The size of the large ring on which it was found, before that was shrunk. */
  readonly foundAt?: number;
}

/** Why some aspects could not be decided. */
export interface Gap {
  readonly aspects: readonly Aspect[];
  readonly ring?: Ring;
  readonly reason: string;
}

/** The greatest cost that was measured, and the least size at which it was. */
export interface Peak {
  readonly cost: number;
  readonly n: number;
}

/** What is known of a submission so far. It is plain data, so it can outlive a thread that has to be stopped. */
export interface Findings {
  readonly aspects: readonly Aspect[];
  /** The first check of the small rings that stopped at one, or else the last, and in any case the method of the last. */
  check?: CheckResult;
  readonly failures: Failure[];
  readonly gaps: Gap[];
  readonly greatest: Partial<Record<Metric | Expectation, Peak>>;
  readonly large: { readonly sizes: number[]; runs: number };
  /** The packages of the built-in algorithms that it imports, if any. Whether that is fair is for the lecturer to say. */
  readonly builtIns?: readonly string[];
  /** Whether any process of any run has become leader. */
  elects: boolean;
  /** Until then, no aspect can be said to hold. */
  finished: boolean;
}

export function noFindings(exercise: Exercise): Findings {
  const large = { sizes: [], runs: 0 };
  return { aspects: aspectsOf(exercise), failures: [], gaps: [], greatest: {}, large, elects: false, finished: false };
}

/** A run that breaks one of these is no election, so what it cost says nothing of what one costs. */
const ONE_LEADER: readonly Property[] = ['no-leader', 'several-leaders'];

function brokenProperties(failures: readonly Failure[]): Property[] {
  return failures.flatMap(({ counterexample }) => counterexample.violations.map(({ property }) => property));
}

export function isViolated(findings: Findings, aspect: Aspect): boolean {
  return brokenProperties(findings.failures).some((property) => aspectOf(property) === aspect);
}

/** Where nothing crashes, which is where costs are judged. */
export function failsToElect({ failures }: Findings): boolean {
  const calm = failures.filter(({ counterexample }) => !counterexample.crashed);
  return brokenProperties(calm).some((property) => ONE_LEADER.includes(property));
}

/** Those against which nothing has been found, and which are still worth judging. Runs with crashes say nothing of cost. */
export function openAspects(findings: Findings, withCrashes = false): Aspect[] {
  return findings.aspects
    .filter((aspect) => !withCrashes || aspect !== 'cost')
    .filter(
      (aspect) => !isViolated(findings, aspect) && !findings.gaps.some(({ aspects }) => aspects.includes(aspect)),
    );
}

/** Those on which no verdict depends any longer. */
export function settledProperties(findings: Findings, withCrashes: boolean): Property[] {
  const open = openAspects(findings, withCrashes);
  const needed = open.includes('cost') && !failsToElect(findings) ? ONE_LEADER : [];
  return PROPERTIES.filter((property) => !open.includes(aspectOf(property)) && !needed.includes(property));
}

export function noteCost({ greatest }: Findings, metric: Metric | Expectation, cost: number, n: number): void {
  const known = greatest[metric];
  const isRecord = !known || cost > known.cost || (cost === known.cost && n < known.n);
  if (isRecord && Number.isFinite(cost)) greatest[metric] = { cost, n };
}

/** A run that was cut short by a violation has still cost what it sent, and a row must not say less than it shows. */
export function noteSteps(findings: Findings, { settings, steps, crashed }: Counterexample): void {
  if (!steps || crashed) return;
  const n = settings.ring.ranks.length;
  noteCost(
    findings,
    'messages',
    steps.reduce((sum, { sent }) => sum + sent.length, 0),
    n,
  );
  noteCost(
    findings,
    'time',
    steps.reduce((latest, { time }) => Math.max(latest, time), 0),
    n,
  );
}
