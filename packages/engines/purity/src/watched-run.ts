import { standIn, type Algorithm, type Invariant, type Label, type ProcessView, type Stepper } from '@ringleader/core';
import { orderMatters, restore, save, type Instance, type Saved } from '@ringleader/model';
import { deriveSeed } from '@ringleader/ring';
import { random } from '@ringleader/schedulers';
import { messageBudget, Run } from '@ringleader/simulator';
import { Recorder, reportingEffects, THREW, type StepRecord } from './recorder.js';

/** A run is made five times, so a longer one is watched no further. Outlines take memory, so only its beginning has them. */
const MOST_MESSAGES = 20_000_000;
export const MOST_OUTLINED = 200_000;

/** Enough to give each ring of a check a schedule of its own, and no long text for a large ring. */
const LABELS_IN_A_SEED = 64;

export interface WatchOptions {
  readonly maxMessages?: number;
  readonly labelOf?: (rank: number) => Label;
  /** These steps are taken on copies, and recorded. The others are taken on the objects themselves. */
  readonly copies?: (step: number) => boolean;
  readonly keep?: (record: StepRecord) => void;
  /** Notes what this step was given, and does nothing else to it. */
  readonly note?: number;
}

export interface WatchedRun {
  readonly steps: number;
  readonly complete: boolean;
  /** What each step did and which invariants it broke, without what its messages hold, which may show labels in any form. */
  readonly outlines: readonly string[];
  /** The steps that start a process or declare something. */
  readonly notable: readonly number[];
  readonly noted: Saved | undefined;
  /** The invariants of each process that the noted step broke. */
  readonly broken: readonly string[];
  /** What the noted step called, each with an error for its stack. */
  readonly calls: readonly (readonly [name: string, error: Error])[];
  readonly labels: readonly Label[];
  /** As they are at its end. */
  readonly processes: () => ProcessView<unknown, unknown>[];
}

interface Box {
  state: unknown;
}

/** Picks about so many steps of a run, evenly spread, and up to half as many more of those that are notable. */
export function spread({ steps, notable }: WatchedRun, count: number): (step: number) => boolean {
  const isPicked = (index: number, picks: number, all: number): boolean => index % Math.ceil(all / picks) === 0;
  const chosen = new Set(notable.filter((_, index) => isPicked(index, count / 2, notable.length)));
  return (step) => step < steps && (isPicked(step, count, steps) || chosen.has(step));
}

function outlineOf(stepper: Stepper, ranks: ReadonlyMap<Label, number>): string {
  let outline = '';
  for (let i = 0; i < stepper.sent; i++) outline += stepper.portAt(i) === 0 ? '>' : '<';
  for (const declaration of stepper.declared)
    outline += declaration.kind === 'learn' ? `${ranks.get(declaration.label) ?? '?'},` : JSON.stringify(declaration);
  return outline;
}

/** Runs a guarded algorithm on an instance's ring with reliable links, always by the same schedule and coins. */
export function watchRun(algorithm: Algorithm, instance: Instance, options: WatchOptions): WatchedRun {
  const { setup, assumptions } = instance;
  const { labelOf, copies, keep, note, maxMessages = Math.min(messageBudget(instance), MOST_MESSAGES) } = options;
  const labels = labelOf ? setup.ring.ranks.map(labelOf) : instance.labels;
  const ranks = new Map(labels.map((label, process) => [label, setup.ring.ranks[process]]));
  const calls: [string, Error][] = [];
  const hear = (_: string, name: string): unknown => steps - 1 === note && calls.push([name, new Error()]);
  const recorder = new Recorder(note === undefined ? algorithm : reportingEffects(algorithm, hear));
  const [outlines, notable]: [string[], number[]] = [[], []];
  let steps = 0;
  let noted: Saved | undefined;

  // Each state is kept in a box, so that a copy can take its place.
  const boxed = standIn(algorithm, (held, input, io) => {
    const box = (held ?? { state: undefined }) as Box;
    const step = steps++;
    if (step === note) noted = save([box.state, input]);
    if (step < MOST_OUTLINED) outlines.push(THREW);
    if (copies?.(step)) {
      const [state, copied] = restore(save([box.state, input])) as [unknown, typeof input];
      box.state = restore(save(recorder.take(state, copied, io, keep)));
    } else box.state = recorder.take(box.state, input, io);
    if (step < MOST_OUTLINED) outlines[step] = outlineOf(recorder.stepper, ranks);
    if (input.kind === 'start' || recorder.stepper.declared.length > 0) notable.push(step);
    return box;
  });

  // What they say is a part of the outline, and does not end the run.
  const broken: string[] = [];
  const outlined = (invariant: Invariant<unknown, unknown>): Invariant<unknown, unknown> => ({
    name: invariant.name,
    ofEach(process, facts, told) {
      const step = steps - 1;
      if (invariant.ofEach?.({ ...process, state: (process.state as Box).state }, facts, told)) return true;
      if (step < MOST_OUTLINED) outlines[step] += `!${invariant.name}`;
      if (step === note) broken.push(invariant.name);
      return true;
    },
  });

  const scheduler = orderMatters({ assumptions }) ? random : undefined;
  const run = new Run({
    ...instance,
    algorithm: {
      ...boxed,
      stateBits: undefined,
      messageBits: undefined,
      costs: undefined,
      invariants: algorithm.invariants?.filter((invariant) => invariant.ofEach !== undefined).map(outlined),
      droppedOut: undefined,
    },
    setup: { ...setup, scheduler, maxMessages },
    seed: deriveSeed(instance.seed, setup.ring.ranks.slice(0, LABELS_IN_A_SEED).join()),
    labels,
    faults: 0,
  });
  const complete = run.finish().ending === 'complete';
  const processes: WatchedRun['processes'] = () =>
    labels
      .map((_, index) => run.process(index))
      .map((view) => ({ ...view, state: (view.state as Box | undefined)?.state }));
  return { steps, complete, outlines, notable, noted, broken, calls, labels, processes };
}
