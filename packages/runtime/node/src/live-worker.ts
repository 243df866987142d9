// The thread that holds a user's algorithm for a live node.
import { workerData } from 'node:worker_threads';
import { assumptionsOf, goalOf, Stepper } from '@ringleader/core';
import { describeThrown } from '@ringleader/model';
import { LOOK_INTERVAL } from '@ringleader/supervisor';
import { requireOrderOnly, type Code } from '@ringleader/purity';
import type { RunOptions } from '@ringleader/simulator';
import { escapeControls } from '@ringleader/text';
import { BlockingPort } from './pool/blocking-port.js';
import { containUserCode } from './pool/containment.js';
import { Heartbeat } from './pool/heartbeat.js';
import { Monitor } from './pool/monitor.js';
import { refuseChangedPrototype } from './pool/prototype.js';
import { replyFor, type ThreadData } from './pool/protocol.js';
import { fingerprintOfFiles } from './results/fingerprint.js';
import type { Answer, Call, Loaded, StepOutput } from './users/live-protocol.js';
import { createUserParts } from './users/parts.js';

const OUTSIDE = 'outside a step';

const { bundles, limits, heartbeat: memory, port, messageCount } = workerData as ThreadData;
const [path] = bundles.keys();
const node = new BlockingPort<Answer>(port, messageCount);
const heartbeat = new Heartbeat(memory);
const monitor = new Monitor(heartbeat, limits.maxMemoryMb, { watchesEveryCall: true });
const claims: ((...args: unknown[]) => unknown)[] = [];
const states: unknown[] = [];
let stepper: Stepper;
let testLabels: (options: RunOptions) => void;

function load(): Loaded {
  const parts = createUserParts(bundles);
  const algorithm = parts.algorithm(path);
  stepper = new Stepper(algorithm, random);
  testLabels = (options) => requireOrderOnly(parts.module(path)?.loaded() as Code, { ...options, algorithm });
  const { name, params, leastParams, costs } = algorithm;
  const [accepts, effort] = [algorithm.accepts?.bind(algorithm), algorithm.effort?.bind(algorithm)];
  const outline = JSON.stringify(
    { ...assumptionsOf(algorithm), ...goalOf(algorithm), name, params, leastParams, costs, accepts, effort },
    (_, value: unknown) => (typeof value === 'function' ? { claim: claims.push(value as () => unknown) - 1 } : value),
  );
  return { outline, fingerprint: fingerprintOfFiles(parts.loadedFiles()) };
}

function random(limit: number): number {
  node.send({ random: limit });
  return node.take() as number;
}

function step({ state, input }: Extract<Call, { kind: 'step' }>): StepOutput {
  const place = state ?? states.length;
  states[place] = stepper.take(states[place], input);
  return { state: place, ...stepper.effects() };
}

/** The user's timers can run at any time, so this thread is always in a call of their code, and only goes on to the next. */
function moveOn(place: string): void {
  monitor.leave();
  monitor.at(place);
  monitor.enter();
}

function answer(work: () => unknown): void {
  let reply: Answer;
  try {
    try {
      reply = { output: work() };
    } finally {
      refuseChangedPrototype([path]);
    }
  } catch (error) {
    reply = replyFor(error) ?? { crash: describeThrown(error) };
  }
  moveOn(OUTSIDE);
  node.send(reply);
}

containUserCode();
// A node that is waiting for a step would not hear of this thread's death.
process.on('uncaughtException', (error) => {
  node.send({ noVerdict: `outside a step of your code, this was thrown: ${escapeControls(String(error))}` });
});
heartbeat.started = true;
monitor.enter();
answer(load);
setInterval(() => moveOn(OUTSIDE), LOOK_INTERVAL / 2);
port.on('message', (call: Call) => {
  moveOn(call.kind === 'claim' ? OUTSIDE : 'in a step');
  if (call.kind === 'labels') answer(() => testLabels(call.options));
  else answer(() => (call.kind === 'claim' ? claims[call.claim](...call.args) : step(call)));
});
