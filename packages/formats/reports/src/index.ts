// Each report but a run's has an entry point of its own, so that printing a run loads neither the checker nor a study.
export { commandLine, type NamedCheck } from './command-line.js';
export { withFlags } from './flags.js';
export { blocks, command, fact, gap, heading, line, table } from './report.js';
export type { Block, Blocks, Report, Table } from './report.js';
export { describeBound, leaderFact, outcomeOfRun, runReport, violatedFacts, violationFacts } from './run.js';
export { ringFact, toldFact } from './settings.js';
export { formatBlocks } from './terminal.js';
export { spansOf, strong, VERDICTS, type Span, type Text, type Tone } from './text.js';
