import type { Params } from '@ringleader/core';

/** One point of the grid. `n` and `multiplicity` are those that its rings really have, or the greatest where they differ. */
export interface Setting {
  readonly algorithm: string;
  readonly n: number;
  readonly k: number;
  readonly multiplicity: number;
  readonly generator: string;
  readonly scheduler: string;
  /** All the algorithm's parameters, in order of name. Absent if it has none. */
  readonly params?: Params;
}

/** What every setting has. */
export const SETTING_FIELDS = ['algorithm', 'n', 'k', 'multiplicity', 'generator', 'scheduler'] as const;

export function settingOf({ algorithm, n, k, multiplicity, generator, scheduler, params }: Setting): Setting {
  return { algorithm, n, k, multiplicity, generator, scheduler, ...(params && { params }) };
}

/** The parameters that any of these settings has, in order of name. */
export function parametersIn(settings: readonly Pick<Setting, 'params'>[]): string[] {
  return [...new Set(settings.flatMap(({ params = {} }) => Object.keys(params)))].sort();
}

/** Null where the algorithm has no such parameter. */
export function parameterOf({ params = {} }: Pick<Setting, 'params'>, name: string): number | null {
  return Object.hasOwn(params, name) ? params[name] : null;
}

/** On an anonymous ring the multiplicity is n, and so is k unless it is given. Neither is then fixed while n varies. */
export function followsN(setting: Setting, field: 'k' | 'multiplicity'): boolean {
  return setting.generator === 'anonymous' && setting[field] === setting.n;
}
