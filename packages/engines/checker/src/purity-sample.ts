import type { CheckUnit } from './units.js';

/** A whole run is tested by running it several times more, and so many keep that a small part of a check. */
const RINGS_OF_A_SIZE = 64;
/** So that no setting rests on one ring, which may not reach the impure rule. */
const TIMES_FOR_EACH_SETTING = 4;
/** Of one ring. Ports and initiators make 2ⁿ each. */
const MOST_SETTINGS = 256;

/**
 * Whether whole runs are tested for purity under one setting of the first ring in a unit. The units that are chosen
 * spread evenly over their size, and take the settings in turn, so that every setting of every size has its share.
 */
export function isInPuritySample(
  { index, of }: CheckUnit,
  setting: number,
  settings: number,
  everyUnit: boolean,
): boolean {
  const stride = everyUnit ? 1 : Math.ceil(of / RINGS_OF_A_SIZE);
  if (index % stride !== 0) return false;
  const turns = Math.min(settings, Math.ceil(of / stride / TIMES_FOR_EACH_SETTING));
  // An odd number, so that it falls in with no pattern of the ports or the initiators.
  const thinning = Math.ceil(settings / turns / MOST_SETTINGS) | 1;
  return setting % turns === (index / stride) % turns && Math.floor(setting / turns) % thinning === 0;
}
