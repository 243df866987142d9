// Apart from the main entry, since recognising a result file needs the libraries that write one.
export { filesUsedBy } from './files/imports.js';
export { sealed, type OutputKind } from './files/kinds.js';
export { marksOutput } from './files/marks.js';
export { writeNewFiles } from './files/new-files.js';
export { checkOutputs, isStandardOutput, isStream, writeOutput } from './files/outputs.js';
export type { Output } from './files/replacing.js';
