export { guardAlgorithm } from './algorithm.js';
export { guardChannel } from './channel.js';
export { guardGenerator } from './generator.js';
export { PlainAttempt, plainFirst } from './plain-first.js';
export { guardScheduler } from './scheduler.js';
export { asAlgorithm, asChannel, asGenerator, asScheduler, asSubmission } from './shapes.js';
export { Unsupported } from './unsupported.js';
export { explainThrown, type Watch } from './watch.js';
