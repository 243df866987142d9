import type { Assumptions } from '@ringleader/core';
import type { Basis, Circumstances, Declaration } from './declaration.js';
import type { Kind } from './kinds.js';
import { SETTINGS } from './table.js';

type Table = typeof SETTINGS;
type Member = keyof Declaration;
type ValueOf<Name extends SettingName> = Table[Name]['kind'] extends Kind<infer Value> ? Value : never;
type NameWith<Wanted extends Member> = {
  [Name in SettingName]: Wanted extends keyof Table[Name] ? Name : never;
}[SettingName];

export type SettingName = keyof Table;
/** A value for any of the settings. */
export type SettingValues = { readonly [Name in keyof Table]?: ValueOf<Name> };
/** The settings whose declarations have one member and lack others. */
export type SettingsWith<Wanted extends Member, Unwanted extends Member = never> = Pick<
  SettingValues,
  Exclude<NameWith<Wanted>, [Unwanted] extends [never] ? never : { [Each in Unwanted]: NameWith<Each> }[Unwanted]>
>;
/** Replaces what an algorithm says of its setting. Its own claims still bind it only on its own class. */
export type AssumedInstead = Partial<Pick<Assumptions, 'rings' | 'knows' | 'termination'>>;

export type NamedDeclaration = Declaration & { readonly name: SettingName };
type Given = Readonly<Partial<Record<SettingName, unknown>>>;

/** The help, links, commands, and titles and forms each list these first, in an order of their own. Others follow as in the table. */
const LISTED_FIRST = {
  checkHelp:
    'upTo rings termination k bounds initiators params labels channel faults interleavings reduction maxStates maxMessages',
  link: 'scheduler channel k seed faults bounds initiators',
  command: 'k bounds params initiators termination maxMessages rings',
  display: 'k bounds initiators',
};

const declared = (name: string): NamedDeclaration => ({ ...SETTINGS[name as SettingName], name: name as SettingName });
const DECLARATIONS = Object.keys(SETTINGS).map(declared);

/** The declarations that have this member. */
export function settingsWith(member: Member, order?: keyof typeof LISTED_FIRST): NamedDeclaration[] {
  const first = order ? LISTED_FIRST[order].split(' ') : [];
  const others = DECLARATIONS.filter(({ name }) => !first.includes(name));
  return [...first.map(declared), ...others].filter((each) => member in each);
}

/** Whether the processes learn of it, as they do of the parameters. */
export const isTold = ({ told, name }: NamedDeclaration): boolean => told !== undefined || name === 'params';

/** Of all that is given, the settings whose declarations have this member and pass the test, as they are. */
export function pickSettings<Wanted extends Member>(
  given: Given,
  member: Wanted,
  test: (setting: NamedDeclaration) => unknown = () => true,
): SettingsWith<Wanted> {
  const picked = settingsWith(member).filter((each) => given[each.name] !== undefined && test(each));
  return Object.fromEntries(picked.map(({ name }) => [name, given[name]])) as SettingsWith<Wanted>;
}

/** Of all that is given, the plain values that a `Setup` holds as they are. */
export function runSettings(given: Given): SettingsWith<'run', 'part' | 'assumed'> {
  return pickSettings(given, 'run', ({ part, assumed }) => !part && !assumed);
}

/** What a run or a check takes of some flags, as its options. */
export function optionsFrom<Use extends 'run' | 'check'>(
  flags: Given,
  use: Use,
): SettingsWith<Use, 'assumed'> & { readonly assume?: AssumedInstead } {
  const assume = pickSettings(flags, 'assumed', (each) => use in each);
  return {
    ...pickSettings(flags, use, ({ assumed }) => !assumed),
    assume: Object.keys(assume).length > 0 ? assume : undefined,
  };
}

/** The settings that an exercise may fix: each as it is given, or else as the exercise has it. */
export function fixedBy(exercise: SettingsWith<'exercise'>, given: Given): SettingsWith<'exercise'> {
  const defaults = Object.fromEntries(DECLARATIONS.map((each) => [each.name, each.exercise?.default]));
  // Victims that are named take the place of the exercise's own, and with no crash its `crashesWhen` says nothing.
  const overruled = given.crash ? { crashes: undefined } : given.crashes === 0 && { crashesWhen: undefined };
  return Object.assign(
    {},
    ...[defaults, { ...exercise, ...overruled }, given].map((each) => pickSettings(each, 'exercise')),
  ) as object;
}

/** Whether a setting has any effect. */
export function applies(setting: Declaration, circumstances: Circumstances): boolean {
  return setting.told ? circumstances.knows.includes(setting.told) : (setting.applies?.(circumstances) ?? true);
}

/** The value in force: the one that is given, or else the default. Undefined where the setting does not apply. */
export function inForce<Name extends SettingName>(
  name: Name,
  given: Pick<SettingValues, Name>,
  where: Circumstances & Basis,
): SettingValues[Name] {
  const setting: Declaration = SETTINGS[name];
  return (applies(setting, where) ? (given[name] ?? setting.default?.(where)) : undefined) as SettingValues[Name];
}

/** What the processes are told, as reports give it. What the algorithm does not know is null. */
export type ToldOrNull = { readonly [Name in keyof SettingsWith<'told'>]-?: ValueOf<Name> | null };

export function toldOrNull({ assumptions, told }: { assumptions: Circumstances; told: Given }): ToldOrNull {
  const entries = settingsWith('told').map((each) => [each.name, applies(each, assumptions) ? told[each.name] : null]);
  return Object.fromEntries(entries) as ToldOrNull;
}

/** Each of these settings that has a value, in words such as `k = 2`. */
export function settingsInWords(given: Given, settings: readonly NamedDeclaration[]): string[] {
  return settings.flatMap((each) => {
    const words = (given[each.name] ?? undefined) === undefined ? undefined : each.words?.(given[each.name]);
    return words ? [words] : [];
  });
}
