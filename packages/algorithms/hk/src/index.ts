export { labelText, makeLabel, startProcess, type Label, type Process } from '@ringleader/core';
export { hk } from './hk.js';
export type { Message, State } from './rules.js';
