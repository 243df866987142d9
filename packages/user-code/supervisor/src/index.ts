export { DEFAULT_LIMITS, describeLimit, withDefaults, type Limit, type Limits } from './limits.js';
export { LOOK_INTERVAL, Watchdog, type Reading } from './watchdog.js';
