export type { Bundle, Construct, Input, SourceMap } from './bundle.js';
export { bundleSource, constructsIn, type BundleOptions } from './compile.js';
export { Program, type Copy, type Host, type Variable } from './program.js';
export type { Source } from './source.js';
