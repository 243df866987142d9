import { violatedFacts } from '@ringleader/reports';
import type { VNode } from 'vue';
import type { Player } from '../playground/use-player.js';
import type { LoadedRun } from '../playground/use-run.js';
import { Blocks } from './blocks.js';

interface VerdictProps {
  readonly run: LoadedRun;
  /** Says what the verdict is of. */
  readonly of?: string;
  readonly outdated?: boolean;
}

/** The judge's word: each broken rule from the step that breaks it, and any other verdict at the end. */
export function Verdict({ run: { frame, summary, loading }, of, outdated }: VerdictProps): VNode | null {
  if (!frame.value || !summary.value || loading.value) return null;
  const { violations } = frame.value.snapshot;
  const hasEnded = frame.value.at === summary.value.steps;
  if (!hasEnded && violations.length === 0) return null;
  const verdict = hasEnded ? summary.value.verdict : 'violated';
  return (
    <div class={['notice', 'verdict', outdated ? 'outdated' : verdict]}>
      {outdated ? 'An earlier version of the code:' : of}
      <Blocks blocks={hasEnded ? summary.value.outcome : violatedFacts(violations)} />
    </div>
  );
}

/** The verdict, and the latest steps in words. A screen reader is not made to follow a run that is playing. */
export function Commentary({ player, outdated }: { readonly player: Player; readonly outdated?: boolean }): VNode {
  const lines = player.frame.value?.narration ?? [];
  return (
    <div class="commentary" aria-live={player.playback.playing.value ? 'off' : 'polite'}>
      <Verdict run={player} outdated={outdated} />
      <ul class="narration">
        {lines.length > 0 ? lines.map((line) => <li>{line}</li>) : <li>No process has started. Press play.</li>}
      </ul>
    </div>
  );
}
