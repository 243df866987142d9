import { runScenario } from '@ringleader/node';
import { runReport } from '@ringleader/reports';
import type { Command } from 'commander';
import { addRingOptions, readRing, type RingOptions } from '../options/ring.js';
import { addScenarioOptions, readScenario, type ScenarioOptions } from '../options/scenario.js';
import { addLimitOptions, jsonOption, limitsOf, overwriteOption, type LimitOptions } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withCount } from '../printing/progress.js';

interface Options extends RingOptions, ScenarioOptions, LimitOptions {
  readonly steps?: boolean;
  readonly trace?: string;
  readonly overwrite?: boolean;
  readonly json?: boolean;
}

async function run(words: string[], options: Options): Promise<void> {
  const { force, trace, overwrite, steps } = options;
  const ring = await readRing(words, options);
  const scenario = await readScenario(ring, options);
  if (trace !== undefined) {
    const { prepareOutputs } = await import('../options/outputs.js');
    const inputs = {
      code: [scenario.algorithm, options.scheduler, options.channel],
      data: [options.file, options.spec],
    };
    await prepareOutputs([{ kind: 'trace', path: trace }], inputs, options);
  }
  const { report, narration } = await withCount('message', (onProgress) =>
    runScenario(scenario, { ...limitsOf(options), force, trace, overwrite, narrate: steps, onProgress }),
  );
  printReport(runReport(ring, report, { given: options, narration }), options);
}

export function define(command: Command): void {
  addScenarioOptions(command.description('run one election, and judge it'))
    .option('--steps', 'tell the run in words')
    .option('--trace <file>', 'record the run, for replay and draw')
    .addOption(overwriteOption())
    .addOption(jsonOption());
  addLimitOptions(addRingOptions(command))
    .addHelpText(
      'after',
      examples(
        'run 3,1,3,2',
        'run 1,1,2,2 --algorithm bk --scheduler random --seed 7',
        'run --file ring.csv --json',
        'run 3,1,2 --spec lab.json --algorithm election.ts',
        'run 1,1,1,1,2 -k 2 --force --steps',
      ),
    )
    .action(run);
}
