import { InputError, type Algorithm } from '@ringleader/core';
import { random, schedulers } from '@ringleader/schedulers';
import type { Scenario, Setup } from '@ringleader/simulator';
import { escapeControls, mention } from '@ringleader/text';
import { algorithms } from './algorithms.js';
import { channels } from './channels.js';
import { findByName } from './lookup.js';

/**
 * The setup in which to replay a trace. It loads nothing: the trace holds every move, so a user's scheduler or channel
 * is needed in name only, and a user's algorithm must be handed in.
 */
export function replaySetup(scenario: Scenario, given?: Algorithm): Setup {
  const { scheduler = 'synchronous', channel = 'fifo' } = scenario;
  const algorithm = given ?? findByName(algorithms, scenario.algorithm);
  if (!algorithm) {
    throw new InputError(
      `the trace was made with ${escapeControls(scenario.algorithm)}, and a trace never loads code. ` +
        `If you trust that file, name it with ${mention('algorithm')}`,
    );
  }
  return {
    ...scenario,
    algorithm,
    scheduler: findByName(schedulers, scheduler) ?? { ...random, name: escapeControls(scheduler) },
    channel: findByName(channels, channel) ?? { name: escapeControls(channel), faults: () => [] },
  };
}
