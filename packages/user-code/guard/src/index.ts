export { guardAlgorithm } from './algorithm.js';
export { guardChannel } from './channel.js';
export { guardScheduler } from './scheduler.js';
export { asAlgorithm, asChannel, asScheduler, asSubmission } from './shapes.js';
export { explainThrown, type Watch } from './watch.js';
