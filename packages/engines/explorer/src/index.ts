export { estimateOutcomes } from './estimate.js';
export { Explorer, type Answer, type ExplorerOptions, type Odds } from './explorer.js';
export { Graph } from './graph.js';
export type { Invariants } from './invariants.js';
export { Interner } from './interner.js';
export { PairMap } from './pairs.js';
export { StepTable, type Local, type Outcome, type SavedEnvelope } from './step-table.js';
export { play, type Played, type Witness } from './witness.js';
