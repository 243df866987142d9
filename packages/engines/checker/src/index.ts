export type { Approach, Method } from './approach.js';
export { Behaviours, BEHAVIOURS_FROM, type InstancesOf, type Part } from './behaviours/behaviours.js';
export { obstacleIn, whyEveryRing } from './behaviours/obstacles.js';
export { sourceOf } from './behaviours/open-steps.js';
export type { Behaviour } from './behaviours/walk.js';
export { check, Checker } from './checker.js';
export { chooseApproach } from './choice.js';
export { claimsInScope } from './claims.js';
export { assertConformance, type ConformanceOptions } from './conformance.js';
export { fromRun as counterexampleOfRun, type Counterexample } from './counterexample.js';
export {
  describeCrashes,
  describeEveryRing,
  describeMethod,
  describePass,
  describeRemovals,
  describeScope,
  describeSettings,
  describeTold,
  describeUndecided,
  describeWaivers,
} from './explanation.js';
export { Forecast } from './forecast.js';
export { forEachSetting } from './given-ring.js';
export type { Figure, FigureRange, OddsSummary } from './odds.js';
export { subjectOf, type CheckHooks, type CheckOptions, type Subject } from './options.js';
export type { RefuteOptions } from './refute/argument.js';
export { CLAIMS, refute, type Claim, type Refutation } from './refute/refute.js';
export type { TwinTest } from './refute/twins.js';
export { concludeCheck, foldUnits, isDecisive, removalsOf, sumUnits } from './result.js';
export type { CheckResult, CheckVerdict, UnitResult } from './result.js';
export { addRings, type RingCount } from './ring-count.js';
export { Settings, type RingSetting } from './settings.js';
export { TooManyCoins } from './too-many-coins.js';
export { estimateCheck, planUnits, ringsIn, type CheckUnit } from './units.js';
