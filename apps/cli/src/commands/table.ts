import { paperTable, paperTableFor } from '@ringleader/catalog';
import type { Params } from '@ringleader/core';
import { layOutTable, sheetsAsLatex, sheetsAsMarkdown } from '@ringleader/experiments';
import { MAX_TOLD } from '@ringleader/model';
import { runTable } from '@ringleader/node/jobs';
import { formatBlocks } from '@ringleader/reports';
import { tableFailureFacts, tableReport } from '@ringleader/reports/search';
import type { Command } from 'commander';
import { EXIT } from '../exit-codes.js';
import { refuseLooseWords } from '../options/lists.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jobsOption, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { listOf, oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { printReport, printText } from '../printing/output.js';
import { withShare } from '../printing/progress.js';

const TYPESETTERS = { markdown: sheetsAsMarkdown, latex: sheetsAsLatex };

interface Options extends LimitOptions {
  readonly algorithm?: string[];
  readonly n: number[];
  readonly k: number[];
  readonly params?: Params;
  readonly format: 'text' | 'json' | keyof typeof TYPESETTERS;
  readonly seed?: number;
  readonly tries?: number;
  readonly interleavings?: boolean;
  readonly force?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}

async function table(options: Options): Promise<void> {
  const { algorithm, n, k, params, seed, tries, interleavings, force, jobs } = options;
  const request = {
    ...(algorithm ? paperTableFor(algorithm) : paperTable),
    n,
    k,
    params,
    seed,
    tries,
    interleavings,
    force,
  };
  const result = await withShare((onShare) => runTable(request, { ...limitsOf(options), jobs, onShare }));
  const report = tableReport(result);
  const format = options.json ? 'json' : options.format;
  if (format === 'text' || format === 'json') printReport(report, { json: format === 'json' });
  else {
    process.exitCode = EXIT[report.verdict ?? 'holds'];
    printText(TYPESETTERS[format](layOutTable(result)));
  }
  for (const search of result.failures) console.error(formatBlocks(tableFailureFacts(search)));
}

export function define(command: Command): void {
  const counts = listOf(wholeNumber(1, MAX_TOLD));
  refuseLooseWords(command)
    .description("the paper's Table 1, beside measured worst cases")
    .option('-n <sizes>', 'such as 8,32; each n and k makes one part of the table', counts, [8])
    .option('-k <bounds>', 'each search covers all of K_k', counts, [3])
    .option('-a, --algorithm <names|files>', "in place of the paper's three", listOf(String))
    .addOption(settingOption('params'))
    .option('--format <format>', 'text, markdown, latex or json', oneOf(['text', 'markdown', 'latex', 'json']), 'text')
    .option('--tries <number>', 'as for worst', wholeNumber())
    .addOption(settingOption('interleavings', 'as for worst'))
    .addOption(settingOption('seed'))
    .option('--force', 'run a search that would be refused as hopeless')
    .addOption(jobsOption())
    .addOption(jsonOption());
  addLimitOptions(command)
    .addHelpText(
      'after',
      examples('table', 'table -n 8,24 -k 2 --format latex > table.tex', 'table -a ak,bk,sk --format markdown'),
    )
    .action(table);
}
