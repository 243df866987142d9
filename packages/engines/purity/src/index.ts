export { codeOf, outsideCoverageOf, type Code, type Outside, type OutsideCoverage } from './code.js';
export { requireOrderOnly } from './order-only.js';
export { Purity } from './purity.js';
