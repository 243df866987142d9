export { costLimit } from './claims/bounds.js';
export { isJudged, type Claim, type EvidenceKind } from './claims/claim.js';
export { ELECTED_LABELS, labelElected } from './claims/elected-label.js';
export { areOfExpectations, EXPECTATIONS, isExpectation, type Expectation } from './claims/expectations.js';
export { isAsPromised } from './claims/leader.js';
export { brokenAfterStep, multiplicitiesOf, watchesSteps } from './claims/of-each.js';
export { brokenInvariants, CLAIMS, claimsMadeBy, testClaims } from './claims/table.js';
export { freezeDeeply, keyOf, objectsIn, restore, save, type Saved } from './copies.js';
export { requireCrashable } from './crash-budget.js';
export { damageAfter, isAllowed, isUndamaged, mayBeDisturbed, NO_DAMAGE, undisturbed, type Damage } from './damage.js';
export { judgeAsItStands, judgeEveryOrder } from './evidence.js';
export { actOn, createInboxes, remainsOf, type Inboxes, type Remains } from './inboxes.js';
export { instantiate, selvesOf, type Instance } from './instance.js';
export { isRecord, LABEL_BASE, labelName, rankOfLabel, ringFor, simulatedLabels, withLabelNames } from './labels.js';
export {
  awaitsNotice,
  disturbancesAt,
  faultsAt,
  isStep,
  messagesIn,
  momentOf,
  PORTS,
  stepAt,
  stepsAt,
} from './moves.js';
export type { CrashMove, Disturbance, Move, Node } from './moves.js';
/** @public */
export { movesAt } from './moves.js';
export { Network, type Posted } from './network.js';
export { isDisturbed, leadersMayOverlap, oneRunSettles, orderMatters, type Conditions } from './order.js';
export { describeParams, ownParams, paramsOf, refuseUnknownParams, withEveryParam } from './params.js';
export {
  AFTER_ELECTION,
  createProcess,
  describeThrown,
  endStep,
  envelopeOf,
  failStep,
  fingerprintOf,
  hasStarted,
  hasStopped,
  kill,
  takeStep,
  viewOf,
} from './process.js';
export type { Envelope, Process, StepKind } from './process.js';
export { outcomeDependsOnLabels } from './outcome-due.js';
export { whyNotAccepted, whyToldFalsely, whyWrongRing } from './refusal.js';
export type { Basis, Circumstances, Declaration, Series } from './settings/declaration.js';
export { kinds, type Kind } from './settings/kinds.js';
export {
  DEFAULT_FAULTS,
  DEFAULT_MAX_SEARCH_MEMORY,
  DEFAULT_MAX_STATES,
  DEFAULT_SEED,
  MAX_TOLD,
  SETTINGS,
} from './settings/table.js';
export {
  applies,
  fixedBy,
  inForce,
  isTold,
  optionsFrom,
  pickSettings,
  runSettings,
  settingsInWords,
  toldOrNull,
  settingsWith,
} from './settings/uses.js';
export type {
  AssumedInstead,
  NamedDeclaration,
  SettingName,
  SettingsWith,
  SettingValues,
  ToldOrNull,
} from './settings/uses.js';
export { forced, optionsOf, resolveScenario } from './setup.js';
export type { Parts, RunOptions, Scenario, Setup } from './setup.js';
export { showLabelsIn, showMessage, showPart, showPath, showState, showValue } from './showing.js';
export { escapeKey, fieldsOf, isTagKey, tagOf, unescapeKey } from './tags.js';
export { surveyCrashes, whyNoCrash } from './survivors.js';
export { linkInto, portOf, receiverOf, wire } from './wiring.js';
