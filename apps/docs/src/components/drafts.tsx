import { counted } from '@ringleader/text';
import type { VNode } from 'vue';
import { EDITED } from '../engine/script.js';
import { download } from '../playground/download.js';
import { newDraft, titleOfDraft, type Draft } from '../playground/drafts.js';
import { EXAMPLES, titleOfExample } from '../playground/examples.js';
import type { Editor } from '../playground/use-editor.js';
import { Button, Select } from './fields.js';

const titled = (drafts: readonly Draft[]): [string, string][] => drafts.map((draft) => [draft.id, titleOfDraft(draft)]);

/** Where the editor's code comes from, and where it is kept. */
export function Drafts({ editor }: { readonly editor: Editor }): VNode {
  const [code, drafts, displaced] = [editor.code.value, editor.drafts.value, editor.displaced.value];
  const discarded = editor.discarded.value;
  const kept = drafts.find((draft) => draft.code === code);

  function startFrom(title: string): void {
    const example = EXAMPLES.find((each) => each.title === title);
    if (example) editor.open(newDraft(example.code));
  }

  function openDraft(id: string): void {
    const draft = [...drafts, ...discarded].find((each) => each.id === id);
    if (draft) editor.open(draft);
  }

  function emptyBin(): void {
    if (confirm(`Delete ${counted(discarded.length, 'discarded draft')} for good?`)) editor.emptyBin();
  }

  return (
    <div class="drafts" tabindex={-1}>
      <div class="fields">
        <Select
          label="Start from"
          value={titleOfExample(code) ?? 'an example…'}
          options={EXAMPLES.map(({ title }) => [title, title])}
          change={startFrom}
        />
        <Select
          label="Your drafts"
          value={kept?.id ?? (drafts.length > 0 ? 'choose one…' : 'none yet')}
          options={titled(drafts)}
          change={openDraft}
        />
        <Button text="Save code" press={() => download(EDITED, 'text/plain', code)} />
        <Button text="Discard draft" off={!kept} press={editor.discard} />
        <Select
          label="Discarded drafts"
          value={discarded.length > 0 ? 'bring one back…' : 'none'}
          options={titled(discarded)}
          change={openDraft}
        />
        <Button text="Delete the discarded" off={discarded.length === 0} press={emptyBin} />
      </div>
      <div aria-live="polite">
        {editor.atRisk.value && (
          <p class="notice violated">
            This browser does not let the page keep your drafts: its storage is full or forbidden. Use “Save code”
            before you close the tab.
          </p>
        )}
        {displaced && (
          <p class="notice">
            {discarded.some((draft) => draft.code === displaced.code)
              ? 'The draft is discarded.'
              : 'Other code has been put in the editor.'}{' '}
            <Button text="Go back to the code before" press={() => editor.open(displaced)} />
          </p>
        )}
        {editor.draft.value.fromLink && (
          <p class="notice undecided">This code came in a link. Read it before you check or play it.</p>
        )}
      </div>
    </div>
  );
}
