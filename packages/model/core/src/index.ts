export type { About, Algorithm, Io, Port } from './algorithm.js';
export { assumptionsOf, isTwoWay, KNOWLEDGE, LINKS, RING_CLASSES, TERMINATIONS } from './assumptions.js';
export type { Assumptions, Knowledge, Links, RingClass, Termination } from './assumptions.js';
export { choiceBits, countBits } from './bits.js';
export { applyFault, FAULT_KINDS, type Channel, type Fault } from './channel.js';
export { ELECTS, goalOf, WAIVABLE } from './claims.js';
export type {
  Claims,
  Configuration,
  CostBound,
  Effort,
  Elects,
  Goal,
  Invariant,
  StepFacts,
  SteppedProcess,
  Metric,
  ProcessView,
  RingShape,
  Setting,
  Size,
  Waivable,
} from './claims.js';
export { InputError, NoRule, NoVerdict } from './errors.js';
export {
  doubtAboutExponent,
  hasBareExponent,
  isDecimal,
  labelText,
  makeLabel,
  MAX_LABEL_LENGTH,
  withoutExponent,
  type Label,
  type LabelType,
} from './label.js';
export { checkParams, spellingOf } from './params.js';
export { startProcess, type Process } from './process.js';
export { standIn, withIo, type Input } from './rules.js';
export type { Agenda, Scheduler, SchedulerContext, Turn } from './scheduler.js';
export { createSelf, type Bounds, type Given, type Params, type Self, type Told } from './self.js';
export { applyDeclaration, initialStatus, type Declaration, type Status } from './status.js';
export { repeatEffects, Stepper, type Coins, type Effects } from './step.js';
