import { paperTable, paperTableFor } from '@ringleader/catalog';
import type { Params } from '@ringleader/core';
import {
  cellText,
  endsSearch,
  layOutTable,
  sheetsAsLatex,
  sheetsAsMarkdown,
  verdictOfTable,
  type Sheet,
  type Table,
} from '@ringleader/experiments';
import { MAX_TOLD } from '@ringleader/model';
import { runTable } from '@ringleader/node/jobs';
import { escapeControls } from '@ringleader/text';
import type { Command } from 'commander';
import { EXIT } from '../exit-codes.js';
import { refuseLooseWords } from '../options/lists.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jobsOption, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { listOf, oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { columns, field } from '../printing/layout.js';
import { colour, print } from '../printing/output.js';
import { withShare } from '../printing/progress.js';
import { failureLines } from '../printing/search.js';

function sheetAsText({ heading, header, numeric, groups, notes }: Sheet): string {
  const rows = groups.flat().map((row) => row.map((cell) => escapeControls(cellText(cell))));
  return [heading, '', ...columns([header.map(colour.bold), ...rows], numeric), '', ...notes.map(escapeControls)].join(
    '\n',
  );
}

const FORMATS = {
  text: (table: Table) => layOutTable(table).map(sheetAsText).join('\n\n'),
  markdown: (table: Table) => sheetsAsMarkdown(layOutTable(table)),
  latex: (table: Table) => sheetsAsLatex(layOutTable(table)),
  json: (table: Table) => JSON.stringify(table),
};

interface Options extends LimitOptions {
  readonly algorithm?: string[];
  readonly n: number[];
  readonly k: number[];
  readonly params?: Params;
  readonly format: keyof typeof FORMATS;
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
  process.exitCode = EXIT[verdictOfTable(result)];
  print(FORMATS[options.json ? 'json' : options.format](result));
  for (const search of result.failures) {
    const where = `${escapeControls(search.algorithm)}, n = ${search.n}, k = ${search.k}`;
    console.error([field(endsSearch(search) ? 'no rows' : 'over bound', where), ...failureLines(search)].join('\n'));
  }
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
