import { shallowRef, watch } from 'vue';

export interface Turns {
  /** Does it as soon as nothing is busy, after all that was asked for before. */
  readonly take: (action: () => void) => void;
  readonly cancel: () => void;
}

/** For presses that come faster than the worker answers. Each has to see what the one before it did. */
export function useTurns(isBusy: () => boolean): Turns {
  const waiting = shallowRef<readonly (() => void)[]>([]);
  function next(): void {
    const action = waiting.value.at(0);
    if (!action || isBusy()) return;
    action();
    waiting.value = waiting.value.slice(1);
  }
  // After the other watchers, which make the worker busy with what the last action changed.
  watch([waiting, isBusy], next, { flush: 'post' });
  return { take: (action) => (waiting.value = [...waiting.value, action]), cancel: () => (waiting.value = []) };
}
