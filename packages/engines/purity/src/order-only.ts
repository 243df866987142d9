import type { Algorithm } from '@ringleader/core';
import { instantiate, type Instance, type Setup } from '@ringleader/model';
import { subRing } from '@ringleader/ring';
import { messageBudget } from '@ringleader/simulator';
import { BuiltIns } from './built-ins.js';
import { guardCopy, type Code } from './code.js';
import { Confirmation } from './confirmation.js';
import { labellingsFor } from './labellings.js';
import { Surroundings } from './surroundings.js';
import { spread, watchRun, type WatchedRun, type WatchOptions } from './watched-run.js';
import { findDifference, refuseAt, whyLabelsPart } from './whole-runs.js';
import { World } from './world.js';

/** A large ring is tested in two pieces: one whose election is soon over, and one with more of its labels. */
const PIECES = [8, 128];
/** With these a test takes some tens of milliseconds, whatever the ring. */
const [MOST_MESSAGES, STEPS_CONFIRMED] = [5000, 100];

/** The same setup on the first processes of its ring. What it says of particular processes is left out. */
function pieceOf(setup: Setup, n: number): Setup {
  const { algorithm, ring, k, params, seed, assume } = setup;
  if (ring.ranks.length <= n) return setup;
  return { algorithm, ring: subRing(ring, ring.ranks.slice(0, n)), k, params, seed, assume };
}

function testInstance(code: Code, instance: Instance): void {
  const { ring } = instance.setup;
  const maxMessages = Math.min(messageBudget(instance), MOST_MESSAGES);
  const surroundings = new Surroundings(code.hostModules);
  const builtIns = new BuiltIns();
  // Each run finds the same time, chance and variables, so that only the labels can make it another.
  function run(options: WatchOptions): WatchedRun {
    try {
      surroundings.world = new World(0);
      return surroundings.during(() => watchRun(load(code), instance, { maxMessages, ...options }));
    } finally {
      for (const change of builtIns.changes()) change.undo();
    }
  }
  const usual = run({});
  const confirmation = new Confirmation(code, { labelsOnly: true });
  run({ copies: spread(usual, STEPS_CONFIRMED), keep: (record) => confirmation.add(record, ring) });
  try {
    confirmation.confirm();
  } finally {
    for (const change of builtIns.changes()) change.undo();
  }
  for (const labelling of labellingsFor(ring, instance.algorithm)) {
    const relabelled = (): WatchedRun => run({ labelOf: labelling.labelOf });
    const step = findDifference(usual, relabelled());
    const cause = step === undefined ? undefined : whyLabelsPart(step, usual, run, relabelled, labelling, code);
    if (cause) refuseAt(step as number, run, ring, code, cause);
  }
}

function load(code: Code): Algorithm {
  const { algorithm, fresh, watch } = code;
  let copy = algorithm;
  watch?.enter?.();
  try {
    copy = fresh?.() ?? algorithm;
  } catch {
    // It can be loaded only once, so that copy must do.
  } finally {
    watch?.leave?.();
  }
  return guardCopy(code, copy, { announced: true });
}

/**
 * For work that needs no purity. It throws an `InputError` if it finds that a run depends on the values of the labels,
 * and lets clocks, chance and shared state be. Of a long run it tests a sample. What the code prints is dropped.
 */
export function requireOrderOnly(code: Code, setup: Setup): void {
  if (setup.algorithm.numeric) return;
  const n = setup.ring.ranks.length;
  for (const size of new Set(PIECES.map((most) => Math.min(most, n))))
    testInstance(code, instantiate(pieceOf(setup, size)));
}
