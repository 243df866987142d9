import { join, posix } from 'node:path';
import { InputError } from '@ringleader/core';
import { readExercise } from '@ringleader/node/jobs';
import { writeNewFiles } from '@ringleader/node/outputs';
import { command as toType, commandLine, gap, heading, table } from '@ringleader/reports';
import { escapeControls } from '@ringleader/text';
import type { Command } from 'commander';
import { jsonOption } from '../options/shared.js';
import { examples } from '../printing/help.js';
import { print, printJson } from '../printing/output.js';
import { entryToWrite, isPython, skeletonOf } from '../skeleton.js';

/** For each language, the text of each file by its name, as JSON. The bundler defines it, with scripts/starter.ts. */
declare const RINGLEADER_STARTER: string;

type Files = Record<string, string>;

interface InitOptions {
  readonly python?: boolean;
  readonly spec?: string;
  readonly json?: boolean;
}

/** The starter's algorithm, the files that go with it for an editor, and what to say of those. */
function starterFor(entry: string): { algorithm: string; others: Files; purposes: string[][] } {
  const { typescript, python } = JSON.parse(RINGLEADER_STARTER) as Record<string, Files>;
  if (isPython(entry)) {
    const types = posix.join(posix.dirname(entry), 'ringleader.py');
    const purposes = [[types, 'the types, for your editor and mypy']];
    return { algorithm: python['election.py'], others: { [types]: python['ringleader.py'] }, purposes };
  }
  const { 'election.ts': algorithm, ...others } = typescript;
  const purposes = [
    ['tsconfig.json', 'for your editor and tsc'],
    ['types/', 'the types of @ringleader/core, @ringleader/ring and the algorithms'],
  ];
  return { algorithm, others, purposes };
}

function init(folder: string, { python = false, spec, json }: InitOptions): void {
  const exercise = spec === undefined ? undefined : readExercise(spec);
  const entry = entryToWrite(exercise ?? {}, python);
  if (folder.trim() === '') throw new InputError('give a folder, or . for this one');
  if (/\.([cm]?[jt]s|py)$/i.test(folder))
    throw new InputError(escapeControls(`${folder} looks like a file: give a folder, and ${entry} is written in it`));
  const starter = starterFor(entry);
  const files = { [entry]: exercise ? skeletonOf(exercise, entry) : starter.algorithm, ...starter.others };
  writeNewFiles(folder, files);
  const algorithm = join(folder, entry);
  const next = [
    commandLine(['run', '3,1,4,2'], { '--algorithm': algorithm, '--spec': spec, '--steps': true }),
    commandLine(['check', algorithm], exercise ? { '--spec': spec } : { '--up-to': 6 }),
  ];
  if (json) printJson({ files: Object.keys(files).map((name) => join(folder, name)), next });
  else {
    const purpose = exercise
      ? "a skeleton with the exercise's terms, to fill in"
      : 'a correct algorithm, to change into yours';
    const rows = [[entry, purpose], ...starter.purposes].map(([name, what]) => [join(folder, name), what]);
    print(heading('Wrote'), table({ rows, indented: true }), gap, heading('Try next'), next.map(toType));
  }
}

export function define(command: Command): void {
  command
    .description('start an algorithm of your own, in a folder where an editor knows the types')
    .argument('<folder>', 'it is made if need be, and nothing in it is replaced')
    .option('--python', 'in Python, not TypeScript')
    .option('--spec <file>', "an exercise in JSON, whose entry is written as a skeleton with the exercise's terms")
    .addOption(jsonOption())
    .addHelpText('after', examples('init my-election', 'init . --python', 'init lab --spec lab.json'))
    .action(init);
}
