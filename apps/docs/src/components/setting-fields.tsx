import { algorithms, channels, findByName, schedulers } from '@ringleader/catalog';
import { spellingOf, type Bounds, type Params } from '@ringleader/core';
import type { VNode } from 'vue';
import { fieldsFor, type Field } from '../playground/form.js';
import type { Playground } from '../playground/use-playground.js';
import { Count, Select, Spelt } from './fields.js';

type Change = (value: unknown) => void;

const PARTS: Partial<Record<string, readonly { name: string }[]>> = { scheduler: schedulers, channel: channels };

function boundsFields(given: Bounds | undefined, n: number, most: number, change: Change): VNode[] {
  const { min, max } = given ?? { min: n, max: n };
  const set = (min: number, max: number): void => change(min === n && max === n ? undefined : { min, max });
  const [setMin, setMax] = [(to = n) => set(to, Math.max(to, max)), (to = n) => set(Math.min(min, to), to)];
  return [
    <Count label="Least n" value={min} usual={n} most={max} change={setMin} />,
    <Count label="Most n" value={max} usual={n} least={min} most={most} change={setMax} />,
  ];
}

/** With `keepsOthers`, a parameter that is given and not declared has a field too, so that it can be emptied. */
function paramFields(given: Params, declared: Params, keepsOthers: boolean, change: Change): VNode[] {
  const names = Object.keys(declared);
  const typed = Object.entries(given).map(([name, value]) => [spellingOf(name, names) ?? name, value] as const);
  function set(name: string, value: number | undefined): void {
    const others = typed.filter(([each]) => each !== name);
    change(Object.fromEntries(value === undefined ? others : [...others, [name, value]]));
  }
  const [values, range] = [Object.fromEntries(typed), { least: 0, most: Number.MAX_SAFE_INTEGER }];
  return Object.entries({ ...(keepsOthers && values), ...declared }).map(([name, usual]) => (
    <Count key={name} label={name} value={values[name]} usual={usual} {...range} change={(to) => set(name, to)} />
  ));
}

function fieldOf({ name, kind, field, value, usual }: Field, change: Change): VNode | VNode[] {
  const most = field?.most ?? kind.range?.most ?? Infinity;
  if (name === 'bounds') return boundsFields(value as Bounds | undefined, (usual as Bounds).min, most, change);
  const shared = { key: name, label: field?.label ?? name, change };
  const options = (kind.choices ?? PARTS[name]?.map((part) => part.name))?.map((each) => [each, each] as const);
  if (options) return <Select {...shared} value={kind.write(value ?? usual)} options={options} />;
  if (!kind.range) return <Spelt {...shared} kind={kind} value={value} placeholder={field?.placeholder} />;
  return <Count {...shared} value={value as number} usual={Number(usual)} least={kind.range.least} most={most} />;
}

/** A field for each setting that has one, where it applies. */
export function SettingFields({ playground }: { readonly playground: Playground }): VNode {
  const { settings, played, ring, change, player } = playground;
  const algorithm = findByName(algorithms, settings.value.algorithm);
  const terms =
    algorithm || played.value.algorithm !== settings.value.algorithm ? undefined : player.summary.value?.terms;
  const sound = typeof ring.value === 'string' ? undefined : ring.value;
  const fields = fieldsFor(settings.value, sound, algorithm, terms?.assumptions).map((field) => {
    const set: Change = (value) => change({ [field.name]: value });
    if (field.name !== 'params') return fieldOf(field, set);
    return paramFields(settings.value.params ?? {}, algorithm?.params ?? terms?.defaultParams ?? {}, !terms, set);
  });
  return <>{fields}</>;
}
