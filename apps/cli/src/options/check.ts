import { InputError } from '@ringleader/core';
import { optionsFrom, type SettingsWith } from '@ringleader/model';
import type { CheckJob } from '@ringleader/node/jobs';
import type { ResultOptions } from './results.js';
import { readRing, type RingOptions } from './ring.js';
import type { LimitOptions } from './shared.js';

export interface CheckFlags extends SettingsWith<'check'>, RingOptions {}

export async function checkSettingsOf(flags: CheckFlags): Promise<Omit<CheckJob, 'algorithm'>> {
  const hasRing = flags.ring !== undefined || flags.file !== undefined;
  if (hasRing && flags.upTo !== undefined) throw new InputError('give either --up-to or one ring, not both');
  return { ...optionsFrom(flags, 'check'), ring: hasRing ? await readRing([], flags) : undefined };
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
