import { onScopeDispose, ref, watch, type Ref } from 'vue';

/** What playback moves along. */
export interface Track {
  readonly length: () => number;
  /** The positions to stop at, in order and ending with the last. Without them, it stops at every one. */
  readonly stops?: () => readonly number[] | undefined;
  readonly busy: () => boolean;
}

export interface Playback extends Track {
  readonly position: Ref<number>;
  readonly playing: Ref<boolean>;
  readonly speed: Ref<number>;
  /** The last move was forwards by one stop, so it is worth animating. */
  readonly advancing: Ref<boolean>;
  readonly toggle: () => void;
  /** A position past the end means the end, of whatever run is there. */
  readonly seek: (position: number) => void;
  readonly forward: () => void;
  readonly back: () => void;
}

/** Time to read one line of narration. */
export const MILLISECONDS_PER_STOP = 900;

export function stopBefore(position: number, stops?: readonly number[]): number {
  return stops ? (stops.findLast((stop) => stop < position) ?? 0) : Math.max(0, position - 1);
}

export function usePlayback(track: Track, position = ref(0)): Playback {
  const playing = ref(false);
  const advancing = ref(false);
  const speed = ref(1);
  let timer: ReturnType<typeof setInterval> | undefined;
  const here = (): number => Math.min(position.value, track.length());

  function seek(to: number): void {
    [position.value, playing.value, advancing.value] = [Math.max(0, to), false, false];
  }

  function advance(): void {
    position.value = Math.min(track.stops?.()?.find((stop) => stop > here()) ?? here() + 1, track.length());
    advancing.value = true;
    if (position.value === track.length()) playing.value = false;
  }

  function toggle(): void {
    playing.value = !playing.value;
    if (!playing.value) return;
    if (here() === track.length()) position.value = 0;
    else advance();
  }

  function forward(): void {
    playing.value = false;
    advance();
  }

  watch([playing, speed], () => {
    clearInterval(timer);
    if (!playing.value) return;
    timer = setInterval(() => {
      if (!track.busy()) advance();
    }, MILLISECONDS_PER_STOP / speed.value);
  });
  onScopeDispose(() => clearInterval(timer));

  const back = (): void => seek(stopBefore(here(), track.stops?.()));
  return { ...track, position, playing, speed, advancing, toggle, seek, forward, back };
}
