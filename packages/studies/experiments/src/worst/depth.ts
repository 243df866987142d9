import { InputError, type Algorithm } from '@ringleader/core';
import { generateRing } from '@ringleader/ring';
import type { Instance } from '@ringleader/simulator';
import { escapeControls, mention } from '@ringleader/text';
import { STEPS_PER_SECOND } from '../effort.js';
import { Runner } from './runner.js';
import { costsDependOnSchedule, countSettings, type Depth, type SearchParts, type SearchTerms } from './terms.js';

/** For each search of one ring's schedules: a second or two. */
export const DEFAULT_STATES_PER_RING = 2_000_000;
/** What storing one configuration costs, in the steps of a run. */
const STEPS_PER_STATE = 30;
const EXPLORING_STEPS = 30 * STEPS_PER_SECOND;
const SETTINGS_STEPS = 3 * STEPS_PER_SECOND;
const RINGS_PROBED = 3;
const STATES_PER_PROBE = 400_000;
/** Past this size the settings cannot be listed, and the schedules of an algorithm worth the name are too many. */
const LARGEST_DEEP = 20;

/** The runs that a search has planned, at one for each ring. */
export interface Breadth {
  readonly exhaustive: boolean;
  readonly rings: number;
  readonly units: number;
  readonly stepsPerRun: number;
}

/** Some rings of the search's class, which stand for all. */
function* samplesOf(runner: Runner, { n, k }: SearchTerms): Generator<Instance> {
  for (let seed = 1, left = RINGS_PROBED; left > 0 && seed <= 10 * RINGS_PROBED; seed++) {
    const instance = runner.instanceOf(generateRing('unique', { n, k: seed % 2 === 1 ? 1 : Math.min(k, 2), seed }));
    if (!instance) continue;
    left--;
    yield instance;
  }
}

/** The mean size of some searches. Where one is cut short, `fits` is false and the size is only a least one. */
function probe(terms: SearchTerms, parts: SearchParts): { states: number; fits: boolean } {
  const runner = new Runner(terms, parts, true);
  let [sum, count] = [0, 0];
  for (const instance of samplesOf(runner, terms)) {
    runner.testPurity(instance);
    const { outcomes, states } = runner.explore(instance, Math.min(STATES_PER_PROBE, terms.maxStates ?? Infinity));
    if (!outcomes) return { states, fits: false };
    [sum, count] = [sum + states, count + 1];
  }
  return { states: sum / Math.max(1, count), fits: true };
}

function refuseInterleavings({ n, scheduler }: SearchTerms, { name, randomised }: Algorithm): void {
  const option = mention('interleavings');
  if (scheduler !== undefined)
    throw new InputError(`${option} tries every schedule, so it does not go with ${mention('scheduler')}`);
  if (n > LARGEST_DEEP) throw new InputError(`${option} is for at most ${LARGEST_DEEP} processes`);
  if (!randomised) return;
  throw new InputError(
    `${escapeControls(name)} flips coins, so it need have no worst case. A check of one ring with ${mention('odds')} gives its expected costs under the worst schedule`,
  );
}

/** How much of each ring fits a budget of seconds, or all of it with `interleavings`, and the steps that it adds to each. */
export function planDepth(
  terms: SearchTerms,
  parts: SearchParts,
  { exhaustive, rings, units, stepsPerRun }: Breadth,
  interleavings = false,
): { depth: Depth; moreSteps: number } {
  const algorithm = parts.algorithm(terms.algorithm);
  if (interleavings) refuseInterleavings(terms, algorithm);
  const { n, scheduler } = terms;
  const settings = countSettings(algorithm, n);
  const settled = !algorithm.randomised && !costsDependOnSchedule(algorithm);
  const searchable = !algorithm.randomised && !settled && scheduler === undefined && n <= LARGEST_DEEP;
  const { states, fits } = searchable ? probe(terms, parts) : { states: 0, fits: false };
  const stepsPerSearch = states * STEPS_PER_STATE;

  if (searchable && (interleavings || (fits && rings * settings * stepsPerSearch <= EXPLORING_STEPS))) {
    const moreSteps = settings * (stepsPerRun + stepsPerSearch) - stepsPerRun;
    return { depth: { explores: 'all', everySetting: true, decisive: exhaustive }, moreSteps };
  }
  const everySetting =
    settings === 1 || interleavings || (n <= LARGEST_DEEP && rings * settings * stepsPerRun <= SETTINGS_STEPS);
  const explores = fits && units * stepsPerSearch <= EXPLORING_STEPS ? 'costliest' : 'none';
  return {
    depth: { explores, everySetting, decisive: exhaustive && settled && everySetting },
    moreSteps: everySetting ? (settings - 1) * stepsPerRun : 0,
  };
}
