import { pickSettings, type SettingValues } from '@ringleader/model';
import type { NamedCheck } from '@ringleader/reports';
import { defineComponent } from 'vue';
import { scriptOf } from '../engine/script.js';
import { useCheck } from '../playground/use-check.js';
import type { Playground } from '../playground/use-playground.js';
import { Report, StartAndStop } from './report.js';

/** The odds are over every fall of the coins, so the seed is not among them. */
const bearingOnOdds = (settings: SettingValues): SettingValues =>
  pickSettings(settings, 'field', ({ name, check }) => check !== undefined && name !== 'seed');

/** Checks the ring that is shown, with what its processes are told, under every schedule and fall of the coins. */
export const Odds = defineComponent(
  ({ playground }: { readonly playground: Playground }) => {
    const { source, outdated, editor, player } = playground;
    const usesCode = (): boolean => scriptOf(source.value)?.code !== undefined;

    /** With the defaults filled in, so that it is the same while the player has the counterexample. */
    function request(): NamedCheck | undefined {
      const [shown, terms] = [scriptOf(source.value), player.summary.value?.terms];
      if (!shown || !terms) return undefined;
      const { ring, algorithm, assume } = shown.scenario;
      const settings = bearingOnOdds({ ...shown.scenario, ...pickSettings(terms.told, 'told') });
      return { ring, algorithm, ...settings, assume, crashes: 0, odds: true };
    }

    const check = useCheck(() => JSON.stringify([request(), usesCode() && editor.code.value]));

    function start(): void {
      const asked = request();
      if (asked) void check.start(asked, scriptOf(source.value)?.code);
    }

    return () => (
      <section class="panel odds" aria-label="Exact odds" tabindex={-1}>
        <h2>Exact odds</h2>
        <p class="hint">
          The probability of a violation and the expected costs on this ring, over every schedule and every fall of the
          coins, where no process crashes.
        </p>
        <div class="fields">
          <StartAndStop
            check={check}
            words={['Work out the odds', 'Stop working them out']}
            start={start}
            off={outdated.value || player.loading.value}
          />
        </div>
        <Report playground={playground} check={check} ifOutdated="This is of an earlier scenario or earlier code." />
      </section>
    );
  },
  { props: ['playground'] },
);
