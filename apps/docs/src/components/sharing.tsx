import { defineComponent, ref } from 'vue';
import type { Playground } from '../playground/use-playground.js';
import { useSharing } from '../playground/use-sharing.js';
import { Button } from './fields.js';

export const Sharing = defineComponent(
  ({ playground }: { readonly playground: Playground }) => {
    const { news, copyLink, saveTrace, saveDiagram, saveWholeDiagram, saveRing, openTrace } = useSharing(playground);
    const picker = ref<HTMLInputElement>();
    function open(event: Event): void {
      const input = event.target as HTMLInputElement;
      const file = input.files?.item(0);
      if (file) openTrace(file);
      input.value = '';
    }
    return () => {
      const empty = !playground.player.frame.value || playground.player.loading.value;
      return (
        <div class="sharing">
          <Button text="Copy link" press={copyLink} />
          <Button text="Save diagram" press={saveDiagram} off={empty} />
          <Button text="Save whole diagram" press={saveWholeDiagram} off={empty} />
          <Button text="Save ring" press={saveRing} off={empty} />
          <Button text="Save trace" press={saveTrace} off={empty} />
          <Button text="Open trace" press={() => picker.value?.click()} />
          <input ref={picker} type="file" hidden onChange={open} />
          <p role="status" class={news.value?.failed ? 'notice violated' : 'hint'}>
            {news.value?.text}
          </p>
        </div>
      );
    };
  },
  { props: ['playground'] },
);
