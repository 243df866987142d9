export { labelText, makeLabel, startProcess, type Label, type Process } from '@ringleader/core';
export { rollCall } from './roll-call.js';
export type { Message, State } from './rules.js';
