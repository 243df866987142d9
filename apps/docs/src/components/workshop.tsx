import { channels } from '@ringleader/catalog';
import type { NamedCheck } from '@ringleader/reports';
import { withBase } from 'vitepress';
import { defineAsyncComponent, defineComponent, reactive } from 'vue';
import { EDITED } from '../engine/script.js';
import { useCheck } from '../playground/use-check.js';
import type { Playground } from '../playground/use-playground.js';
import type { FieldNames } from '../playground/wording.js';
import { Drafts } from './drafts.js';
import { Button, byName, Count, Select } from './fields.js';
import { goToPlayer, Report, StartAndStop } from './report.js';

const CodeEditor = defineAsyncComponent(() => import('./code-editor.js'));
const [USUAL_SIZE, LARGEST_SIZE] = [6, 10];
const EXECUTIONS = [
  ['all', 'all'],
  ['100', '100 samples'],
  ['1000', '1,000 samples'],
] as const;
const CRASHES = [
  ['', '1 if it handles them'],
  ['0', 'none'],
  ['1', 'up to 1'],
  ['2', 'up to 2'],
  ['3', 'up to 3'],
] as const;
const MOMENTS = [
  ['any', 'at any moment'],
  ['silent', 'only in silence'],
] as const;

const FIELDS: FieldNames = {
  upTo: (n) => `“Up to n” at ${String(n)}`,
  labels: () => 'labels in “Alphabet”',
  samples: () => 'Setting “Executions” to samples',
  crashes: (count) => (count === 0 ? '“Crashes” as none' : 'a number in “Crashes”'),
  crashesWhen: () => '“When”',
};

/** What the fields beside the editor hold. */
interface Scope {
  upTo: number;
  channel: string;
  labels?: number;
  samples?: number;
  crashes?: number;
  crashesWhen?: 'silent';
}

/** The editor, and the checker beside it. */
export const Workshop = defineComponent(
  ({ playground }: { readonly playground: Playground }) => {
    const { editor, settings } = playground;
    const scope = reactive<Scope>({
      upTo: USUAL_SIZE,
      channel: 'fifo',
    });
    const request = (): NamedCheck => {
      const { algorithm, params = {} } = settings.value;
      return { ...scope, algorithm: EDITED, params: algorithm === EDITED ? params : {} };
    };
    const check = useCheck(() => JSON.stringify([request(), editor.code.value]), FIELDS);

    function start(): void {
      playground.approveCode();
      void check.start(request(), editor.code.value);
    }

    function play(): void {
      playground.playCode();
      goToPlayer();
    }

    return () => (
      <section aria-labelledby="edit-an-algorithm" tabindex={-1}>
        <h2 id="edit-an-algorithm">Edit an algorithm</h2>
        <p>
          Write TypeScript or JavaScript, as in{' '}
          <a href={withBase('/guide/writing-an-algorithm.html')}>Writing an algorithm</a>, and check it on every small
          ring of the class that it claims. What you write is kept in this browser.
        </p>
        <Drafts editor={editor} />
        <div class="workshop">
          {/* Undo must not bring one draft's text into another. */}
          <CodeEditor key={editor.openings.value} code={editor.code.value} edit={editor.edit} />
          <div>
            <div class="fields">
              <Count
                label="Up to n"
                value={scope.upTo}
                usual={USUAL_SIZE}
                most={LARGEST_SIZE}
                change={(n = USUAL_SIZE) => (scope.upTo = n)}
              />
              <Count
                label="Alphabet"
                value={scope.labels}
                usual={scope.upTo}
                most={LARGEST_SIZE}
                change={(labels) => (scope.labels = labels)}
              />
              <Select
                label="Links"
                value={scope.channel}
                options={byName(channels)}
                change={(name) => (scope.channel = name)}
              />
              <Select
                label="Executions"
                value={String(scope.samples ?? 'all')}
                options={EXECUTIONS}
                change={(value) => (scope.samples = value === 'all' ? undefined : Number(value))}
              />
              <Select
                label="Crashes"
                value={String(scope.crashes ?? '')}
                options={CRASHES}
                change={(value) => (scope.crashes = value === '' ? undefined : Number(value))}
              />
              <Select
                label="When"
                value={scope.crashesWhen ?? 'any'}
                options={MOMENTS}
                change={(value) => (scope.crashesWhen = value === 'silent' ? value : undefined)}
              />
            </div>
            <div class="fields">
              <StartAndStop check={check} words={['Check', 'Stop the check']} start={start} primary />
              <Button text="Play it on the ring above" press={play} />
            </div>
            <Report
              playground={playground}
              check={check}
              ifOutdated="This is of an earlier version of the code, or of other settings. Check it again."
            />
          </div>
        </div>
      </section>
    );
  },
  { props: ['playground'] },
);
