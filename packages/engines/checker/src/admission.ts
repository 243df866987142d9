import { InputError, type Algorithm } from '@ringleader/core';
import { estimateEffort, whyTooCostly, workloadOf } from '@ringleader/metrics';
import { instantiate, runSettings, whyToldFalsely, whyWrongRing, type Instance } from '@ringleader/model';
import { generateRing } from '@ringleader/ring';
import { counted, mention } from '@ringleader/text';
import { withoutClaimsOfRings } from './instances.js';
import type { CheckOptions } from './options.js';
import { Settings } from './settings.js';
import { sizesOf } from './units.js';

/** The bounds of a large ring have a million settings, and the effort changes smoothly from one to the next. */
const SETTINGS_SAMPLED = 7;

/** Unless they are given, a check goes on to greater k and wider bounds than the instance has. */
function refuseIfHopeless(instance: Instance, options: CheckOptions): void {
  const { algorithm, classes, told } = instance;
  const alone = whyTooCostly(instance);
  if (alone) throw new InputError(`${alone}; check a smaller ring`);
  const settings = new Settings(classes, instance, options);
  if (settings.count === 1) return;
  const sampled = Math.min(settings.count, SETTINGS_SAMPLED);
  const all = { messages: 0, steps: 0, labels: 0 };
  for (let turn = 0; turn < sampled; turn++) {
    const setting = settings.at(Math.floor(((turn + 0.5) / sampled) * settings.count));
    const { steps, labels } = estimateEffort(workloadOf(algorithm, instance, { ...options, ...told, ...setting }));
    all.steps += (steps * settings.count) / sampled;
    all.labels = Math.max(all.labels, labels);
  }
  const together = whyTooCostly(instance, all);
  if (!together) return;
  const { knows } = instance.assumptions;
  const remedy =
    knows.includes('k') && options.k === undefined
      ? `That is with k = n + 1; give ${mention('k')} to check one alone.`
      : knows.includes('bounds') && !options.bounds
        ? `That is for all bounds up to M = 2n; give ${mention('bounds')} to check one pair alone.`
        : `That is for all ${counted(settings.count, 'setting')}; check a smaller ring.`;
  throw new InputError(`${together}.\n${remedy}`);
}

/** Throws an `InputError` if a great k or M makes even one run on the largest rings in scope hopeless. */
export function admitSizes(algorithm: Algorithm, options: CheckOptions): void {
  const { ring, k, bounds, params, maxMessages } = options;
  const n = ring || (k ?? bounds) === undefined ? undefined : sizesOf(options).at(-1);
  if (n === undefined) return;
  const anyRing = withoutClaimsOfRings(algorithm);
  const ascending = generateRing('ascending', { n });
  const tooCostly = whyTooCostly(instantiate({ algorithm: anyRing, ring: ascending, k, bounds, params, maxMessages }));
  if (tooCostly)
    throw new InputError(`${tooCostly}; give a smaller ${mention(bounds ? 'bounds' : 'k')} or ${mention('upTo')}`);
}

/** Throws an `InputError` if the options name one ring, and it should not be checked. */
export function admitGivenRing(algorithm: Algorithm, options: CheckOptions): void {
  const { ring, assume, labels = Infinity } = options;
  if (!ring) return;
  if (ring.names.length > labels) throw new InputError(`the ring has more than ${labels} distinct labels`);
  const instance = instantiate({ algorithm: withoutClaimsOfRings(algorithm), ring, ...runSettings(options), assume });
  const wrongRing = whyWrongRing(instance);
  if (wrongRing) throw new InputError(`${wrongRing}.\n${mention({ rings: 'any' })} checks it anyway.`);
  const falsehood = whyToldFalsely(instance);
  if (falsehood) throw new InputError(`${falsehood}.\nA run with ${mention('force')} shows what breaks.`);
  refuseIfHopeless(instance, options);
}
