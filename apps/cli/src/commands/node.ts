import { InputError, type Knowledge, type LabelType, type Params, type Told } from '@ringleader/core';
import { ElectionFailed, type Outcome, type Provisional } from '@ringleader/live';
import { electOverTcp, readSecret, SECRET_VARIABLE } from '@ringleader/live/tcp';
import { loadLiveAlgorithm } from '@ringleader/node';
import { MAX_PROCESSES, quoteLabel } from '@ringleader/ring';
import type { Command } from 'commander';
import { EXIT } from '../exit-codes.js';
import { interruptible } from '../interruption.js';
import { timeoutOption } from '../options/live.js';
import { settingOption } from '../options/settings.js';
import { addLimitOptions, jsonOption, limitsOf, type LimitOptions } from '../options/shared.js';
import { oneOf, wholeNumber } from '../options/values.js';
import { examples } from '../printing/help.js';
import { field, markDefault } from '../printing/layout.js';
import { algorithmLine, failureVerdict, trafficLines } from '../printing/live.js';
import { colour, print, printJson } from '../printing/output.js';
import { violationLines } from '../printing/run.js';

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

function describeBelief({ leader, leaderLabel }: Provisional): string {
  if (leaderLabel === null) return 'none';
  return `${leader ? 'this node' : 'another node'}, label ${quoteLabel(leaderLabel)}`;
}

function printOutcome(outcome: Outcome, json?: boolean): void {
  if (json) {
    printJson({ ok: true, ...outcome });
    return;
  }
  print(
    field('leader', outcome.impossible ? 'none: every node says "impossible"' : describeBelief(outcome)),
    field('verdict', `${colour.green('ok')}: confirmed on a ring of ${outcome.n}`),
    trafficLines(outcome, ' from this node'),
  );
}

function printFailure({ findings: { n, violations, cause }, traffic }: ElectionFailed, json?: boolean): void {
  process.exitCode = EXIT.violated;
  if (json) {
    printJson({ ok: false, leader: false, leaderLabel: null, n, violations, cause, ...traffic });
    return;
  }
  print(
    field('verdict', `${failureVerdict(violations)}, on a ring of ${n} where this node is process 0`),
    violationLines(violations),
    cause === undefined ? [] : field('cause', cause),
  );
}

async function node(options: Options): Promise<void> {
  const { json } = options;
  const { algorithm, fingerprint, signal: failure } = await loadLiveAlgorithm(options.algorithm, limitsOf(options));
  const untold = algorithm.knows.find((name) => options[name] === undefined);
  if (untold && !algorithm.synchronous) throw new InputError(`${algorithm.name} needs ${FLAGS[untold]}`);
  const secret = await readSecret(options.secretFile);
  const links = `${secret === undefined ? 'TCP' : 'TLS'}, timeout ${options.timeout} s`;
  const seed = algorithm.randomised ? field('seed', markDefault(String(options.seed ?? 'none'), options.seed)) : [];
  const run = (signal: AbortSignal): Promise<Outcome> =>
    electOverTcp({
      ...options,
      algorithm,
      fingerprint,
      secret,
      signal: failure ? AbortSignal.any([signal, failure]) : signal,
      timeout: options.timeout * 1000,
      onListening(address) {
        // With --json the address is still told if the system chose it, as nobody could call it otherwise.
        const here = field('node', `label ${quoteLabel(options.label.trim())}, at ${address}`);
        if (!json) print(here, algorithmLine(algorithm, options), seed, field('links', links));
        else if (/(^|:)0+$/.test(options.listen)) console.error(here);
      },
      onProvisional: (belief) => (json ? console.error : print)(field('for now', describeBelief(belief))),
      onNotice: (text) => console.error(text),
    });
  try {
    printOutcome(await interruptible(run), json);
  } catch (error) {
    if (!(error instanceof ElectionFailed)) throw error;
    printFailure(error, json);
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
