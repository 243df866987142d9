import { advise, type Question } from '@ringleader/adviser';
import { algorithms } from '@ringleader/catalog';
import { adviceReport } from '@ringleader/reports/advice';
import type { Command } from 'commander';
import { addRingOptions, readRing, type RingOptions } from '../options/ring.js';
import { settingOption } from '../options/settings.js';
import { jsonOption } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';

interface Options extends RingOptions, Omit<Question, 'ring'> {
  readonly json?: boolean;
}

async function classifyRing(words: string[], options: Options): Promise<void> {
  const ring = await readRing(words, options);
  const advice = advise({ ring, k: options.k, bounds: options.bounds }, algorithms);
  printReport(adviceReport(ring, advice, options), options);
}

export function define(command: Command): void {
  command
    .description("a ring's classes, when it can elect, and the algorithms that apply")
    .addOption(settingOption('k'))
    .addOption(settingOption('bounds'));
  addRingOptions(command.addOption(jsonOption()))
    .addHelpText(
      'after',
      examples('classify 1,1,2,2', 'classify 1,1,2 --bounds 3,6', 'classify --file ring.csv --json'),
    )
    .action(classifyRing);
}
