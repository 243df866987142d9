export { DEFAULT_EXPORT_STATES } from './tabulation.js';
export { exportPromela, type PromelaExport, type PromelaOptions } from './export.js';
