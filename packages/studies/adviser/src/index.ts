export { advise, type Advice } from './advice.js';
export {
  compare,
  foldComparison,
  planComparison,
  runCompared,
  type BudgetedRun,
  type ComparedRun,
  type Comparison,
  type ComparisonOptions,
  type ComparisonPlan,
  type Omission,
} from './comparison.js';
export type { Condition } from './conditions.js';
export type { Fit } from './fit.js';
export type { Possibility } from './possibilities.js';
export type { Question } from './situation.js';
