import type { Standing } from '@ringleader/diagrams';
import { METRIC_TITLES } from '@ringleader/metrics';
import { describeBound } from '@ringleader/reports';
import { counted, formatCount } from '@ringleader/text';
import { dequal } from 'dequal';
import type { VNode } from 'vue';
import type { Offer } from '../engine/adversary.js';
import type { Frame } from '../engine/frame.js';
import type { Playground } from '../playground/use-playground.js';
import { Button } from './fields.js';

const ROLES = { competing: 'competes', 'dropped-out': 'dropped out', elect: '★ leader', impossible: '“impossible”' };
const STOPS = { halt: 'halted', crash: 'threw', dead: 'crashed' };

function describe({ role, stopped }: Standing): string {
  if (!stopped) return ROLES[role];
  return role === 'competing' ? STOPS[stopped] : `${ROLES[role]}, ${STOPS[stopped]}`;
}

/** A press may be ahead of the player. If its move has been made by then, it goes to what takes that button's place. */
function offerFor(pressed: Offer, place: number, offers: readonly Offer[]): Offer | undefined {
  return offers.find(({ move }) => dequal(move, pressed.move)) ?? offers.at(place) ?? offers.at(0);
}

export function Adversary({ playground }: { readonly playground: Playground }): VNode {
  const { player, course, outdated, choose, forgetChoices } = playground;
  const offers = player.frame.value?.offers ?? [];
  const chosen = course.value?.choices.length ?? 0;
  return (
    <section class="panel" aria-label="Be the adversary" tabindex={-1}>
      <h2>Be the adversary</h2>
      <p class="hint">
        Choose what happens next, here or by clicking a message on the ring.
        {player.summary.value?.terms?.assumptions.randomised && ' You do not choose the coins: the seed does.'}
      </p>
      <div class="offers scrolls" tabindex={-1}>
        {offers.map((offer, place) => (
          <Button
            text={offer.words}
            off={outdated.value}
            press={() => choose((frame) => [offerFor(offer, place, frame.offers)?.move ?? []].flat())}
          />
        ))}
        {offers.length === 0 && <p class="hint">The ring is silent.</p>}
      </div>
      {chosen > 0 && <Button text={`Forget ${counted(chosen, 'chosen move')}`} press={forgetChoices} />}
    </section>
  );
}

export function Processes({ frame: { processes, snapshot } }: { readonly frame: Frame }): VNode {
  const { ring, seats } = snapshot;
  return (
    <section class="panel processes">
      <h2>Processes</h2>
      <div class="scrolls" role="region" aria-label="The state of each process" tabindex={0}>
        <table>
          <thead>
            <tr>
              {['process', 'label', 'standing', 'its leader', 'state'].map((heading) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {processes.map(({ fields, leaderLabel }, process) => (
              <tr class={[seats[process].standing.role, seats[process].standing.stopped]}>
                <th scope="row">p{process}</th>
                <td class="label">{ring.names[ring.ranks[process]]}</td>
                <td>{describe(seats[process].standing)}</td>
                <td class="label">{leaderLabel ?? '–'}</td>
                <td class="state">
                  {fields.map(({ name, value, changed }, index) => [
                    index > 0 && ' ',
                    changed ? <mark>{`${name}=${value}`}</mark> : `${name}=${value}`,
                  ])}
                  {fields.length === 0 && '–'}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

export function Costs({ frame: { costs, snapshot } }: { readonly frame: Frame }): VNode {
  const hasCrash = snapshot.seats.some(({ standing }) => standing.stopped === 'dead');
  return (
    <section class="panel costs" aria-label="Costs so far">
      <h2>Costs so far</h2>
      {costs.map(({ metric, measured, bound }, place) => (
        <div class="cost">
          <span>{METRIC_TITLES[metric]}</span>
          <strong>
            {measured === null ? 'not declared' : formatCount(measured)}
            {bound !== null && ` of ${formatCount(Math.floor(bound))}`}
          </strong>
          {bound !== null && measured !== null && (
            <progress
              class={{ over: measured > bound }}
              aria-label={`${METRIC_TITLES[metric]} against its bound`}
              max={bound}
              value={measured}
            />
          )}
          <span class="hint">
            {bound === null
              ? hasCrash
                ? 'no bound applies after a crash'
                : 'no bound is declared'
              : describeBound(costs[place])}
          </span>
        </div>
      ))}
    </section>
  );
}
