import { admit } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { checkLiveSize, electInProcesses, MAX_LIVE_PROCESSES } from '@ringleader/live/tcp';
import { whyTooManyMessages } from '@ringleader/metrics';
import { runSettings } from '@ringleader/model';
import { loadLiveAlgorithm } from '@ringleader/node';
import { liveReport } from '@ringleader/reports/live';
import { instantiate } from '@ringleader/simulator';
import type { Command } from 'commander';
import { interruptible } from '../interruption.js';
import { timeoutOption } from '../options/live.js';
import { addRingOptions, readRing, type RingOptions } from '../options/ring.js';
import { addAlgorithmOptions, scenarioOf, type ScenarioOptions } from '../options/scenario.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withProgress } from '../printing/progress.js';

interface Options extends RingOptions, ScenarioOptions, LimitOptions {
  readonly timeout: number;
  readonly json?: boolean;
}

async function live(words: string[], options: Options): Promise<void> {
  const ring = await readRing(words, options);
  checkLiveSize(ring);
  const { algorithm: name } = scenarioOf(ring, options);
  const limits = limitsOf(options);
  const { algorithm, testLabels } = await loadLiveAlgorithm(name, limits);
  const setup = { algorithm, ring, ...runSettings(options) };
  const instance = instantiate(setup);
  if (!options.force) {
    admit(instance);
    const tooSlow = whyTooManyMessages(instance, 'live');
    if (tooSlow) throw new InputError(`${tooSlow}.\nA smaller -k or --bounds sends fewer. --force runs it anyway.`);
  }
  testLabels?.({ ring, ...runSettings(options) });
  // The build puts every chunk in one folder, beside this entry point.
  const program = new URL('live-node.js', import.meta.url);
  const outcome = await interruptible((signal) =>
    withProgress(() =>
      electInProcesses({
        ...setup,
        program,
        args: [name, JSON.stringify(limits)],
        timeout: options.timeout * 1000,
        signal,
      }),
    ),
  );
  printReport(liveReport(instance, outcome, options), options);
}

export function define(command: Command): void {
  command.description(`elect among real processes on loopback, one for each label (at most ${MAX_LIVE_PROCESSES})`);
  addAlgorithmOptions(command)
    .addOption(settingOption('seed'))
    .addOption(timeoutOption())
    .addOption(settingOption('maxMessages'))
    .option('--force', 'run what would be refused, and show what breaks')
    .addOption(jsonOption());
  addLimitOptions(command);
  addRingOptions(command)
    .addHelpText('after', examples('live 3,1,3,2', 'live 1,1,2,2 --algorithm sk --json', 'live 1,1,1,1,2 -k 2 --force'))
    .action(live);
}
