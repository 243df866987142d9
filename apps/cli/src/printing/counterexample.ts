import type { Counterexample } from '@ringleader/checker';
import type { Failure } from '@ringleader/marking';
import { pickSettings } from '@ringleader/model';
import type { CheckJob } from '@ringleader/node/jobs';
import { labelsOf } from '@ringleader/ring';
import { counted } from '@ringleader/text';
import { CONFIGURATION_COLUMNS, configurationData, configurationRows, Narrator } from '@ringleader/traces';
import type { CheckFlags } from '../options/check.js';
import { commandLine, settingOptions } from './command-line.js';
import { columns } from './layout.js';
import { colour } from './output.js';
import { violationLines } from './run.js';

const MOST_STEPS_TOLD = 60;

/** The command that shows a counterexample again: `run` where one run does, and otherwise `check` on its ring. */
export function repeatCommand(
  { counterexample: { settings }, showsInRun }: Failure,
  job: CheckJob,
  flags: CheckFlags & { spec?: string } = {},
): string {
  const { assume, channel, maxMessages } = job;
  // An exercise's own k and labels would hold, were they not overridden again.
  const found = { ...settings, assume, channel, maxMessages, k: settings.k ?? job.k };
  if (showsInRun) {
    return commandLine(['run'], {
      '--algorithm': job.algorithm,
      '--spec': flags.spec,
      ...settingOptions('run', found, flags),
      '--force': assume?.rings !== undefined,
      '--steps': true,
    });
  }
  const again = { ...job, bounds: undefined, ...found, faults: job.faults, seed: job.seed };
  return commandLine(['check', job.algorithm], { '--spec': flags.spec, ...settingOptions('check', again, flags) });
}

function narrate({ settings, steps }: Counterexample): string[] {
  const narrator = new Narrator(settings.ring, MOST_STEPS_TOLD);
  for (const step of steps ?? []) narrator.add(step);
  return narrator.lines();
}

function configurationLines({ settings: { ring }, configuration }: Counterexample): string[] {
  if (!configuration) return [];
  const [shown, n] = [configuration.length, ring.ranks.length];
  const part = shown < n ? `, of which ${shown} of the ${counted(n, 'process', 'processes')} are shown` : '';
  const table = columns([CONFIGURATION_COLUMNS.map(colour.bold), ...configurationRows(configuration, ring)]);
  return ['', `It ends in this configuration${part}:`, ...table.map((line) => `  ${line}`)];
}

export function counterexampleLines(counterexample: Counterexample, command?: string): string[] {
  const { violations, shortest, end } = counterexample;
  const cycle =
    end.cycleStart === undefined ? '' : `, of which those from ${end.cycleStart + 1} on can repeat for ever`;
  return [
    ...violationLines(violations),
    '',
    `${shortest ? 'A shortest' : 'An'} execution that shows it has ${counted(end.steps, 'step')}${cycle}${counterexample.steps ? ':' : '.'}`,
    ...narrate(counterexample),
    ...configurationLines(counterexample),
    ...(command === undefined ? [] : ['', 'To see it again:', `  ${command}`]),
  ];
}

export function counterexampleJson(counterexample: Counterexample, command: string): Record<string, unknown> {
  return {
    labels: labelsOf(counterexample.settings.ring),
    property: counterexample.property,
    ...pickSettings(counterexample.settings, 'tried'),
    violations: counterexample.violations,
    shortest: counterexample.shortest,
    steps: narrate(counterexample),
    configuration:
      counterexample.configuration && configurationData(counterexample.configuration, counterexample.settings.ring),
    command,
  };
}
