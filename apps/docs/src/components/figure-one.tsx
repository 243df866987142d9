import { algorithms } from '@ringleader/catalog';
import type { Ring } from '@ringleader/ring';
import { computed, defineComponent, reactive, ref, watch, type VNode } from 'vue';
import { commentOn, largeRing, smallRing } from '../playground/figure-one.js';
import { usePlayback } from '../playground/use-playback.js';
import { useRun, type LoadedRun } from '../playground/use-run.js';
import { Verdict } from './commentary.js';
import { Controls } from './controls.js';
import { byTitle, Count, Select } from './fields.js';
import { RingPicture } from './pictures.js';

const USUAL = { algorithm: 'uk', n: 3, copies: 5, k: 2 };
const TOLD_K = algorithms.filter(({ knows }) => knows.includes('k'));

/** The paper's Figure 1: a small ring beside R_{n,k}, on one clock. */
export default defineComponent(() => {
  const chosen = reactive({ ...USUAL });
  const time = ref(0);

  function useRing(ring: () => Ring, origin: () => number | undefined): LoadedRun {
    const script = computed(() => ({ scenario: { ring: ring(), algorithm: chosen.algorithm, k: chosen.k } }));
    return useRun(
      () => script.value,
      ({ rounds, steps }) => {
        const [since, at] = [time.value - 1, time.value].map((t) => (t < 0 ? 0 : (rounds.at(t) ?? steps)));
        return { at, since, origin: origin() };
      },
    );
  }

  const small = useRing(
    () => smallRing(chosen.n),
    () => undefined,
  );
  const large = useRing(
    () => largeRing(chosen.n, chosen.copies),
    () => chosen.n * chosen.copies,
  );
  const length = (): number => Math.max(...[small, large].map(({ summary }) => summary.value?.rounds.length ?? 1)) - 1;
  const playback = usePlayback({ length, busy: () => small.busy.value || large.busy.value }, time);
  const comment = computed(
    () => small.frame.value && large.frame.value && commentOn(small.frame.value.snapshot, large.frame.value.snapshot),
  );
  watch(chosen, () => playback.seek(0));
  // This is the moment that the figure is for.
  watch(
    () => large.frame.value?.snapshot.violations.length,
    (broken, before) => {
      if (broken && !before) playback.playing.value = false;
    },
  );

  const count = (label: string, name: 'n' | 'copies' | 'k', most: number): VNode => (
    <Count
      label={label}
      value={chosen[name]}
      usual={USUAL[name]}
      most={most}
      change={(value) => (chosen[name] = value ?? USUAL[name])}
    />
  );
  const side = ({ frame, error }: LoadedRun, caption: string): VNode => (
    <div>
      <p class="caption">{error.value ?? caption}</p>
      {frame.value && <RingPicture snapshot={frame.value.snapshot} playback={playback} />}
    </div>
  );
  return () => (
    <figure class="live figure-one" aria-label="Figure 1" aria-busy={playback.busy()}>
      <div class="fields">
        <Select
          label="Algorithm"
          value={chosen.algorithm}
          options={byTitle(TOLD_K)}
          change={(name) => (chosen.algorithm = name)}
        />
        {count('Small ring', 'n', 5)}
        {count('Copies', 'copies', 8)}
        {count('k, as told', 'k', 8)}
      </div>
      <Controls playback={playback} unit="time" />
      <div class="pair">
        {side(small, 'The small ring')}
        {side(large, `${chosen.copies} × the small ring, then X. Shaded: has heard of X`)}
      </div>
      <div class="commentary" aria-live={playback.playing.value ? 'off' : 'polite'}>
        <p class="notice">{comment.value}</p>
        <Verdict run={large} of="The large ring:" />
      </div>
    </figure>
  );
});
