import { DEFAULT_MAX_STATES, type CheckOptions } from '@ringleader/checker';
import { InputError, RING_CLASSES, type RingClass, type Termination } from '@ringleader/core';
import type { CheckJob } from '@ringleader/node/jobs';
import { formatCount } from '@ringleader/text';
import type { Command } from 'commander';
import { paramOption } from './params.js';
import { readRing, type RingOptions } from './ring.js';
import {
  addChannelOptions,
  boundsOption,
  initiatorsOption,
  kOption,
  maxMessagesOption,
  seedOption,
  terminationOption,
} from './shared.js';
import type { ResultOptions } from './results.js';
import type { LimitOptions } from './shared.js';
import { oneOf, wholeNumber } from './values.js';

export interface CheckFlags extends Omit<CheckOptions, 'ring' | 'assume'>, RingOptions {
  readonly rings?: RingClass;
  readonly termination?: Termination;
  readonly channel?: string;
}

/** What the algorithm is held to, and what its processes are told. */
export function addSettingOptions(command: Command, k: string): Command {
  return command
    .option('--rings <class>', `${RING_CLASSES.join(', ')}, in place of what the algorithm claims`, oneOf(RING_CLASSES))
    .addOption(terminationOption())
    .addOption(kOption(k))
    .addOption(boundsOption('the bounds that processes are told (default: every m ≤ n ≤ M ≤ 2n)'))
    .addOption(initiatorsOption('with one ring: the processes that start the election (default: every set)'))
    .addOption(paramOption());
}

export function addCheckOptions(command: Command): Command {
  command.option('--up-to <n>', 'every ring of the class with up to n processes', wholeNumber());
  addSettingOptions(
    command,
    'cut the class to K_k (default: each ring with its multiplicity, one more, and n + 1)',
  ).option('--labels <number>', 'at most so many distinct labels', wholeNumber());
  return addChannelOptions(command)
    .option('--interleavings', 'visit every reachable configuration, even where one run would do')
    .option('--no-reduction', 'explore without partial-order reduction')
    .option('--max-states <number>', `for each search (default: ${formatCount(DEFAULT_MAX_STATES)})`, wholeNumber())
    .addOption(maxMessagesOption())
    .option('--odds', 'with one ring: the probability of a violation and the expected costs, over all schedules')
    .option('--samples <number>', 'seeded runs of each ring in place of a search, which is never a pass', wholeNumber())
    .addOption(seedOption());
}

export async function checkSettingsOf(flags: CheckFlags): Promise<Omit<CheckJob, 'algorithm'>> {
  const { upTo, rings, termination, k, bounds, labels, channel, faults } = flags;
  const { interleavings, reduction, maxStates, maxMessages, samples, seed, odds, initiators, params } = flags;
  const hasRing = flags.ring !== undefined || flags.file !== undefined;
  if (hasRing && upTo !== undefined) throw new InputError('give either --up-to or one ring, not both');
  return {
    ...{ upTo, k, bounds, labels, channel, faults, interleavings, reduction, maxStates, maxMessages, samples, seed },
    ...{ odds, initiators, params },
    ring: hasRing ? await readRing([], flags) : undefined,
    assume: (rings ?? termination) && { ...(rings && { rings }), ...(termination && { termination }) },
  };
}

export interface CheckCommandOptions extends CheckFlags, LimitOptions, ResultOptions {
  readonly spec?: string;
  readonly feedback?: string;
  readonly maxSeconds?: number;
  readonly trace?: string;
  readonly coverage?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}
