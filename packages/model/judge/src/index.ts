export { leadersOf } from './census.js';
export type { Crash, Ending, Evidence } from './evidence.js';
export { judge, nameProcesses } from './judge.js';
export { acceptableLeaders, mustElect, type Problem } from './problem.js';
export { PROPERTIES, type Property, type Violation } from './violation.js';
