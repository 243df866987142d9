export { formatCheck, isUntouchedCheck, looksLikeCheck, parseCheck } from './check/file.js';
export { compactCheck, mergeChecks } from './check/merge.js';
export { resultOfCheck, type CheckResults } from './check/result.js';
export type { ExperimentParts } from './generators.js';
export { groupsBy } from './groups.js';
export type { ResultText, Stamp } from './shards/complete-set.js';
export { formatFingerprint } from './shards/fingerprint-format.js';
export { dealtTo, parseShard, showShard, WHOLE, type Shard } from './shards/shard.js';
export { csvLine, csvRows, digestCell, textOfCell } from './spreadsheet.js';
export { formatSweep, isUntouchedSweep, parseSweep, type SweepResults } from './sweep/csv.js';
export { DEFAULT_SAMPLES, planSweep, type Grid, type SweepPlan } from './sweep/grid.js';
export { mergeSweeps } from './sweep/merge.js';
export { foldSweep, generatorOptionsOf, runSweepUnit, sweep, type SweepRow } from './sweep/rows.js';
export { followsN, parameterOf, parametersIn, SETTING_FIELDS, type Setting } from './sweep/setting.js';
export { summariseSweep, type CellSummary, type CostSummary, type Growth, type SweepSummary } from './sweep/summary.js';
export { refuseHopelessSweep, sweepUnits, type SweepUnit } from './sweep/units.js';
export { runImpossibility, type ImpossibilityEntry, type ImpossibilityRow } from './table/impossibility.js';
export { sheetsAsLatex } from './table/latex.js';
export { layOutTable } from './table/layout.js';
export { sheetsAsMarkdown } from './table/markdown.js';
export { cellText, type Sheet } from './table/sheet.js';
export {
  foldTable,
  planTable,
  verdictOfTable,
  type PlannedSearch,
  type Table,
  type TableEntry,
  type TableRequest,
  type TableRow,
} from './table/table.js';
export { neighbourOf } from './worst/changes.js';
export { describeDepth, describeRing, describeSearch } from './worst/coverage.js';
export { DEFAULT_STATES_PER_RING } from './worst/budget.js';
export {
  costliestOf,
  endsSearch,
  verdictOfSearch,
  type CostliestRing,
  type Failure,
  type Findings,
} from './worst/findings.js';
export { searchesOf, type SearchGrid } from './worst/grid.js';
export { planSearch, SEARCH_METHODS, type Search, type SearchPlan, type SearchUnit } from './worst/plan.js';
export { findWorst, foldSearch, runSearchUnit, type Worst } from './worst/search.js';
export type { SearchParts } from './worst/terms.js';
