import { InputError } from '@ringleader/core';
import { kinds, SETTINGS, type Declaration, type NamedDeclaration, type SettingName } from '@ringleader/model';
import { Option, type Command } from 'commander';
import { ParamOption } from './params.js';
import { parserOf } from './values.js';

/** A setting's flag. Its help is that of `run`, or else of `check`, unless it means something else in this command. */
export function settingOption(name: SettingName, help?: string): Option {
  const { kind, flag = '', run, check = '' }: Declaration = SETTINGS[name];
  const description = help ?? run ?? check;
  if (name === 'params') return new ParamOption(flag, description, parserOf(kinds.wholeNumber(0)));
  const option = new Option(flag, description);
  return option.required ? option.argParser(parserOf(kind)) : option;
}

/** Otherwise a pass would seem to have survived them. */
function refuseIdleFaults(command: Command): void {
  const { faults = 0, channel = 'fifo' } = command.opts<{ faults?: number; channel?: string }>();
  if (faults > 0 && channel.toLowerCase() === 'fifo') {
    throw new InputError('--faults needs a faulty channel, such as --channel lossy');
  }
}

export function addSettings(command: Command, use: 'run' | 'check', settings: readonly NamedDeclaration[]): Command {
  for (const setting of settings) if (setting.flag) command.addOption(settingOption(setting.name, setting[use]));
  return settings.some(({ name }) => name === 'faults') ? command.hook('preAction', refuseIdleFaults) : command;
}
