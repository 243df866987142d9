export { dial } from './tcp/dial.js';
export { listen, type Listener } from './tcp/listen.js';
export { electOverTcp, type TcpNodeOptions } from './tcp/node.js';
export { checkLiveSize, MAX_LIVE_PROCESSES } from './tcp/processes/ring.js';
export { electInProcesses, type ProcessRingOptions } from './tcp/processes/ring.js';
export type { RingOutcome } from './outcome.js';
export { serveNode } from './tcp/processes/serve.js';
export { readSecret, SECRET_VARIABLE } from './tcp/secret.js';
