import { defineComponent, ref } from 'vue';
import { earlierDraft, useAddress } from '../playground/use-address.js';
import { useEditor } from '../playground/use-editor.js';
import { useFocusKeeper } from '../playground/use-focus-keeper.js';
import { usePlayground } from '../playground/use-playground.js';
import { Button } from './fields.js';
import { ScenarioForm } from './scenario-form.js';
import { Sharing } from './sharing.js';
import { Stage } from './stage.js';
import { Workshop } from './workshop.js';

export default defineComponent(() => {
  const root = ref<HTMLElement>();
  const playground = usePlayground(useEditor(earlierDraft()));
  useAddress(playground);
  useFocusKeeper(root);
  return () => (
    <div class="playground" ref={root} tabindex={-1}>
      {playground.complaint.value !== undefined && (
        <p class="notice violated" role="alert">
          {playground.complaint.value} Nothing below comes from it.{' '}
          <Button text="Go on without it" press={() => playground.change({})} />
        </p>
      )}
      <ScenarioForm playground={playground} />
      <Stage playground={playground} />
      <Sharing playground={playground} />
      <Workshop playground={playground} />
    </div>
  );
});
