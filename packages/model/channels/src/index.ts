export { duplicating } from './duplicating.js';
export { fifo } from './fifo.js';
export { lossy } from './lossy.js';
export { reordering } from './reordering.js';
