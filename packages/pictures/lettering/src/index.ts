export { abridge, fillLines, wrap } from './fitting.js';
export { pageFor, readPrintWidth, type Page } from './page.js';
export { widthOf, type Font } from './width.js';
