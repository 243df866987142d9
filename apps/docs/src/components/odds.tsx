import { pickSettings, type SettingValues } from '@ringleader/model';
import { defineComponent } from 'vue';
import { scriptOf } from '../engine/script.js';
import { useCheck } from '../playground/use-check.js';
import type { Playground } from '../playground/use-playground.js';
import { Button } from './fields.js';
import { Report } from './report.js';

/** The odds are over every fall of the coins, so the seed is not among them. */
const bearingOnOdds = (settings: SettingValues): SettingValues =>
  pickSettings(settings, 'field', ({ name, check }) => check !== undefined && name !== 'seed');

/** Checks the ring that is shown, with what its processes are told, under every schedule and fall of the coins. */
export const Odds = defineComponent(
  ({ playground }: { readonly playground: Playground }) => {
    const { settings, source, outdated, editor, player } = playground;
    const check = useCheck(() => {
      const { ring, algorithm } = settings.value;
      const code = scriptOf(source.value)?.code === undefined ? undefined : editor.code.value;
      return JSON.stringify([ring, algorithm, bearingOnOdds(settings.value), code]);
    });

    function start(): void {
      const [shown, terms] = [scriptOf(source.value), player.summary.value?.terms];
      if (!shown || !terms) return;
      const { ring, algorithm, assume } = shown.scenario;
      const told = pickSettings(terms.told, 'told');
      const request = { ring, algorithm, ...bearingOnOdds(shown.scenario), ...told, assume, odds: true };
      void check.start(request, shown.code);
    }

    return () => (
      <section class="panel odds" aria-label="Exact odds" tabindex={-1}>
        <h2>Exact odds</h2>
        <p class="hint">
          The probability of a violation and the expected costs on this ring, over every schedule and every fall of the
          coins.
        </p>
        {check.progress.value === undefined ? (
          <Button key="odds" text="Work out the odds" off={outdated.value || player.loading.value} press={start} />
        ) : (
          <Button key="odds" text="Stop working them out" press={check.stop} />
        )}
        <Report playground={playground} check={check} ifOutdated="This is of an earlier scenario or earlier code." />
      </section>
    );
  },
  { props: ['playground'] },
);
