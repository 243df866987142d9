import { algorithmPackage } from '@ringleader/catalog';
import { NoVerdict } from '@ringleader/core';
import { asSubmission } from '@ringleader/guard';
import type { Input } from '@ringleader/loader';
import {
  concludeMarks,
  markInStages,
  MOST_PRINTED,
  noFindings,
  type Exercise,
  type Findings,
  type Grade,
  type Marks,
} from '@ringleader/marking';
import { describeLimit, type Limits } from '@ringleader/supervisor';
import { mention } from '@ringleader/text';
import { limitPrinting } from '../pool/containment.js';
import type { TaskContext } from '../pool/context.js';
import { outputOf, type Reply, type Request } from '../pool/protocol.js';
import { SupervisedProcess } from '../pool/supervised-process.js';
import { defineTask, type Task } from '../pool/tasks.js';
import { isUserFile } from '../users/paths.js';
import { loadSubject, type CheckJob } from '../users/subject.js';
import { hooksFor } from './hooks.js';

interface GradeRequest {
  readonly job: CheckJob;
  readonly exercise: Exercise;
}

const LONGEST_TIMER = 2 ** 31 - 1;
const MOST_BYTES_IN_A_CHARACTER = 4;

const underWay = new WeakMap<TaskContext['parts'], Generator<Findings, void>>();

/** The files that the submission and the channel are made of. None of them is run for this. */
const filesTask = defineTask(
  'submission/files',
  (_: GradeRequest, { parts }) => new Map([...parts.bundles].map(([name, { inputs }]) => [name, inputs])),
);

/** Takes the marking of this thread's one submission a stage further. It is asked again until the findings are finished. */
const stageTask = defineTask('submission', ({ job, exercise }: GradeRequest, context): Findings => {
  const { parts } = context;
  const watch = parts.module(job.algorithm)?.watch;
  let stages = underWay.get(parts);
  if (stages) watch?.leave?.();
  else limitPrinting(MOST_BYTES_IN_A_CHARACTER * (MOST_PRINTED + 1));
  try {
    stages ??= markInStages(loadSubject(job, context, asSubmission), exercise, job, hooksFor(context));
    underWay.set(parts, stages);
    const findings = stages.next().value as Findings;
    const module = parts.module(job.algorithm);
    const imported =
      module && 'program' in module ? [...module.program.hostModules.keys()].filter(algorithmPackage) : [];
    return { ...findings, builtIns: imported.length > 0 ? imported : undefined };
  } finally {
    // The submission's promises get their turn between stages, so that time is supervised as its own.
    context.at(() => 'in work that it had put off');
    watch?.enter?.();
  }
});

/** At which ring a leak is noticed is a matter of timing, which must not show in the marks. */
function withoutTiming(error: Error, limits: Required<Limits>): Error {
  const outgrown = describeLimit('memory', '', limits);
  return error instanceof NoVerdict && error.message.endsWith(outgrown)
    ? new NoVerdict(`in the end${outgrown}`)
    : error;
}

export type Marked = Marks & Pick<Grade, 'printed'>;

/** The process in which one submission is marked. */
export class Marker {
  private readonly process: SupervisedProcess;
  private readonly timer: NodeJS.Timeout;
  private printed = '';

  constructor(
    private readonly request: GradeRequest,
    cwd: string,
    private readonly limits: Required<Limits>,
    maxSeconds: number,
  ) {
    const files = [request.job.algorithm, request.job.channel].filter((name): name is string => isUserFile(name));
    const onPrinted = (text: string): void => {
      this.printed += text.slice(0, MOST_PRINTED + 1 - this.printed.length);
    };
    this.process = new SupervisedProcess('worker.js', { files, limits, cwd, onPrinted });
    const overdue = new NoVerdict(`the marking had not ended after ${maxSeconds} s (${mention('maxSeconds')})`);
    this.timer = setTimeout(() => void this.process.stop(overdue), Math.min(1000 * maxSeconds, LONGEST_TIMER));
  }

  /** What the submission and the channel are made of. */
  files(): Promise<Map<string, readonly Input[]>> {
    return this.ask(filesTask);
  }

  async mark(): Promise<Marked> {
    let findings = noFindings(this.request.exercise);
    let stoppedBy: Error | undefined;
    try {
      while (!findings.finished) findings = await this.ask(stageTask);
    } catch (error) {
      stoppedBy = withoutTiming(error as Error, this.limits);
    }
    // Only then has all that it printed arrived.
    await this.close();
    return { ...concludeMarks(findings, stoppedBy), printed: this.printed };
  }

  close(): Promise<void> {
    clearTimeout(this.timer);
    return this.process.stop();
  }

  private async ask<Output>(task: Task<GradeRequest, Output>): Promise<Output> {
    this.process.send({ task: task.name, input: this.request } satisfies Request);
    return outputOf((await this.process.receive()) as Reply) as Output;
  }
}
