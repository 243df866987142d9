import { counted } from '@ringleader/text';
import { defineComponent, ref, watch, type VNode } from 'vue';
import type { Frame } from '../engine/frame.js';
import type { Playground } from '../playground/use-playground.js';
import { inPageWords } from '../playground/wording.js';
import { Button, Select } from './fields.js';

function nameOf({ snapshot: { ring, seats } }: Frame, process: number): string {
  const { role, stopped } = seats[process].standing;
  const note = stopped === 'dead' ? ', crashed' : role === 'elect' ? ', leader' : '';
  return `p${process} (label ${ring.names[ring.ranks[process]]}${note})`;
}

/** Crashes a process at the step that is shown. */
export const CrashPanel = defineComponent(
  ({ playground: { player, outdated, choose } }: { readonly playground: Playground }) => {
    const lost = ref([0, 0]);
    watch(
      () => [player.frame.value?.victim?.process, player.frame.value?.at].join(),
      () => (lost.value = [0, 0]),
    );

    function crash(): void {
      const wanted = lost.value;
      choose(({ victim }) => {
        if (!victim || victim.whyNot !== undefined) return [];
        const [at0, at1] = victim.waiting.map(({ length }, port) => Math.min(length, wanted[port]));
        // The choice stays on it, so that a double click does not take the next process too.
        player.victim.value = victim.process;
        return [{ kind: 'crash', process: victim.process, lost: [at0, at1] }];
      });
    }

    function loss(waiting: readonly string[], port: number, label: string): VNode {
      const some = waiting.map((message, place) =>
        place === 0 ? `the oldest: ${message}` : `the oldest ${place + 1}, up to ${message}`,
      );
      const none = waiting.length > 0 ? `none of ${counted(waiting.length, 'message')}` : 'none is on its way';
      return (
        <Select
          label={label}
          value={String(lost.value[port])}
          options={[none, ...some].map((words, count) => [String(count), words])}
          change={(count) => (lost.value = lost.value.with(port, Number(count)))}
        />
      );
    }

    return () => {
      const frame = player.frame.value;
      if (!frame?.victim) return null;
      const { process, waiting, whyNot } = frame.victim;
      return (
        <section class="panel crash" aria-label="Crash a process" tabindex={-1}>
          <h2>Crash a process</h2>
          <div class="fields">
            <Select
              label="Victim"
              value={String(process)}
              options={frame.processes.map((_, each) => [String(each), nameOf(frame, each)])}
              change={(each) => (player.victim.value = Number(each))}
            />
            {frame.snapshot.twoWay
              ? waiting.map((messages, port) => loss(messages, port, `Lost at port ${port}`))
              : loss(waiting[1], 1, 'Lost with it')}
            <Button key="crash" text="Crash it" off={whyNot !== undefined || outdated.value} press={crash} />
          </div>
          <p class="hint" aria-live="polite">
            {whyNot === undefined
              ? 'It stops for good at this step, and its neighbours are told. Messages that are not lost move on.'
              : `p${process} cannot crash: ${inPageWords(whyNot)}.`}
          </p>
        </section>
      );
    };
  },
  { props: ['playground'] },
);
