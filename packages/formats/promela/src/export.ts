import {
  forEachSetting,
  chooseApproach,
  subjectOf,
  type CheckHooks,
  type CheckOptions,
  type Subject,
} from '@ringleader/checker';
import { InputError, isTwoWay, NoVerdict, type Algorithm } from '@ringleader/core';
import { asAlgorithm, guardAlgorithm } from '@ringleader/guard';
import type { Instance } from '@ringleader/model';
import { Purity } from '@ringleader/purity';
import { quoteLabel, showRing, type Ring } from '@ringleader/ring';
import { escapeControls, formatCount, mention } from '@ringleader/text';
import { comment } from './comments.js';
import { writeHeader, type Contents } from './header.js';
import { commandsFor, limitsFor, writePanDefaults } from './pan.js';
import { writeProcesses } from './processes.js';
import { writeProperties } from './properties.js';
import { writeSetting } from './settings.js';
import { Table } from './table.js';
import { DEFAULT_EXPORT_STATES, tabulate, type Tabulation } from './tabulation.js';

/** SPIN has room for 255 channels, and a two-way ring has two for each process. */
const MOST_PROCESSES = 100;
/** Each is tabulated by a search of its own. This allows every port direction on ten processes. */
const MOST_SETTINGS = 1024;
/** As many as a check confirms of one run. */
const STEPS_TESTED_FOR_PURITY = 200;

/** They mean what they do to `check`. It is plain data. */
export interface PromelaOptions extends Pick<CheckOptions, 'k' | 'bounds' | 'initiators' | 'params' | 'assume'> {
  readonly ring: Ring;
  /** The configurations to visit in search of the local steps, over all settings. */
  readonly maxStates?: number;
  /** What the commands in the header call the model. `model.pml` unless given. */
  readonly file?: string;
}

export interface PromelaExport extends Contents {
  readonly text: string;
}

function writeConstants([{ assumptions, setup }]: readonly Instance[], table: Table, { capacity }: Tabulation): string {
  const { ranks, names } = setup.ring;
  return `#define N ${ranks.length}
#define EXPLICIT ${assumptions.termination === 'explicit'}
#define WEAK ${assumptions.weak === true}
#define CAPACITY ${Math.max(1, capacity)}
#define MOST_SENT ${table.mostSent}
#define HALTED 0

${comment(`Labels go by their order: ${names.map((name, rank) => `${rank + 1} is ${quoteLabel(name)}`).join(', ')}.`)}
byte label[N] = { ${ranks.map((rank) => rank + 1).join(', ')} };
#define STRANGER 255

/* Whether a leader is due, rather than the verdict "impossible", and the process and the label that are to win. */
#define ANYONE 255
#define NOBODY 254
bool must_elect;
byte expected = ANYONE, expected_label = ANYONE;`;
}

/** The Promela model of one ring, in every setting that `check` would try. Throws an `InputError` if it has none. */
export function exportPromela(
  exported: Algorithm | Subject,
  options: PromelaOptions,
  { onStates }: Pick<CheckHooks, 'onStates'> = {},
): PromelaExport {
  const subject = subjectOf(exported);
  const { ring, maxStates = DEFAULT_EXPORT_STATES, file = 'model.pml' } = options;
  const n = ring.ranks.length;
  const algorithm = subject.trusted
    ? subject.algorithm
    : guardAlgorithm(asAlgorithm(subject.algorithm), subject.watch, Infinity);
  const refusal = (reason: string): InputError =>
    new InputError(`${escapeControls(algorithm.name)} on ${showRing(ring)} cannot be exported: ${reason}`);
  if (algorithm.synchronous) throw refusal('it is synchronous, and the model has no rounds or timers');
  if (subject.channel?.faults) throw refusal("the model's links are reliable, and have no faults");
  if (n > MOST_PROCESSES) throw refusal(`a model has at most ${MOST_PROCESSES} processes`);

  const approach = chooseApproach(subject, { ...options, crashes: 0 });
  const instances: Instance[] = [];
  forEachSetting(algorithm, approach, options, (instance) => instances.push(instance) <= MOST_SETTINGS);
  if (instances.length > MOST_SETTINGS) {
    throw refusal(
      `it has over ${formatCount(MOST_SETTINGS)} settings; take a smaller ring, or choose among them with ` +
        `${mention('k')}, ${mention('bounds')} or ${mention('initiators')}`,
    );
  }
  if (instances.length === 0) throw refusal('it accepts the ring in no setting');

  const purity = subject.trusted ? undefined : new Purity(subject);
  let tabulation;
  try {
    tabulation = tabulate(instances, purity?.recording() ?? algorithm, {
      maxStates,
      onStates,
      onInstance: (instance) => purity?.testRun(instance, STEPS_TESTED_FOR_PURITY),
    });
  } catch (error) {
    if (!(error instanceof NoVerdict)) throw error;
    throw refusal(`${error.message}. A smaller ring may do, unless the algorithm can go on without end`);
  } finally {
    // An impure algorithm is refused as that, whatever else it has caused.
    purity?.confirm();
  }

  const twoWay = isTwoWay(algorithm);
  const { steps, stopsAtFaults } = tabulation;
  const table = new Table(steps, instances[0].setup.ring, twoWay);
  const limits = limitsFor(n, twoWay, table, tabulation);
  const contents = {
    settings: instances.length,
    steps: steps.length,
    commands: commandsFor(file, limits),
    stopsAtFaults,
  };
  const parts = [
    writeHeader(approach, options, contents),
    writeConstants(instances, table, tabulation),
    writeProperties(approach.claims),
    writeProcesses(
      twoWay,
      table,
      instances.map((instance) => writeSetting(instance, table)),
    ),
    writePanDefaults(limits),
  ];
  return { ...contents, text: `${parts.join('\n\n')}\n` };
}
