import { algorithms, channels, schedulers } from '@ringleader/catalog';
import { catalogReport } from '@ringleader/reports/catalog';
import type { Command } from 'commander';
import { jsonOption } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { printReport } from '../printing/output.js';

export function define(command: Command): void {
  command
    .description('list the algorithms, schedulers and channels')
    .addOption(jsonOption())
    .addHelpText('after', examples('list', 'list --json'))
    .action((options: { json?: boolean }) => printReport(catalogReport({ algorithms, schedulers, channels }), options));
}
