import { replayTrace } from '@ringleader/node';
import { runReport } from '@ringleader/reports';
import type { Command } from 'commander';
import { addLimitOptions, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';
import { withShare } from '../printing/progress.js';

interface Options extends LimitOptions {
  readonly algorithm?: string;
  readonly steps?: boolean;
  readonly json?: boolean;
}

async function replay(traceFile: string, options: Options): Promise<void> {
  const { algorithm, steps } = options;
  const { ring, report, narration } = await withShare((onProgress) =>
    replayTrace({ traceFile, algorithm, narrate: steps }, { ...limitsOf(options), onProgress }),
  );
  printReport(runReport(ring, report, { narration }), options);
}

export function define(command: Command): void {
  command
    .description('run a trace again, move for move')
    .argument('<trace>', 'a file written by --trace')
    .option('-a, --algorithm <name|file>', 'needed if the trace was made with a file, since a trace never loads code')
    .option('--steps', 'tell the run in words')
    .addOption(jsonOption());
  addLimitOptions(command)
    .addHelpText('after', examples('replay run.jsonl --steps', 'replay bug.jsonl --algorithm ./my-election.ts'))
    .action(replay);
}
