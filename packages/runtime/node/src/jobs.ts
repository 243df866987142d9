export { entryHere, readExercise } from './files/exercise-file.js';
export { feedbackOutputs } from './files/feedback.js';
export { listSubmissions, type Listing } from './files/submissions.js';
export { runCheck, writeCounterexample, type CoveredCheck, type RunCheckOptions } from './jobs/check.js';
export { runComparison, type ComparisonJob } from './jobs/compare.js';
export { runExport, type ExportJob } from './jobs/export.js';
export { DEFAULT_MAX_SECONDS, gradeSubmissions, type GradeOptions } from './jobs/grade.js';
export { runRefutation, type RefuteJob } from './jobs/refute.js';
/** @public */
export { runSearch } from './jobs/search.js';
export { runSearches } from './jobs/search.js';
export { runSweep } from './jobs/sweep.js';
export { runTable } from './jobs/table.js';
export type { JobProgress, WorkOptions } from './pool/units.js';
export { mergeFiles, writeMerged, type Merged } from './results/merge-files.js';
export { resultOutputs } from './results/result-file.js';
export type { StoredJobOptions } from './results/stored-job.js';
export type { CheckJob } from './users/subject.js';
