import { defaultAlgorithm } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { fixedBy, isTold, optionsFrom, settingsWith, type Scenario, type SettingsWith } from '@ringleader/model';
import { classify, type Ring } from '@ringleader/ring';
import { Option, type Command } from 'commander';
import { addSettings } from './settings.js';

export interface ScenarioOptions extends SettingsWith<'run'> {
  readonly algorithm?: string;
  readonly spec?: string;
  readonly force?: boolean;
}

/** The algorithm, and what its processes are told. */
export function addAlgorithmOptions(command: Command): Command {
  command.option('-a, --algorithm <name|file>', 'default: uk when a label is unique, else ak');
  return addSettings(command, 'run', settingsWith('run').filter(isTold));
}

/** All that describes one run, apart from its ring. */
export function addScenarioOptions(command: Command): Command {
  const spec = new Option('--spec <file>', "an exercise in JSON, whose terms replace the algorithm's claims");
  const others = settingsWith('run').filter((setting) => !isTold(setting));
  addAlgorithmOptions(command).addOption(spec.conflicts('termination'));
  return addSettings(command, 'run', others).option('--force', 'run what would be refused, and show what breaks');
}

export function scenarioOf(ring: Ring, options: ScenarioOptions): Scenario {
  const { algorithm = defaultAlgorithm(classify(ring)).name } = options;
  return { ring, algorithm, ...optionsFrom(options, 'run') };
}

/** The same, under the exercise that `--spec` names. Its entry and its settings are then the defaults. */
export async function readScenario(ring: Ring, options: ScenarioOptions): Promise<Scenario> {
  if (options.spec === undefined) return scenarioOf(ring, options);
  const { entryHere, readExercise } = await import('@ringleader/node/jobs');
  const exercise = readExercise(options.spec);
  const { algorithm = entryHere(exercise) } = options;
  if (algorithm === undefined) throw new InputError('the exercise has no "entry", so name the file with --algorithm');
  return { ...scenarioOf(ring, { ...options, ...fixedBy(exercise, options), algorithm }), exercise };
}
