// Apart from the main entry, since recognising a result file needs the libraries that write one.
export type { OutputKind } from './files/kinds.js';
export { writeNewFiles } from './files/new-files.js';
export { checkOutputs, isStandardOutput, isStream, writeOutput, type Output } from './files/outputs.js';
