import { KNOWLEDGE } from '@ringleader/core';
import { maySayImpossible } from '@ringleader/judge';
import { METRIC_TITLES } from '@ringleader/metrics';
import {
  applies,
  describeParams,
  ELECTED_LABELS,
  leadersMayOverlap,
  orderMatters,
  settingsInWords,
  settingsWith,
  type NamedDeclaration,
  type SettingValues,
} from '@ringleader/model';
import { CLASS_DESCRIPTIONS, showRing } from '@ringleader/ring';
import { counted } from '@ringleader/text';
import type { Approach } from './approach.js';
import type { Counterexample } from './counterexample.js';
import { greatestLabelOf } from './numbering.js';
import type { CheckOptions } from './options.js';
import { removalsOf, type CheckResult } from './result.js';

/** Which rings a check covers, such as `asymmetric rings (A) of up to 7 processes`. */
export function describeScope({ assumptions, narrowed, algorithm }: Approach, options: CheckOptions): string {
  const { ring, upTo = 0, k, labels, bounds } = options;
  if (ring) return `n = ${ring.ranks.length}: ${showRing(ring)}`;
  return [
    `${CLASS_DESCRIPTIONS[assumptions.rings]} of up to ${counted(upTo, 'process', 'processes')}`,
    k !== undefined && `in K_${k}`,
    bounds && `with ${bounds.min} ≤ n ≤ ${bounds.max}`,
    assumptions.numeric
      ? `over the labels 1 to ${greatestLabelOf(options)}`
      : labels !== undefined && `with at most ${counted(labels, 'distinct label')}`,
    narrowed && `those that ${algorithm} accepts`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** What `accepts` did to the class, such as `removed 20 rings, and left none with n = 2, 3`. */
export function describeRemovals(result: CheckResult): string | undefined {
  const removals = removalsOf(result);
  if (!removals) return undefined;
  const { rings, emptiedSizes } = removals;
  const emptied = emptiedSizes.length > 0 ? `, and left none with n = ${emptiedSizes.join(', ')}` : '';
  return `removed ${counted(rings, 'ring')}${emptied}`;
}

/** What the processes are told on each ring. */
export function describeTold({ assumptions, params }: Approach, options: CheckOptions): string {
  const values: SettingValues = options;
  function inWords(setting: NamedDeclaration): string | undefined {
    const value = values[setting.name];
    return value === undefined ? setting.tried?.all : (setting.tried?.given?.(value) ?? setting.words?.(value));
  }
  const tried = settingsWith('tried').filter((setting) => applies(setting, assumptions));
  const facts = KNOWLEDGE.filter((fact) => assumptions.knows.includes(fact)).map((fact) => {
    const setting = tried.find(({ told }) => told === fact);
    return setting ? inWords(setting) : fact;
  });
  const others = tried.filter(({ told }) => !told).map(inWords);
  return [[...facts, ...describeParams(params)].join('; ') || 'nothing', ...others].join(', with ');
}

export function describeCrashes(crashes: number, when: CheckOptions['crashesWhen']): string {
  const moment = when === 'silent' ? 'only while the ring is silent' : 'at any moment';
  return `up to ${counted(crashes, 'crash', 'crashes')}, ${moment}`;
}

export function describeMethod(
  approach: Approach,
  { reduction = true, samples = 0, interleavings, crashesWhen }: CheckOptions,
): string {
  const { method, assumptions, faults, channel, claims } = approach;
  const { synchronous, randomised } = assumptions;
  const disturbances = [
    faults > 0 && `up to ${counted(faults, 'fault')} of the ${channel} channel`,
    approach.crashes && describeCrashes(approach.crashes, crashesWhen),
  ].filter(Boolean);
  const disturbed = disturbances.length > 0 ? `, with ${disturbances.join(' and ')}` : '';
  if (method === 'sampled') return `sampled, not exhaustive: ${counted(samples, 'seeded run')} each${disturbed}`;
  if (approach.behavioursFrom !== undefined) {
    return (
      `one run for each behaviour from n = ${approach.behavioursFrom} on, and for each smaller ring, ` +
      'read by causality: on one-way FIFO links that settles every schedule'
    );
  }
  if (method === 'one-run') {
    return synchronous
      ? 'one run each: a deterministic synchronous algorithm has no other'
      : 'one run each, read by causality: on one-way FIFO links that settles every schedule';
  }
  const reduces = reduction && claims.invariants !== 'checked';
  if (reduces && synchronous)
    return `the rounds explored${randomised ? ', with every fall of the coins' : ''}${disturbed}`;
  if (reduces && !orderMatters(approach) && !interleavings && !leadersMayOverlap(assumptions, claims)) {
    return 'every fall of the coins, read by causality: on one-way FIFO links that settles every schedule';
  }
  const what = randomised ? 'every interleaving and every fall of the coins' : 'every interleaving';
  return `${what} explored${reduces ? ', with partial-order reduction' : ''}${disturbed}`;
}

/** Why a check that is large enough for behaviours has run its rings one by one, or some of them. */
export function describeEveryRing({ approach, whySomeRings }: CheckResult): string | undefined {
  if (whySomeRings !== undefined) return `some rings were run one by one, because ${whySomeRings}`;
  return approach.whyEveryRing && `ring by ring, because ${approach.whyEveryRing}`;
}

/** Where a counterexample is, such as `1,1,2, with k = 2`. */
export function describeSettings(settings: Counterexample['settings']): string {
  const tried = settingsWith('tried').map((each) => ({
    ...each,
    words: (value: unknown) => each.tried?.found?.(value) ?? each.words?.(value) ?? '',
  }));
  return [showRing(settings.ring), ...settingsInWords(settings, tried)].join(', with ');
}

export function describeUndecided({ ring, reason }: NonNullable<CheckResult['undecided']>): string {
  return ring ? `on the ring ${showRing(ring)}, ${reason}` : reason;
}

export const describeWaivers = (waives: readonly string[]): string =>
  `Waived, and so not checked: ${waives.join(', ')}.`;

/** What a check that found nothing wrong has established, a sentence at a time. */
export function describePass(
  { approach, claims, puritySampled, crashesLeftOut }: CheckResult,
  { ring, assume, crashesWhen }: CheckOptions,
): string[] {
  const { method, assumptions, purityTested, algorithm, faults, crashes } = approach;
  const { rings, randomised, links, weak, numeric, termination } = assumptions;
  const { elects, waives } = approach.claims;
  const isSample = method === 'sampled';
  const costs = approach.claims.costs.filter((metric) => claims[metric]).map((metric) => METRIC_TITLES[metric]);
  const mayRefuse =
    (rings === 'any' || (links === 'unoriented' && rings === 'asymmetric')) && maySayImpossible(assumptions);
  const election = `a correct ${weak ? 'weak ' : ''}election, with ${termination} termination`;
  const where = ring ? 'this ring' : 'these rings';
  const calm = [faults > 0 && 'no fault strikes', crashes && 'no process crashes'].filter(Boolean).join(' and ');
  const inRuns = calm
    ? `${isSample ? 'in those runs ' : ''}where ${calm}`
    : isSample
      ? 'in those runs'
      : 'in every execution';
  const moments =
    crashesWhen === 'silent'
      ? 'each while the ring is silent'
      : isSample
        ? 'at seeded moments'
        : 'at any moment and with any loss of the messages on their way';
  return [
    isSample
      ? `Each sampled run on ${where} was ${election}. That says nothing of the runs that were not drawn.`
      : randomised
        ? `On ${where}, under every schedule, it ends with probability 1, and always as ${election}.`
        : `Every execution on ${where} is ${election}${mayRefuse ? ', or rightly says "impossible"' : ''}.`,
    crashes && `That is of the survivors of up to ${counted(crashes, 'crash', 'crashes')}, ${moments}.`,
    approach.crashesUntried && 'No process crashed, so neighbourCrashed was never called.',
    crashesLeftOut && 'Crashes whose survivors would not be a ring of the class were left out.',
    waives && describeWaivers(waives),
    claims.elects && elects && `The leader ${isSample ? 'had' : 'has'} ${ELECTED_LABELS[elects]}.`,
    claims.expectedLeader && `The leader ${isSample ? 'was' : 'is'} the one that the algorithm expects.`,
    costs.length > 0 && `The declared bounds (${costs.join(', ')}) hold ${inRuns}.`,
    approach.claims.expectations?.some((claim) => claims[claim]) &&
      'The bounds on its expected costs hold under the worst schedule, by the exact odds.',
    claims.invariants &&
      `Its invariants hold in every ${isSample ? 'configuration of those runs' : 'reachable configuration'}.`,
    approach.claims.lemmasLeftOut &&
      'Its lemmas were left out: they are checked only where every interleaving is asked for.',
    claims.ofEach && `Its invariants of each process hold after every step${isSample ? ' of those runs' : ''}.`,
    Object.keys(claims).length > 1 &&
      assume?.rings !== undefined &&
      'Those claims bind it only on the rings of its own class.',
    purityTested &&
      `It was tested, not proved, that ${algorithm} ${randomised ? 'uses only seeded coins' : 'is deterministic'}` +
        `${numeric ? '' : ', only compares labels'} and shares nothing: ${puritySampled ? 'on a sample of its steps, spread over the sizes and settings' : 'on every different step'}.`,
    !isSample &&
      `This is a check, not a proof: it says nothing of ${ring ? 'other' : 'larger'} rings${numeric && !ring ? ', or of other labels' : ''}.`,
  ].filter((sentence) => typeof sentence === 'string');
}
