import type { Params, Told } from '@ringleader/core';
import { describeParams, isTold, ownParams, settingsInWords, settingsWith, type SettingName } from '@ringleader/model';
import { showRing, type Ring } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import { fact, type Block } from './report.js';
import { faint, listed, type Text } from './text.js';

/** The options that the user gave, by name, so that a report can mark the others as defaults. */
export type Given<Name extends string> = Readonly<Partial<Record<Name, unknown>>> & { readonly params?: Params };

/** Marks a setting for which the user gave no value. Without `given`, as in a replay, nothing is a default. */
export function marked<Name extends string>(given: Given<Name> | undefined, name: NoInfer<Name>, text: string): Text {
  return given && given[name] === undefined ? [text, ' ', faint('(default)')] : text;
}

export function markedParams(params: Params, given?: { readonly params?: Params }): Text[] {
  const names = Object.keys(params);
  return describeParams(params).map((text, place) =>
    marked<string>(given && ownParams({ params }, given.params), names[place], text),
  );
}

/** What the processes are told and the parameters, each in words and marked. One that is null or missing is left out. */
export function markedTold(values: Given<SettingName>, given?: Given<SettingName>): Text[] {
  return settingsWith('run')
    .filter(isTold)
    .flatMap((setting) =>
      setting.name === 'params'
        ? markedParams(values.params ?? {}, given)
        : settingsInWords(values, [setting]).map((words) => marked(given, setting.name, words)),
    );
}

/** The first line of every result: the ring as it was read. */
export function ringFact(ring: Ring): Block {
  return fact('ring', `n = ${formatCount(ring.ranks.length)}: ${showRing(ring)}`);
}

/** What the algorithms that need them are told. */
export function toldFact({ k, bounds }: Told, given?: Given<SettingName>): Block {
  return fact('told', listed(...markedTold({ k, bounds }, given)));
}
