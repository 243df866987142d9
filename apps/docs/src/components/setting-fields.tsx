import { algorithms, channels, findByName, schedulers } from '@ringleader/catalog';
import { spellingOf, type Bounds, type Params } from '@ringleader/core';
import { applies, settingsWith, type Basis, type NamedDeclaration, type SettingValues } from '@ringleader/model';
import { classify } from '@ringleader/ring';
import type { VNode } from 'vue';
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

function fieldOf(setting: NamedDeclaration, value: unknown, basis: Basis, change: Change): VNode | VNode[] {
  const { name, kind, field } = setting;
  const most = field?.most ?? kind.range?.most ?? Infinity;
  if (name === 'bounds') return boundsFields(value as Bounds | undefined, basis.n, most, change);
  const [shared, usual] = [{ key: name, label: field?.label ?? name, change }, setting.default?.(basis)];
  const options = (kind.choices ?? PARTS[name]?.map((part) => part.name))?.map((each) => [each, each] as const);
  if (options) return <Select {...shared} value={kind.write(value ?? usual)} options={options} />;
  if (!kind.range) return <Spelt {...shared} kind={kind} value={value} placeholder={field?.placeholder} />;
  return <Count {...shared} value={value as number} usual={Number(usual)} least={kind.range.least} most={most} />;
}

/** A field for each setting that has one, where it applies. */
export function SettingFields({ playground }: { readonly playground: Playground }): VNode {
  const { settings, ring, change, player } = playground;
  const values: SettingValues = settings.value;
  const { params = {}, channel = 'fifo' } = values;
  const algorithm = findByName(algorithms, settings.value.algorithm);
  const terms = algorithm ? undefined : player.summary.value?.terms;
  const basis = { ...(typeof ring.value === 'string' ? { n: 1, multiplicity: 1 } : classify(ring.value)), algorithm };
  const all = settingsWith('field', 'display');
  // Only running the editor's code shows what it asks for. Until then, a typed value counts.
  const typed = all.flatMap(({ name, told }) => (told && values[name] !== undefined ? told : []));
  const assumptions = algorithm ?? terms?.assumptions ?? { knows: typed };
  const fields = all
    .filter((setting) => applies(setting, { ...assumptions, faulty: channel !== 'fifo' }))
    .map((setting) => {
      const set: Change = (value) => change({ [setting.name]: value });
      if (setting.name !== 'params') return fieldOf(setting, values[setting.name], basis, set);
      return paramFields(params, algorithm?.params ?? terms?.defaultParams ?? {}, !terms, set);
    });
  return <>{fields}</>;
}
