import { applies, pickSettings, runSettings, settingsInWords, settingsWith } from '@ringleader/model';
import { showRing } from '@ringleader/ring';
import type { Instance, Scenario } from '@ringleader/simulator';
import { formatCount } from '@ringleader/text';

const MOST_LABELS = 12;

/** Such as `U_k on 3,1,3,2 (k = 2, random, seed 7)`. It says only what the scenario says. */
export function scenarioTitle(scenario: Scenario): string {
  const { algorithm, ring } = scenario;
  const isLong = ring.ranks.length > MOST_LABELS;
  const named = settingsInWords(scenario, settingsWith('flag', 'display'));
  const settings = isLong ? [`n = ${formatCount(ring.ranks.length)}`, ...named] : named;
  const labels = showRing(ring, isLong ? MOST_LABELS / 2 : MOST_LABELS);
  return `${algorithm} on ${labels}${settings.length > 0 ? ` (${settings.join(', ')})` : ''}`;
}

/** The same with the defaults filled in, and without the settings that have no effect. */
export function instanceTitle({ algorithm, assumptions, setup, told, seed }: Instance): string {
  const [scheduler, channel] = [setup.scheduler?.name ?? 'synchronous', setup.channel?.name ?? 'fifo'];
  const { randomised, links } = assumptions;
  const seeded = scheduler !== 'synchronous' || channel !== 'fifo' || randomised === true || links === 'unoriented';
  return scenarioTitle({
    algorithm: algorithm.about?.title ?? algorithm.name,
    ring: setup.ring,
    ...pickSettings(runSettings(setup), 'run', (setting) => !setting.told),
    ...pickSettings(told, 'told', (setting) => applies(setting, assumptions)),
    initiators: setup.initiators && told.initiators,
    params: told.params,
    scheduler,
    channel,
    seed: seeded ? seed : undefined,
  });
}
