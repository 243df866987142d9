import { computed, reactive, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { View } from '../engine/frame.js';
import type { Source } from '../engine/script.js';
import type { Summary } from '../engine/session.js';
import { stopBefore, usePlayback, type Playback } from './use-playback.js';
import { useRun, type LoadedRun } from './use-run.js';

export type Pace = 'round' | 'step';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

export interface Player extends LoadedRun {
  readonly playback: Playback;
  readonly pace: Ref<Pace>;
  /** A field of the state to follow in the pictures, in any run that has it. */
  readonly field: Ref<string>;
  /** That field beside each process. */
  readonly captions: ComputedRef<string[] | undefined>;
  /** The process whose crash the reader is considering, if they have chosen one. */
  readonly victim: Ref<number | undefined>;
  /** Of the space-time diagram, which is cut only once it has a width. */
  readonly window: Writable<NonNullable<View['window']>>;
}

/** One run with its controls. A position past the end means the end. */
export function usePlayer(source: () => Source | undefined, position = ref(0)): Player {
  const pace = ref<Pace>('round');
  const field = ref('');
  const victim = ref<number>();
  const window = reactive<Player['window']>({});
  const stopsOf = (summary?: Summary): readonly number[] | undefined =>
    pace.value === 'round' ? summary?.rounds : undefined;
  const run = useRun(source, (summary) => {
    const at = Math.min(position.value, summary.steps);
    const show = summary.fields.filter((name) => name === field.value);
    const cut = { ...window, show, pan: { ...window.pan }, steady: pace.value === 'round' };
    return {
      at,
      victim: victim.value,
      since: stopBefore(at, stopsOf(summary)),
      window: window.width === undefined ? undefined : cut,
    };
  });
  const playback = usePlayback(
    {
      length: () => run.summary.value?.steps ?? 0,
      stops: () => stopsOf(run.summary.value),
      busy: () => run.busy.value,
    },
    position,
  );
  watch(source, () => (window.pan = undefined), { flush: 'sync' });
  // The window goes on following the time, on the processes that the reader has panned to.
  watch(position, () => (window.pan &&= { process: window.pan.process }));
  const captions = computed(() =>
    run.summary.value?.fields.includes(field.value)
      ? run.frame.value?.processes.map(({ fields }, process) => {
          const value = fields.find(({ name }) => name === field.value)?.value;
          return `p${process} ${field.value}=${value ?? '–'}`;
        })
      : undefined,
  );
  return { ...run, playback, pace, field, captions, victim, window };
}
