import { generateRing, type GeneratorOptions, type Ring } from '@ringleader/ring';
import { runOneTask, type ThreadOptions } from '../pool/run-tasks.js';
import { defineTask } from '../pool/tasks.js';

export interface GenerateJob extends GeneratorOptions {
  /** A name or a path. */
  readonly generator: string;
}

const generateTask = defineTask('generate', ({ generator, ...options }: GenerateJob, { parts }) =>
  generateRing(parts.generator(generator) ?? generator, options),
);

export function runGenerator(job: GenerateJob, options?: ThreadOptions): Promise<Ring> {
  return runOneTask(generateTask, job, { ...options, uses: [job.generator], inline: true });
}
