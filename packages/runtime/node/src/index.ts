export { DEFAULT_LIMITS, type Limits } from '@ringleader/supervisor';
export { fileError } from './files/errors.js';
export { readRingFile } from './files/ring-file.js';
/** @public */
export { openTraceFile } from './files/trace-file.js';
export { drawRun, type DrawnOutcome, type DrawRequest } from './jobs/draw.js';
export { runGenerator, type GenerateJob } from './jobs/generate.js';
export { replayTrace, type ReplayedRun, type ReplayRequest } from './jobs/replay.js';
export { runScenario, type NarratedRun, type RunScenarioOptions } from './jobs/run.js';
export type { ThreadOptions } from './pool/run-tasks.js';
export { loadLiveAlgorithm, type LiveAlgorithm } from './users/live-algorithm.js';
