import type { CheckOptions } from '@ringleader/checker';
import type { Params } from '@ringleader/core';
import type { Exercise, Failure } from '@ringleader/marking';
import { settingsWith, type NamedDeclaration, type RunOptions, type SettingValues } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { formatRing, type ReadOptions } from '@ringleader/ring-files';
import { escapeControls } from '@ringleader/text';
import { quote } from 'shlex';

/** Where a ring was read from, and how. */
export type RingSource = ReadOptions & { readonly file?: string };

/** A check, with the algorithm and the channel as a command would name them. */
export interface NamedCheck extends CheckOptions {
  readonly algorithm: string;
  readonly channel?: string;
}

type Value = string | number | boolean | readonly string[] | undefined;

/** A shell limits the length of a command, so a longer ring is named by its file. */
const LONGEST_RING = 5000;

/** A command that can be pasted into a shell. Options that are undefined or false are left out, and a list repeats its flag. */
export function commandLine(words: readonly string[], options: Readonly<Record<string, Value>>): string {
  const flags = Object.entries(options).flatMap(([flag, value]) => {
    if (value === undefined || value === false) return [];
    if (typeof value === 'object') return value.flatMap((each) => [flag, each]);
    return value === true ? [flag] : [flag, String(value)];
  });
  // A path that starts with a dash would be read as an option.
  const operands = words.map((word) => word.replace(/^-/, './-'));
  return escapeControls(['ringleader', ...operands, ...flags].map(quote).join(' '));
}

/** The ring as an option or, if it is too long for a command line, the file that it came from. */
function ringOptions(ring: Ring, { file, column, header, separator }: RingSource): Record<string, Value> {
  if (ring.ranks.length <= LONGEST_RING || file === undefined) return { '--ring': formatRing(ring) };
  return {
    '--file': file,
    '--column': column,
    '--header': header,
    '--no-header': header === false,
    '--separator': separator,
  };
}

/** What follows each `--param`. */
export function paramWords(params: Params = {}): string[] {
  return Object.entries(params).map(([name, value]) => `${name}=${value}`);
}

function flagOf({ name, kind, flag = '' }: NamedDeclaration, values: SettingValues): [string, Value] {
  const [word, operand] = flag.split(' ') as [string, string?];
  const value = values[name];
  if (name === 'params') return [word, paramWords(values.params)];
  if (value === undefined) return [word, undefined];
  return [word, operand ? kind.write(value) : value === !word.startsWith('--no-')];
}

/** The options of `run` or of `check` that set up this ring again. */
export function settingOptions(
  use: 'run' | 'check',
  { ring, assume, ...values }: RunOptions & SettingValues,
  source: RingSource = {},
): Record<string, Value> {
  const settings = settingsWith(use, 'command').filter(({ flag, unrepeated }) => flag && !unrepeated);
  return {
    ...ringOptions(ring, source),
    '--label-type': source.labelType,
    ...Object.fromEntries(settings.map((setting) => flagOf(setting, { ...values, ...assume }))),
  };
}

/** The command that shows a counterexample again: `run` where one run does, and otherwise `check` on its ring. */
export function repeatCommand(
  { counterexample: { settings }, showsInRun }: Failure,
  job: NamedCheck,
  flags: RingSource & { spec?: string; exercise?: Pick<Exercise, 'crashes'> } = {},
): string {
  const { assume, channel, maxMessages } = job;
  // An exercise's own k and labels would hold, were they not overridden again.
  const found = { ...settings, assume, channel, maxMessages, k: settings.k ?? job.k };
  // Only a check with no exercise takes its default from the algorithm.
  const isCalmByDefault = !flags.exercise?.crashes && (showsInRun || flags.spec !== undefined);
  if (isCalmByDefault && found.crashes === 0) found.crashes = undefined;
  if (showsInRun) {
    return commandLine(['run'], {
      '--algorithm': job.algorithm,
      '--spec': flags.spec,
      ...settingOptions('run', found, flags),
      '--force': assume?.rings !== undefined,
      '--steps': true,
    });
  }
  const again = { ...job, bounds: undefined, ...found, faults: job.faults, seed: job.seed };
  return commandLine(['check', job.algorithm], { '--spec': flags.spec, ...settingOptions('check', again, flags) });
}
