import { fact, VERDICTS, type Block, type NamedCheck } from '@ringleader/reports';
import { proxy } from 'comlink';
import { computed, onScopeDispose, ref, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import type { CheckReport, runCheck } from '../engine/check.js';
import { compiled } from './compiler.js';
import { StoppableWorker, Stopped } from './remote.js';
import { explain, type FieldNames } from './wording.js';

export interface Check {
  /** With the code that it is of, if that is the editor's. */
  readonly report: ShallowRef<(CheckReport & { readonly code?: string }) | undefined>;
  /** What was checked has changed since. */
  readonly outdated: ComputedRef<boolean>;
  /** For the options that the report mentions. */
  readonly fields?: FieldNames;
  /** Set while it runs. */
  readonly progress: Ref<string | undefined>;
  readonly start: (request: NamedCheck, code?: string) => Promise<void>;
  readonly stop: () => void;
}

function failureFact(error: unknown, fields?: FieldNames): Block {
  if (error instanceof Stopped) return fact('verdict', [VERDICTS.undecided, ': you stopped the check']);
  // An error that comes from a worker keeps its name, and loses its class.
  const isRefusal = error instanceof Error && error.name === 'InputError';
  return fact(isRefusal ? 'error' : 'no verdict', explain(error, fields));
}

/** A report stands for as long as `subject` gives what it gave at the start. */
export function useCheck(subject: () => string, fields?: FieldNames): Check {
  const worker = new StoppableWorker<{ runCheck: typeof runCheck }>(
    () => new Worker(new URL('../engine/check-worker.ts', import.meta.url), { type: 'module' }),
  );
  const report: Check['report'] = shallowRef();
  const progress = ref<string>();
  const checked = ref<string>();
  onScopeDispose(() => worker.stop());

  function hear(ring: string): void {
    if (progress.value !== undefined) progress.value = `Checking… it has reached the ring ${ring}.`;
  }

  async function start(request: NamedCheck, code?: string): Promise<void> {
    if (progress.value !== undefined) return;
    [report.value, progress.value, checked.value] = [undefined, 'Checking…', subject()];
    try {
      const found = await worker.call(async (api) => api.runCheck(request, await compiled(code), proxy(hear)));
      report.value = { ...found, code };
    } catch (error) {
      report.value = { verdict: 'undecided', blocks: [failureFact(error, fields)], code };
    }
    progress.value = undefined;
    // The next check starts clean of whatever this code did to the worker's globals.
    worker.stop();
  }

  const outdated = computed(() => checked.value !== subject());
  return { report, fields, outdated, progress, start, stop: () => worker.stop() };
}
