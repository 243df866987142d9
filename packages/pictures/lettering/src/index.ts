export { abridge, fillLines, wrap } from './fitting.js';
export { widthOf, type Font } from './width.js';
