export { InputError, NoVerdict } from '@ringleader/core';
export { elect } from './elect.js';
export { follow, type Result } from './follow.js';
export type { Connection, Receiver, LinkEvents, Link } from './link.js';
export type { ElectionOptions, LinkedNodeOptions, NodeOptions, Provisional } from './options.js';
export { ElectionFailed, type Findings, type Outcome, type RingOutcome, type Traffic } from './outcome.js';
export { portLink, type MessagePortLike } from './port-link.js';
export { DEFAULT_TIMEOUT } from './timing.js';
