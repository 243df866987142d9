import {
  doubtAboutExponent,
  InputError,
  type Knowledge,
  type LabelType,
  type Params,
  type Told,
} from '@ringleader/core';
import { ElectionFailed, type Outcome } from '@ringleader/live';
import { electOverTcp, readSecret, SECRET_VARIABLE } from '@ringleader/live/tcp';
import { loadLiveAlgorithm } from '@ringleader/node';
import { generateRing } from '@ringleader/ring';
import { formatBlocks } from '@ringleader/reports';
import { beliefFact, nodeFacts, nodeFailureReport, nodeReport } from '@ringleader/reports/live';
import { MAX_PROCESSES } from '@ringleader/ring';
import type { Command } from 'commander';
import { interruptible } from '../interruption.js';
import { timeoutOption } from '../options/live.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { print, printReport } from '../printing/output.js';

interface Options extends Partial<Told>, LimitOptions {
  readonly params?: Params;
  readonly initiator?: boolean;
  readonly label: string;
  readonly listen: string;
  readonly next: string;
  readonly algorithm: string;
  readonly labelType?: LabelType;
  readonly seed?: number;
  readonly secretFile?: string;
  readonly timeout: number;
  readonly maxMessages?: number;
  readonly force?: boolean;
  readonly json?: boolean;
}

const FLAGS: Readonly<Record<Knowledge, string>> = {
  k: '-k, the most nodes that share a label',
  n: '-n, the number of nodes',
  bounds: '--bounds m,M, which enclose the number of nodes',
  initiator: '--initiator or --no-initiator',
};

async function node(options: Options): Promise<void> {
  const label = options.label.trim();
  const doubt = options.labelType !== 'text' && doubtAboutExponent(label);
  if (doubt) throw new InputError(`the label ${label} ${doubt}, or give every node --label-type text`);
  const { json } = options;
  const {
    algorithm,
    fingerprint,
    signal: failure,
    testLabels,
  } = await loadLiveAlgorithm(options.algorithm, limitsOf(options));
  const untold = algorithm.knows.find((name) => options[name] === undefined);
  if (untold && !algorithm.synchronous) throw new InputError(`${algorithm.name} needs ${FLAGS[untold]}`);
  // The real ring is not known until the other nodes answer.
  testLabels?.({ ring: generateRing('distinct', { n: 8 }), k: options.k, params: options.params });
  const secret = await readSecret(options.secretFile);
  const run = (signal: AbortSignal): Promise<Outcome> =>
    electOverTcp({
      ...options,
      algorithm,
      fingerprint,
      secret,
      signal: failure ? AbortSignal.any([signal, failure]) : signal,
      timeout: options.timeout * 1000,
      onListening(address) {
        const facts = nodeFacts(algorithm, { ...options, address, secured: secret !== undefined });
        if (!json) print(facts);
        // With --json the address is still told if the system chose it, as nobody could call it otherwise.
        else if (/(^|:)0+$/.test(options.listen)) console.error(formatBlocks(facts[0]));
      },
      onProvisional: (belief) => (json ? console.error(formatBlocks(beliefFact(belief))) : print(beliefFact(belief))),
      onNotice: (text) => console.error(text),
    });
  try {
    printReport(nodeReport(algorithm, await interruptible(run)), options);
  } catch (error) {
    if (!(error instanceof ElectionFailed)) throw error;
    printReport(nodeFailureReport(error), options);
  }
}

export function define(command: Command): void {
  command
    .description('be one real process of a ring, joined to its neighbours by TCP')
    .requiredOption('--label <label>', "this node's label")
    .requiredOption('--listen <host:port>', 'where the previous node calls; a port alone is on loopback')
    .requiredOption('--next <host:port>', 'where the next node listens')
    .requiredOption('-a, --algorithm <name|file>', 'the same at every node')
    .addOption(settingOption('k', 'the bound on multiplicity, if the algorithm is told it'))
    .option(
      '-n <number>',
      'the number of nodes, which is checked even if the algorithm is not told it',
      wholeNumber(1, MAX_PROCESSES),
    )
    .addOption(settingOption('bounds', 'the bounds on n, if the algorithm is told them'))
    .addOption(settingOption('params'))
    .option('--initiator', 'this node starts the election, if the algorithm is told which do')
    .option('--no-initiator', 'it does not')
    .option('--label-type <type>', 'number (the default) or text', oneOf(['number', 'text']))
    .addOption(settingOption('seed', "fixes this node's first random choices (default: none)"))
    .option('--secret-file <path>', `the shared secret, needed beyond loopback (default: $${SECRET_VARIABLE})`)
    .addOption(timeoutOption())
    .addOption(settingOption('maxMessages'))
    .option('--force', 'at every node: run even if what they are told is false, and show what breaks')
    .addOption(jsonOption());
  addLimitOptions(command)
    .addHelpText(
      'after',
      examples(
        'node --label 3 --listen 127.0.0.1:7001 --next 127.0.0.1:7002 --algorithm uk -k 2',
        'node --label web --listen 0.0.0.0:7000 --next 10.0.0.2:7000 --algorithm sk -k 3 --secret-file ring.key',
      ),
    )
    .action(node);
}
