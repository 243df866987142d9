import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';
import type { Command } from 'commander';
import { ParamOption } from './params.js';

/** For a command whose options are lists, where a loose word is the rest of a list or an algorithm with no option. */
export function refuseLooseWords(command: Command, example = '-a uk,ak -n 8,16'): Command {
  return command.allowExcessArguments().hook('preAction', ({ args }) => {
    const loose = args.at(command.registeredArguments.length);
    if (loose === undefined) return;
    throw new InputError(
      `"${escapeControls(loose)}" belongs to no option: write lists with commas and no spaces, as in ${example}`,
    );
  });
}

/** An option that is given again adds to its list, or else is refused. Commander would drop the first value. */
export function handleRepeats(command: Command): void {
  const given = new Map<string, { flag: string; value: unknown }>();
  for (const option of command.options.filter((each) => !(each instanceof ParamOption))) {
    const [key, flag] = [option.attributeName(), option.long ?? option.short ?? ''];
    command.on(`option:${option.name()}`, () => {
      const earlier = given.get(key);
      if (earlier && !Array.isArray(earlier.value)) {
        throw new InputError(
          earlier.flag === flag ? `${flag} is given twice; give it once` : `give ${earlier.flag} or ${flag}, not both`,
        );
      }
      if (earlier) command.setOptionValueWithSource(key, [earlier.value, command.getOptionValue(key)].flat(), 'cli');
      given.set(key, { flag, value: command.getOptionValue(key) });
    });
  }
}
