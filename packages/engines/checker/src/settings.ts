import {
  applies,
  settingsWith,
  type Basis,
  type Instance,
  type Series,
  type SettingsWith,
  type SettingValues,
} from '@ringleader/model';

/** One way to tell and wire the processes of a ring. */
export type RingSetting = SettingsWith<'tried'>;

const TRIED = settingsWith('tried');

/** The settings under which a ring is checked: every choice of the values that are tried, with the last changing fastest. */
export class Settings {
  readonly count: number;
  private readonly dimensions: (readonly [name: string, values: Series])[];

  constructor(ring: Basis, { assumptions }: Pick<Instance, 'assumptions'>, given: SettingValues) {
    this.dimensions = TRIED.filter((setting) => applies(setting, assumptions)).map(({ name, tried }) => [
      name,
      given[name] === undefined && tried ? tried.values(ring) : [given[name]],
    ]);
    this.count = this.dimensions.reduce((product, [, values]) => product * values.length, 1);
  }

  at(index: number): RingSetting {
    let stride = this.count;
    return Object.fromEntries(
      this.dimensions.map(([name, values]) => [
        name,
        values.at(Math.floor(index / (stride /= values.length)) % values.length),
      ]),
    );
  }
}
