import { InputError } from '@ringleader/core';
import { isTold, settingsWith } from '@ringleader/model';
import { runExport } from '@ringleader/node/jobs';
import { isStream, sealed, writeOutput } from '@ringleader/node/outputs';
import { DEFAULT_EXPORT_STATES } from '@ringleader/promela';
import { command as toType, fact, gap, line } from '@ringleader/reports';
import { counted, formatCount } from '@ringleader/text';
import type { Command } from 'commander';
import { checkSettingsOf, type CheckFlags } from '../options/check.js';
import { prepareOutputs } from '../options/outputs.js';
import { addRingSourceOptions } from '../options/ring.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jsonOption, limitsOf, overwriteOption, type LimitOptions } from '../options/shared.js';
import { oneOf } from '../options/values.js';
import { examples } from '../printing/help.js';
import { print, printJson, printsToFile, standardOutput } from '../printing/output.js';
import { withCount } from '../printing/progress.js';

interface Options extends CheckFlags, LimitOptions {
  readonly out?: string;
  readonly overwrite?: boolean;
  readonly json?: boolean;
}

async function exportModel(algorithm: string, options: Options): Promise<void> {
  const { out = '-', json, overwrite } = options;
  const { ring, ...settings } = await checkSettingsOf(options);
  if (!ring) throw new InputError('a model is of one ring: give it with --ring 3,1,3,2 or --file ring.csv');
  const toFile = out !== '-';
  const output = { kind: 'promela', path: out, overwrite } as const;
  if (toFile) await prepareOutputs([output], { code: [algorithm, options.channel], data: [options.file] }, options);
  const job = { ...settings, algorithm, ring, file: toFile && !isStream(out) ? out : undefined };
  const { text, ...contents } = await withCount('configuration', (onProgress) =>
    runExport(job, { ...limitsOf(options), onProgress }),
  );
  if (toFile) await writeOutput(output, text);
  if (json) printJson({ ...contents, ...(toFile ? { out } : { text }) });
  else if (!toFile) standardOutput.write(printsToFile ? sealed(output.kind, text) : text);
  else if (!isStream(out)) {
    const { steps, settings, commands } = contents;
    print(
      fact('wrote', `${out}: ${counted(steps, 'local step')}, ${counted(settings, 'setting')}`),
      gap,
      line('To have SPIN check it:'),
      commands.map(toType),
    );
  }
}

export function define(command: Command): void {
  command
    .description('write one ring as a model for SPIN, for a second opinion on check with no crashes')
    .argument('<algorithm>', 'a name or a file')
    .option('--format <format>', 'promela, the language of SPIN (default: promela)', oneOf(['promela']))
    .option('--out <file>', 'where to write it (default: standard output)');
  const k = "the bound that processes are told (default: the ring's multiplicity, one more, and n + 1)";
  for (const setting of settingsWith('check', 'checkHelp').filter((each) => each.assumed ?? isTold(each))) {
    command.addOption(settingOption(setting.name, setting.name === 'k' ? k : setting.check));
  }
  command
    .addOption(
      settingOption(
        'maxStates',
        `configurations to visit in search of the local steps (default: ${formatCount(DEFAULT_EXPORT_STATES)})`,
      ),
    )
    // Whoever copies it from a check is then told why it cannot be exported.
    .addOption(settingOption('channel').hideHelp())
    .addOption(overwriteOption())
    .addOption(jsonOption());
  addLimitOptions(addRingSourceOptions(command))
    .addHelpText(
      'after',
      examples(
        'export uk --ring 3,1,3,2 --format promela --out uk.pml',
        'export ./my-election.ts --ring 1,1,2 -k 2 --format promela > model.pml',
      ),
    )
    .action(exportModel);
}
