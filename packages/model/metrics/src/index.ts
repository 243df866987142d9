export { costsBesideBounds, exceededBounds, timeLowerBound, type BoundedCost } from './bounds.js';
export { MEASURES, METRIC_TITLES, METRICS, outcomeBits, type Costs, type Measure } from './costs.js';
export {
  defaultMessageBudget,
  estimateEffort,
  FASTEST_STEPS_PER_SECOND,
  HOPELESS_STEPS,
  mostMessages,
  whyTooCostly,
  type Workload,
} from './effort.js';
export { parseFormula, type Formula } from './formula.js';
export { asPart, type OnProgress, type Progress } from './progress.js';
export { labelBitsFor, sizeOf } from './size.js';
