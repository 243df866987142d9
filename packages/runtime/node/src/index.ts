export { DEFAULT_LIMITS, type Limits } from '@ringleader/supervisor';
export { drawRun } from './draw-run.js';
export { fileError } from './files/errors.js';
export { readRingFile } from './files/ring-file.js';
/** @public */
export { openTraceFile } from './files/trace-file.js';
export type { ThreadOptions } from './pool/run-tasks.js';
export { replayTrace } from './replay-trace.js';
export { runScenario, type RunScenarioOptions } from './run-scenario.js';
export type { DrawnOutcome, DrawRequest } from './tasks/draw.js';
export type { ReplayedRun, ReplayRequest } from './tasks/replay.js';
export type { NarratedRun } from './tasks/run.js';
export { loadLiveAlgorithm, type LiveAlgorithm } from './users/live-algorithm.js';
