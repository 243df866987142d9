export { showPath } from '@ringleader/model';
export { showAmendment, showChange } from './changes.js';
export {
  CONFIGURATION_COLUMNS,
  configurationData,
  configurationRows,
  recordConfiguration,
  type ProcessRecord,
  type Waiting,
} from './configuration.js';
export { endLine, formatTrace, headerLine, stepLine } from './format.js';
export type { Trace, TraceEnd } from './format.js';
export { narrateStep, Narrator } from './narration.js';
export { openTrace, parseMoves, parseScenario, parseTrace, type OpenTrace } from './reader.js';
export { Replay } from './replay.js';
export { settingFields } from './schema.js';
