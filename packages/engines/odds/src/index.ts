export { Column } from './column.js';
export { forEachComponent } from './components.js';
export { DecisionProcess } from './decision-process.js';
export { expectedCost, probabilityOfFailure, type Range } from './extremes.js';
export { findTrap } from './trap.js';
