import { CLAIMS } from '@ringleader/checker';
import { runRefutation, type RefuteJob } from '@ringleader/node/jobs';
import { refutationReport } from '@ringleader/reports/refutation';
import type { Command } from 'commander';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withCount } from '../printing/progress.js';

async function refute(
  algorithm: string,
  options: Omit<RefuteJob, 'algorithm'> & LimitOptions & { json?: boolean },
): Promise<void> {
  const refutation = await withCount('message', (onProgress) =>
    runRefutation({ ...options, algorithm }, { ...limitsOf(options), onProgress }),
  );
  printReport(refutationReport(algorithm, refutation), options);
}

export function define(command: Command): void {
  command
    .description('build and run the ring on which an algorithm must fail')
    .argument('<algorithm>', 'a name or a file')
    .option('--claim <claim>', `${CLAIMS.join(', ')} (default: by what the algorithm is told)`, oneOf(CLAIMS))
    .addOption(settingOption('k', 'what the algorithm is told (default: 2, or 8 for time)'))
    .option('-n <number>', 'the size of the ring that the construction starts from', wholeNumber(1, 1000))
    .addOption(settingOption('labels', 'for the claim labels: how many distinct ones'))
    .addOption(settingOption('bounds', 'for the claim bounds (default: 3,6)'))
    .addOption(settingOption('params'))
    .addOption(settingOption('termination'))
    .addOption(jsonOption());
  addLimitOptions(command)
    .addHelpText(
      'after',
      `
Claims:
  unique, asymmetric  it elects on all of U*, or of A, told no true bound
  bounded             it elects on all of K_k
  time                it elects on U* ∩ K_k in less than Ω(kn) time
  labels              told n, it elects with no more labels than n's greatest proper divisor
  weak                told n, it elects one leader or two neighbours on every ring
  bounds              it elects when the bounds admit the ring twice over`,
    )
    .addHelpText(
      'after',
      examples('refute uk --claim unique', 'refute ak --claim bounded -k 3', 'refute chang-roberts --claim time -k 5'),
    )
    .action(refute);
}
