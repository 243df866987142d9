export { labelText, makeLabel, startProcess, type Label, type Process } from '@ringleader/core';
export { fk } from './fk.js';
export type { Message, State } from './rules.js';
