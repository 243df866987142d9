export { codeOf, outsideCoverageOf, type Code, type OutsideCoverage } from './code.js';
export { Purity } from './purity.js';
