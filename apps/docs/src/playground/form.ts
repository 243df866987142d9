import type { Algorithm, Assumptions } from '@ringleader/core';
import {
  applies,
  settingsWith,
  type AssumedInstead,
  type NamedDeclaration,
  type SettingValues,
} from '@ringleader/model';
import { classify, type Ring } from '@ringleader/ring';

export interface Field extends NamedDeclaration {
  readonly value: unknown;
  /** What the field stands for while it is empty. */
  readonly usual: unknown;
}

/** The settings that the form offers. Only running the editor's code shows its assumptions: until then, a typed value counts. */
export function fieldsFor(values: SettingValues, ring?: Ring, algorithm?: Algorithm, assumed?: Assumptions): Field[] {
  const { n, multiplicity } = ring ? classify(ring) : { n: 1, multiplicity: 1 };
  const all = settingsWith('field', 'display');
  const typed = all.flatMap(({ name, told }) => (told && values[name] !== undefined ? told : []));
  const circumstances = {
    ...(algorithm ?? assumed ?? { knows: typed }),
    faulty: (values.channel ?? 'fifo') !== 'fifo',
  };
  return all
    .filter((setting) => applies(setting, circumstances))
    .map((setting) => ({
      ...setting,
      value: values[setting.name],
      usual: setting.default?.({ n, multiplicity, algorithm }),
    }));
}

/** The settings in force that the form has no field for, as the command spells them. Links and traces may bring them. */
export function settingsWithoutFields({ assume, ...values }: SettingValues & { assume?: AssumedInstead }): string[] {
  const given: SettingValues = { ...values, ...assume };
  const declared = new Map([...settingsWith('run'), ...settingsWith('assumed')].map((each) => [each.name, each]));
  return [...declared.values()].flatMap(({ name, field, flag, kind }) => {
    const value = given[name];
    return field || value === undefined ? [] : `${flag?.split(' ')[0] ?? name} ${kind.write(value) || 'none'}`;
  });
}
