import { drawScene, drawSnapshot, type Scene, type Snapshot, type ThemeName } from '@ringleader/diagrams';
import { useData } from 'vitepress';
import { computed, defineComponent, onBeforeUnmount, onMounted, ref, watch, type Ref, type VNode } from 'vue';
import { MILLISECONDS_PER_STOP, type Playback } from '../playground/use-playback.js';
import type { Player } from '../playground/use-player.js';
import { Button, Slider } from './fields.js';

// The diagrams package escapes all that it writes, which is what makes innerHTML safe here.

/** In pixels. Anything narrower is drawn at this width and shrunk. Two rings side by side on a phone are each wider. */
const LEAST_WIDTH = { ring: 140, diagram: 240 };

function useTheme(): () => ThemeName {
  const { isDark } = useData();
  return () => (isDark.value ? 'dark' : 'light');
}

/** A picture is drawn for the room that it has, since shrinking it would shrink its text. */
function useWidth(holder: Ref<HTMLElement | undefined>, least: number): Ref<number | undefined> {
  const width = ref<number>();
  const measure = (): void => void (width.value = Math.max(least, holder.value?.clientWidth ?? 0));
  // Drawing within the callback would resize what is being observed.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  onMounted(() => {
    measure();
    if (holder.value) observer.observe(holder.value);
  });
  onBeforeUnmount(() => observer.disconnect());
  return width;
}

interface RingProps {
  readonly snapshot: Snapshot;
  readonly playback: Playback;
  readonly captions?: readonly string[];
  /** Called with `process/port` when the first message on a link is clicked. */
  readonly pick?: (link: string) => void;
}

export const RingPicture = defineComponent(
  (props: RingProps) => {
    const theme = useTheme();
    const holder = ref<HTMLElement>();
    const width = useWidth(holder, LEAST_WIDTH.ring);
    const svg = computed(() =>
      drawSnapshot(props.snapshot, { theme: theme(), captions: props.captions, bare: true, width: width.value }),
    );
    function click({ target }: MouseEvent): void {
      const link = (target as Element).closest('[data-link]')?.getAttribute('data-link');
      if (link) props.pick?.(link);
    }
    return () => (
      <div
        ref={holder}
        class={['picture', 'ring', { moving: props.playback.advancing.value, pickable: props.pick }]}
        style={{ '--glide': `${Math.round((0.7 * MILLISECONDS_PER_STOP) / props.playback.speed.value)}ms` }}
        onClick={click}
        innerHTML={svg.value}
      />
    );
  },
  { props: ['snapshot', 'playback', 'captions', 'pick'] },
);

/** For a diagram that leaves something out. */
function Panning({ player: { window }, scene }: { readonly player: Player; readonly scene: Scene }): VNode | null {
  const { ring, rows, columns, lastColumn, overview } = scene;
  const [latestStart, n] = [lastColumn - (columns.to - columns.from), ring.ranks.length];
  if (!overview && latestStart === 0 && rows.length === n) return null;
  const pan = (to: Player['window']['pan']): void => void (window.pan = { ...window.pan, ...to });
  const isPanned = (window.pan?.column ?? window.pan?.process) !== undefined;
  return (
    <div class="panning">
      <Button
        text={overview ? 'Zoom in to read the messages' : 'Zoom out'}
        press={() => Object.assign(window, { overview: !overview, pan: undefined })}
      />
      {latestStart > 0 && (
        <Slider
          label="Pan in time"
          value={window.pan?.column ?? columns.from}
          most={latestStart}
          change={(column) => pan({ column })}
        />
      )}
      {rows.length < n && (
        <Slider
          label="Pan round the ring"
          value={window.pan?.process ?? rows[0].process}
          most={n - 1}
          change={(process) => pan({ process })}
        />
      )}
      {(latestStart > 0 || rows.length < n) && (
        <Button text="Follow the run" off={!isPanned} press={() => (window.pan = undefined)} />
      )}
    </div>
  );
}

/** Tells the player how wide it is, and is given as much of the run as fits. */
export const SpaceTime = defineComponent(
  ({ player }: { readonly player: Player }) => {
    const theme = useTheme();
    const holder = ref<HTMLElement>();
    watch(useWidth(holder, LEAST_WIDTH.diagram), (width) => (player.window.width = width));
    const svg = computed(() => {
      const scene = player.frame.value?.scene;
      return scene ? drawScene({ ...scene, violations: [] }, { theme: theme() }) : '';
    });
    return () => (
      <div class="diagram">
        <div class="picture space-time" ref={holder} innerHTML={svg.value} />
        {player.frame.value?.scene && <Panning player={player} scene={player.frame.value.scene} />}
      </div>
    );
  },
  { props: ['player'] },
);
