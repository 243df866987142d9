import { join } from 'node:path';
import { InputError } from '@ringleader/core';
import { writeNewFiles } from '@ringleader/node/outputs';
import { command as toType, commandLine, gap, heading, table } from '@ringleader/reports';
import { escapeControls } from '@ringleader/text';
import type { Command } from 'commander';
import { jsonOption } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { print, printJson } from '../printing/output.js';

/** The text of each file by its name, as JSON. The bundler defines it, with scripts/starter.ts. */
declare const RINGLEADER_STARTER: string;

const CONTENTS = [
  ['election.ts', 'a correct algorithm, to change into yours'],
  ['tsconfig.json', 'for your editor and tsc'],
  ['types/', 'the types of @ringleader/core, @ringleader/ring and the algorithms'],
];

function init(folder: string, { json }: { json?: boolean }): void {
  if (folder.trim() === '') throw new InputError('give a folder, or . for this one');
  if (/\.[cm]?[jt]s$/i.test(folder)) {
    throw new InputError(
      `${escapeControls(folder)} looks like a file: give a folder, and election.ts is written in it`,
    );
  }
  const files = JSON.parse(RINGLEADER_STARTER) as Record<string, string>;
  writeNewFiles(folder, files);
  const algorithm = join(folder, 'election.ts');
  const next = [
    commandLine(['run', '3,1,4,2'], { '--algorithm': algorithm, '--steps': true }),
    commandLine(['check', algorithm], { '--up-to': 6 }),
  ];
  if (json) printJson({ files: Object.keys(files).map((name) => join(folder, name)), next });
  else {
    const rows = CONTENTS.map(([name, purpose]) => [join(folder, name), purpose]);
    print(heading('Wrote'), table({ rows, indented: true }), gap, heading('Try next'), next.map(toType));
  }
}

export function define(command: Command): void {
  command
    .description('start an algorithm of your own, in a folder where an editor knows the types')
    .argument('<folder>', 'it is made if need be, and nothing in it is replaced')
    .addOption(jsonOption())
    .addHelpText('after', examples('init my-election', 'init .'))
    .action(init);
}
