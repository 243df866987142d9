export { costsBesideBounds, timeLowerBound, type BoundedCost } from './bounds.js';
export { MEASURES, METRIC_TITLES, METRICS, outcomeBits, type Costs, type Measure } from './costs.js';
export {
  defaultMessageBudget,
  describeWork,
  estimateEffort,
  gaugeOfRun,
  HOPELESS_STEPS,
  mostMessages,
  overheadOfRun,
  STEPS_PER_UNIT,
  whyTooCostly,
  whyTooManyMessages,
  workloadOf,
  workOf,
  type Work,
  type Workload,
} from './effort.js';
export { parseFormula, type Formula } from './formula.js';
export { asPart, type OnProgress, type Progress } from './progress.js';
export { labelBitsFor, sizeOf } from './size.js';
