export {
  CLASS_DESCRIPTIONS,
  classify,
  describeMultiplicity,
  inClass,
  whyOutside,
  type Classification,
} from './classes.js';
export {
  estimateRings,
  forEachRing,
  forEachRingIn,
  stretchesOf,
  type RingFamily,
  type Stretch,
} from './enumeration.js';
export {
  drawsAtRandom,
  generateRing,
  generators,
  isBuiltInGenerator,
  lowerBoundRing,
  type GeneratorOptions,
  type RingGenerator,
} from './generators.js';
export { describeGenerator, type GeneratorContext, type LabelGenerator } from './label-generator.js';
export { createRandom, deriveSeed, MAX_SEED, shuffle, type Random } from './random.js';
export {
  checkRingSize,
  labelsOf,
  makeRing,
  MAX_PROCESSES,
  quoteLabel,
  ringOfRanks,
  subRing,
  showRing,
  type Ring,
} from './ring.js';
export {
  bordersOf,
  compareWords,
  indexOfGreatest,
  isLyndon,
  leastLabel,
  leastRotation,
  lyndonLeader,
  rotationPeriod,
  shortestPeriod,
} from './words.js';
