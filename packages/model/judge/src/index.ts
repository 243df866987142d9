export { leadersOf } from './census.js';
export type { Crash, Ending, Evidence } from './evidence.js';
export { judge, nameProcesses, winnersOf } from './judge.js';
export { acceptableLeaders, maySayImpossible, mustElect, type Problem } from './problem.js';
export { CLAIM_NAMES, PROPERTIES, type ClaimName, type Property, type Violation } from './violation.js';
