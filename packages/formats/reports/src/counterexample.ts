import type { Counterexample } from '@ringleader/checker';
import { areOfExpectations, pickSettings } from '@ringleader/model';
import { labelsOf } from '@ringleader/ring';
import { counted } from '@ringleader/text';
import { CONFIGURATION_COLUMNS, configurationData, configurationRows, Narrator } from '@ringleader/traces';
import { command, gap, line, table, type Blocks } from './report.js';

/** About a screenful. A trace has the rest. */
const MOST_STEPS_TOLD = 60;

function narrate({ settings, steps }: Counterexample): string[] {
  const narrator = new Narrator(settings.ring, MOST_STEPS_TOLD);
  for (const step of steps ?? []) narrator.add(step);
  return narrator.lines();
}

function configurationBlocks({ settings: { ring }, configuration }: Counterexample): Blocks {
  if (!configuration) return [];
  const [shown, n] = [configuration.length, ring.ranks.length];
  const part = shown < n ? `, of which ${shown} of the ${counted(n, 'process', 'processes')} are shown` : '';
  return [
    gap,
    line(`It ends in this configuration${part}:`),
    table({ headings: CONFIGURATION_COLUMNS, rows: configurationRows(configuration, ring), indented: true }),
  ];
}

/** The execution that shows a violation, and the command that shows it again. */
export function executionBlocks(counterexample: Counterexample, again: string): Blocks {
  const { shortest, end, steps } = counterexample;
  const cycle =
    end.cycleStart === undefined ? '' : `, of which those from ${end.cycleStart + 1} on can repeat for ever`;
  const length = counted(end.steps, 'step') + cycle;
  return [
    gap,
    areOfExpectations(counterexample.violations)
      ? line('That is a mean over every fall of the coins, so no one execution shows it.')
      : line(`${shortest ? 'A shortest' : 'An'} execution that shows it has ${length}${steps ? ':' : '.'}`),
    narrate(counterexample).map(line),
    configurationBlocks(counterexample),
    gap,
    line('To see it again:'),
    command(again),
  ];
}

export function counterexampleJson(counterexample: Counterexample, again: string): Record<string, unknown> {
  return {
    labels: labelsOf(counterexample.settings.ring),
    property: counterexample.property,
    ...pickSettings(counterexample.settings, 'tried'),
    crashed: counterexample.crashed ?? [],
    violations: counterexample.violations,
    shortest: counterexample.shortest,
    steps: narrate(counterexample),
    configuration:
      counterexample.configuration && configurationData(counterexample.configuration, counterexample.settings.ring),
    command: again,
  };
}
