export { schedulers } from '@ringleader/schedulers';
export { admit } from './admission.js';
export { algorithms, defaultAlgorithm, paperAlgorithms } from './algorithms.js';
export { channels } from './channels.js';
export { builtIn, findByName } from './lookup.js';
export { algorithmPackage } from './packages.js';
export { paperTable, paperTableFor } from './paper-table.js';
export { replaySetup } from './replay-setup.js';
