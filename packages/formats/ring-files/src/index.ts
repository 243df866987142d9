export { decodeRing } from './decode.js';
export { formatRing } from './format.js';
export { MAX_FILE_BYTES } from './limits.js';
export type { ReadOptions } from './options.js';
export { parseRing } from './parse.js';
