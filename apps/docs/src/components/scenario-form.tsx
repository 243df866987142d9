import { algorithms, findByName } from '@ringleader/catalog';
import { classify, generateRing, generators, type Ring } from '@ringleader/ring';
import { formatRing } from '@ringleader/ring-files';
import { defineComponent, reactive, ref, type VNode } from 'vue';
import { EDITED, MAX_PROCESSES } from '../engine/script.js';
import type { Playground } from '../playground/use-playground.js';
import { explain } from '../playground/wording.js';
import { Button, byName, byTitle, Count, Select, valueOf } from './fields.js';
import { SettingFields } from './setting-fields.js';

interface Props {
  readonly playground: Playground;
}

function Classes({ ring }: { readonly ring: Ring }): VNode {
  const { n, multiplicity, hasUniqueLabel, asymmetric } = classify(ring);
  return (
    <ul class="classes" aria-label="Classes of the ring">
      <li>n = {n}</li>
      <li>
        in K<sub>{multiplicity}</sub>: {multiplicity === 1 ? 'no homonyms' : `up to ${multiplicity} share a label`}
      </li>
      <li class={{ outside: !hasUniqueLabel }}>
        {hasUniqueLabel ? 'in U*: a label is unique' : 'not in U*: no unique label'}
      </li>
      <li class={{ outside: !asymmetric }}>{asymmetric ? 'in A: asymmetric' : 'not in A: symmetric'}</li>
    </ul>
  );
}

const RingFields = defineComponent(
  ({ playground: { settings, ring, change } }: Props) => {
    const wanted = reactive({ kind: 'unique', n: 6, k: 2, seed: 0 });
    const refusal = ref<string>();
    function setRing(text: string): void {
      refusal.value = undefined;
      change({ ring: text });
    }
    function generate(): void {
      try {
        wanted.seed++;
        setRing(formatRing(generateRing(wanted.kind, wanted)));
      } catch (error) {
        refusal.value = explain(error);
      }
    }
    return () => (
      <fieldset>
        <legend>The ring</legend>
        <div class="fields">
          <label class="field wide">
            <span>Labels, clockwise</span>
            <input
              type="text"
              value={settings.value.ring}
              spellcheck={false}
              autocapitalize="off"
              aria-invalid={typeof ring.value === 'string'}
              onInput={(event) => setRing(valueOf(event))}
            />
          </label>
          <Select
            label="Kind"
            value={wanted.kind}
            options={byName(generators)}
            change={(kind) => (wanted.kind = kind)}
          />
          <Count label="Size" value={wanted.n} usual={6} most={MAX_PROCESSES} change={(n = 6) => (wanted.n = n)} />
          <Count label="Sharing" value={wanted.k} usual={2} most={MAX_PROCESSES} change={(k = 2) => (wanted.k = k)} />
          <Button text="Generate" press={generate} />
        </div>
        <div aria-live="polite">
          {typeof ring.value === 'string' || refusal.value !== undefined ? (
            <p class="notice violated">{refusal.value ?? ring.value}</p>
          ) : (
            <Classes ring={ring.value} />
          )}
        </div>
      </fieldset>
    );
  },
  { props: ['playground'] },
);

function RunFields({ playground }: Props): VNode {
  const { settings, change } = playground;
  const { algorithm } = settings.value;
  const builtIn = findByName(algorithms, algorithm);
  return (
    <fieldset>
      <legend>The run</legend>
      <div class="fields">
        <Select
          label="Algorithm"
          value={algorithm}
          options={[...byTitle(algorithms), [EDITED, 'the code in the editor']]}
          change={(name) => change({ algorithm: name })}
        />
        <SettingFields playground={playground} />
      </div>
      {builtIn?.about && (
        <p class="hint">
          {builtIn.about.title}: {builtIn.about.summary}.
        </p>
      )}
      <p class="hint">What you type stays when the ring changes. Empty a field to go back to its default.</p>
    </fieldset>
  );
}

export function ScenarioForm({ playground }: Props): VNode {
  return (
    <div class="scenario">
      <RingFields playground={playground} />
      <RunFields playground={playground} />
    </div>
  );
}
