import type { TaskContext } from './context.js';

/** The part of a job that a thread does. It takes and returns plain data. */
export interface Task<Input, Output> {
  /** The file in `jobs/` that defines it and, if that has several, a slash and any word. */
  readonly name: string;
  readonly perform: (input: Input, context: TaskContext) => Output | Promise<Output>;
  /** For a task whose units, in one job, are of several algorithms. */
  readonly algorithmOf?: (input: Input) => string;
}

/** The tasks of the jobs that this thread has loaded, by name. */
export const definedTasks = new Map<string, Task<never, unknown>>();

export function defineTask<Input, Output>(
  name: string,
  perform: Task<Input, Output>['perform'],
  algorithmOf?: Task<Input, Output>['algorithmOf'],
): Task<Input, Output> {
  const task = { name, perform, algorithmOf };
  definedTasks.set(name, task);
  return task;
}
