import type { TaskContext } from './context.js';

/** Every task that a worker can do. Each takes and returns plain data, and is loaded when it is first needed. */
const TASKS = {
  run: async () => (await import('../tasks/run.js')).runTask,
  draw: async () => (await import('../tasks/draw.js')).drawTask,
  approach: async () => (await import('../tasks/check.js')).approachTask,
  check: async () => (await import('../tasks/check.js')).checkTask,
  coverage: async () => (await import('../tasks/coverage.js')).coverageTask,
  grade: async () => (await import('../tasks/grade.js')).gradeTask,
  refute: async () => (await import('../tasks/check.js')).refuteTask,
  replay: async () => (await import('../tasks/replay.js')).replayTask,
  export: async () => (await import('../tasks/export.js')).exportTask,
  planSweep: async () => (await import('../tasks/experiments.js')).planSweepTask,
  sweep: async () => (await import('../tasks/experiments.js')).sweepTask,
  planSearch: async () => (await import('../tasks/experiments.js')).planSearchTask,
  search: async () => (await import('../tasks/experiments.js')).searchTask,
  planTable: async () => (await import('../tasks/experiments.js')).planTableTask,
  impossibility: async () => (await import('../tasks/experiments.js')).impossibilityTask,
  planComparison: async () => (await import('../tasks/compare.js')).planComparisonTask,
  compare: async () => (await import('../tasks/compare.js')).compareTask,
};

export type TaskName = keyof typeof TASKS;
type TaskOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<TaskOf<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<TaskOf<Name>>>;

/** For the tasks whose units, in one job, are of several algorithms. */
const ALGORITHM_OF: { readonly [Name in TaskName]?: (input: TaskInput<Name>) => string } = {
  sweep: ({ sources }) => sources.algorithm,
  search: ({ terms }) => terms.algorithm,
  impossibility: ({ algorithm }) => algorithm,
  compare: ({ algorithm }) => algorithm,
};

export function algorithmOf<Name extends TaskName>(name: Name, input: TaskInput<Name>): string | undefined {
  return ALGORITHM_OF[name]?.(input);
}

export async function performTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  context: TaskContext,
): Promise<TaskOutput<Name>> {
  const task = (await TASKS[name]()) as (input: TaskInput<Name>, context: TaskContext) => Promise<TaskOutput<Name>>;
  return task(input, context);
}
