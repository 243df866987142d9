import { runGenerator } from '@ringleader/node';
import { formatBlocks, table } from '@ringleader/reports';
import { generators, labelsOf, type GeneratorOptions } from '@ringleader/ring';
import { formatRing } from '@ringleader/ring-files';
import type { Command } from 'commander';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { printJson, printText } from '../printing/output.js';

export function define(command: Command): void {
  const kinds = table({ rows: generators.map(({ name, summary }) => [name, summary]), indented: true });
  command
    .description('print a ring, as one line that run --file - reads')
    .argument('<kind>', 'one of the kinds below, or a file of your own')
    .option('-n <number>', 'processes', wholeNumber(), 12)
    .addOption(settingOption('k', 'the greatest multiplicity').default(2))
    .addOption(settingOption('seed'))
    .addOption(jsonOption());
  addLimitOptions(command)
    .addHelpText('after', `\nKinds:\n${formatBlocks(kinds)}`)
    .addHelpText(
      'after',
      examples(
        'generate unique -n 100 -k 3 | ringleader run --file -',
        'generate lower-bound -n 3',
        'generate ./my-rings.ts -n 16',
      ),
    )
    .action(async (generator: string, options: GeneratorOptions & LimitOptions & { json?: boolean }) => {
      const { n, k, seed } = options;
      const ring = await runGenerator({ generator, n, k, seed }, limitsOf(options));
      if (options.json) printJson(labelsOf(ring));
      else printText(formatRing(ring));
    });
}
