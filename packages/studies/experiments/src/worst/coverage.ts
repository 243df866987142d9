import { nameProcesses } from '@ringleader/judge';
import { counted, escapeControls } from '@ringleader/text';
import type { RingAndSetting } from './findings.js';
import type { Worst } from './search.js';

const COVERAGE = [
  'method',
  'runs',
  'rings',
  'worstCase',
  'everySchedule',
  'explored',
  'cutShort',
  'scheduler',
  'everyDirection',
  'everyInitiatorSet',
  'randomised',
] as const;

/** What a search went through. */
export type Coverage = Pick<Worst, (typeof COVERAGE)[number]>;

export function coverageOf(worst: Worst): Coverage {
  return Object.fromEntries(COVERAGE.map((field) => [field, worst[field]])) as Coverage;
}

/** Such as `exhaustive, all 1,024 rings`. */
export function describeSearch({
  method,
  runs,
  rings,
  failure,
}: Pick<Worst, 'method' | 'runs' | 'rings' | 'failure'>): string {
  if (method === 'local') return `local, ${counted(runs, 'run')}`;
  if (method === 'generated') return counted(runs, 'ring');
  if (rings !== undefined && failure?.stopped) return `exhaustive, stopped after ${counted(runs, 'behaviour')}`;
  if (rings !== undefined) return `exhaustive, all ${counted(rings, 'ring')}, in ${counted(runs, 'behaviour')}`;
  return `exhaustive, ${failure?.stopped ? 'stopped after' : 'all'} ${counted(runs, 'ring')}`;
}

/** A ring, cut to `most` labels, with the ports and initiators that it takes to run it again. */
export function describeRing({ labels, flipped, initiators }: RingAndSetting, most = Infinity): string {
  const ring = labels.slice(0, most).join(',') + (labels.length > most ? ',…' : '');
  const ports = flipped && (flipped.length > 0 ? `ports reversed at ${nameProcesses(flipped)}` : 'ports all one way');
  const notes = [ports, initiators && `initiated by ${nameProcesses(initiators)}`].filter(Boolean);
  return ring + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}

function describeSchedules({ everySchedule, explored, cutShort, scheduler }: Coverage): string | undefined {
  // Where one run settles them all, there is nothing to say.
  if (everySchedule) return explored > 0 ? 'every schedule of each ring' : undefined;
  const one = `one run of each ring, under the ${escapeControls(scheduler)} scheduler`;
  const all = explored > 0 ? `, and every schedule in ${counted(explored, 'case')}` : '';
  const failed = cutShort > 0 ? `; ${counted(cutShort, 'search', 'searches')} met the budget of configurations` : '';
  return `${one}${all}${failed}; another schedule may cost more`;
}

/** What was tried on each ring, by what can vary there. Nothing is said of what cannot. */
export function describeDepth(
  coverage: Coverage,
  seed: number,
): Partial<Record<'schedules' | 'ports' | 'initiators' | 'coins', string>> {
  const { everyDirection, everyInitiatorSet, randomised } = coverage;
  const schedules = describeSchedules(coverage);
  return {
    ...(schedules !== undefined && { schedules }),
    ...(everyDirection !== null && {
      ports: everyDirection
        ? 'every direction of the ports'
        : `one direction of the ports, from seed ${seed}; another may cost more`,
    }),
    ...(everyInitiatorSet !== null && {
      initiators: everyInitiatorSet ? 'every set of initiators' : 'every process initiates; another set may cost more',
    }),
    ...(randomised && { coins: `one fall of the coins, from seed ${seed}; another may cost more` }),
  };
}
