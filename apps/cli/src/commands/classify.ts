import { advise, type Question } from '@ringleader/adviser';
import { algorithms } from '@ringleader/catalog';
import { labelsOf } from '@ringleader/ring';
import type { Command } from 'commander';
import { addRingOptions, readRing, type RingOptions } from '../options/ring.js';
import { settingOption } from '../options/settings.js';
import { jsonOption } from '../options/shared.js';
import { adviceLines, classLines, toldLine } from '../printing/advice.js';
import { examples } from '../printing/help.js';
import { print, printJson } from '../printing/output.js';
import { ringLine } from '../printing/ring.js';

interface Options extends RingOptions, Omit<Question, 'ring'> {
  readonly json?: boolean;
}

async function classifyRing(words: string[], options: Options): Promise<void> {
  const ring = await readRing(words, options);
  const advice = advise({ ring, k: options.k, bounds: options.bounds }, algorithms);
  const { classes, told, ...findings } = advice;
  if (options.json) {
    const { multiplicity, asymmetric, hasUniqueLabel, distinctLabels, period } = classes;
    printJson({
      ...told,
      labels: labelsOf(ring),
      multiplicity,
      asymmetric,
      hasUniqueLabel,
      distinctLabels,
      period,
      ...findings,
    });
  } else print(ringLine(ring), classLines(ring, classes), toldLine(told, options), '', adviceLines(advice));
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
