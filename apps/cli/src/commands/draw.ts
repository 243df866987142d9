import { InputError } from '@ringleader/core';
import {
  AXES,
  FORMATS,
  SHIVIZ_PATTERN,
  shivizFile,
  THEME_NAMES,
  type DrawingOptions,
  type Span,
} from '@ringleader/diagrams';
import { settingsWith } from '@ringleader/model';
import { drawRun, type DrawnOutcome } from '@ringleader/node';
import { sealed, writeOutput } from '@ringleader/node/outputs';
import { fact, ringFact, violationFacts } from '@ringleader/reports';
import { escapeControls } from '@ringleader/text';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { prepareOutputs } from '../options/outputs.js';
import { addRingOptions, readRing, type RingOptions } from '../options/ring.js';
import { addScenarioOptions, readScenario, type ScenarioOptions } from '../options/scenario.js';
import { addLimitOptions, jsonOption, limitsOf, overwriteOption, type LimitOptions } from '../options/shared.js';
import { oneOf, wholeNumber } from '../options/values.js';
import { widthOption } from '../options/width.js';
import { examples } from '../printing/help.js';
import { print, printJson, printsToFile, standardOutput } from '../printing/output.js';
import { withShare } from '../printing/progress.js';

interface Options extends RingOptions, ScenarioOptions, LimitOptions, Omit<DrawingOptions, 'width'> {
  readonly width?: string;
  readonly trace?: string;
  readonly out?: string;
  readonly step?: number;
  readonly heardOf?: number;
  readonly overwrite?: boolean;
  readonly json?: boolean;
}

const OF_THE_RUN = settingsWith('run').flatMap(({ name }) => (name === 'labelBits' ? [] : name));
const SET_BY_A_TRACE = ['ring', 'file', 'algorithm', 'spec', ...OF_THE_RUN];
const UNUSED_BY: Readonly<Record<(typeof FORMATS)[number], readonly (keyof Options)[]>> = {
  'space-time': [],
  ring: ['time', 'axis', 'show'],
  shiviz: ['time', 'axis', 'processes', 'step', 'heardOf', 'show', 'theme', 'title', 'width'],
};

function span(text: string): Span {
  const ends = /^(\d+)(?:-|,|\.\.)(\d+)$/.exec(text.trim());
  if (!ends) throw new InvalidArgumentError('It must be FROM-TO, such as 10-30.');
  return { from: Number(ends[1]), to: Number(ends[2]) };
}

function fieldNames(text: string): string[] {
  const names = text.split(',').flatMap((name) => name.trim() || []);
  if (names.length === 0) throw new InvalidArgumentError('It must name fields, such as count,status.');
  return names;
}

function refuseSlips(words: readonly string[], options: Options): void {
  const { format = 'space-time', trace } = options;
  if (trace !== undefined && words.length > 0) throw new InputError('give a ring or --trace, not both');
  const given = options.file ?? (words.length === 1 ? words[0] : '');
  if (/\.jsonl$/i.test(given)) throw new InputError(`${escapeControls(given)} looks like a trace: give it to --trace`);
  const unused = UNUSED_BY[format].find((option) => options[option] !== undefined);
  if (unused) throw new InputError(`--${unused.replace('Of', '-of')} has no meaning with --format ${format}`);
}

async function produce(words: string[], options: Options): Promise<DrawnOutcome> {
  const { trace, force, format, axis, time, processes, step, heardOf, show, theme, title } = options;
  const source = trace ?? (await readScenario(await readRing(words, options), options));
  const request = { source, force, format, axis, time, processes, upTo: step, origin: heardOf, show, theme, title };
  return withShare((onProgress) =>
    drawRun({ ...request, printWidth: options.width }, { ...limitsOf(options), onProgress }),
  );
}

function printSummary({ ring, run, violations, omitted }: DrawnOutcome, out: string, { format }: Options): void {
  print(
    ringFact(ring),
    fact('run', run),
    violationFacts(violations),
    omitted !== undefined && fact('window', omitted),
    fact('wrote', out),
    format === 'shiviz' && fact('pattern', SHIVIZ_PATTERN),
  );
}

async function draw(words: string[], options: Options): Promise<void> {
  const { out = '-', format = 'space-time', json, overwrite } = options;
  refuseSlips(words, options);
  const toFile = out !== '-';
  const output = { kind: format === 'shiviz' ? 'shiviz' : 'diagram', path: out, overwrite } as const;
  if (toFile)
    await prepareOutputs(
      [output],
      {
        code: [options.algorithm, options.scheduler, options.channel],
        data: [options.file, options.trace, options.spec],
      },
      options,
    );
  const outcome = await produce(words, options);
  const { text, violations, omitted = null } = outcome;
  const saved = format === 'shiviz' ? shivizFile(text) : text;
  if (toFile) await writeOutput(output, saved);
  if (json) printJson({ format, violations, omitted, ...(toFile ? { out } : { text }) });
  else if (toFile) printSummary(outcome, out, options);
  else {
    standardOutput.write(printsToFile ? sealed(output.kind, saved) : text);
    if (omitted !== null) console.error(omitted);
  }
}

export function define(command: Command): void {
  command
    .description('draw a run or a trace: a space-time diagram, the ring, or a ShiViz log')
    .option('--out <file>', 'where to write it (default: standard output)')
    .option('--format <format>', `${FORMATS.join(', ')} (default: space-time)`, (text) =>
      oneOf(FORMATS)(text.replace(/^svg$/i, 'space-time')),
    )
    .addOption(new Option('--trace <file>', 'draw a recorded run or a counterexample').conflicts(SET_BY_A_TRACE));
  addScenarioOptions(command)
    .addOption(overwriteOption())
    .addOption(jsonOption())
    .optionsGroup('The picture:')
    .option('--time <from-to>', 'the part of the axis to show (default: all, or round the election)', span)
    .option('--processes <from-to>', 'the processes to show (default: all, or round the leader)', span)
    .option('--step <number>', 'the run as it stands after that many steps', wholeNumber(0))
    .option('--axis <axis>', "time, or steps for the scheduler's order (default: time)", oneOf(AXES))
    .option('--heard-of <process>', 'shade all that messages from this process have reached', wholeNumber(0))
    .option(
      '--show <fields>',
      "fields of the state to write along each process's line, such as count,status",
      fieldNames,
    )
    .option('--theme <theme>', `${THEME_NAMES.join(', ')} (default: light)`, oneOf(THEME_NAMES))
    .addOption(widthOption())
    .option('--title <text>', "in place of the one that says what was run; '' for none");
  addLimitOptions(addRingOptions(command))
    .addHelpText(
      'after',
      examples(
        'draw 3,1,3,2 --out election.svg',
        'draw 3,1,3,2 --show count,status --out states.svg',
        'draw 3,1,3,2 --format ring --step 12 --out ring.svg',
        'draw --trace bug.jsonl --theme grey --width 8.5cm --out bug.svg',
        'draw 3,1,3,2 --scheduler random --format shiviz --out run.log',
      ),
    )
    .action(draw);
}
