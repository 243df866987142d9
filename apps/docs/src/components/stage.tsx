import { counted } from '@ringleader/text';
import { defineComponent, ref, watch, type VNode } from 'vue';
import type { Move } from '@ringleader/simulator';
import type { Frame } from '../engine/frame.js';
import { settingsWithoutFields } from '../playground/form.js';
import type { Pace } from '../playground/use-player.js';
import type { Playground } from '../playground/use-playground.js';
import { Commentary } from './commentary.js';
import { Controls } from './controls.js';
import { CrashPanel } from './crash-panel.js';
import { Button, Select } from './fields.js';
import { Odds } from './odds.js';
import { Adversary, Costs, Processes } from './panels.js';
import { RingPicture, SpaceTime } from './pictures.js';

interface Props {
  readonly playground: Playground;
}

const PACES = [
  ['round', 'round'],
  ['step', 'step'],
] as const;

/** Says so where the player's settings are not those that the form shows. */
function Provenance({ playground: { exhibit, played, player, change, copyExhibitToForm } }: Props): VNode {
  const unseen = settingsWithoutFields(played.value);
  const title = player.loading.value ? undefined : player.summary.value?.title;
  return (
    <>
      {exhibit.value && (
        <div class="notice exhibit">
          The player has the ring and the settings of a {exhibit.value.origin}, not those of the form
          {title && `: ${title}`}.
          <div class="fields">
            <Button text="Back to the form’s run" press={() => change({})} />
            {!exhibit.value.recording && <Button text="Copy them to the form" press={copyExhibitToForm} />}
          </div>
        </div>
      )}
      {unseen.length > 0 && <p class="notice">Also in force in this run: {unseen.join(', ')}.</p>}
    </>
  );
}

/** What the reader should know before they believe the player. They are below the controls, which must not move. */
function Notices({ playground: { player, editor, course, awaitsConsent, outdated, runCode } }: Props): VNode {
  const [summary, error] = [player.summary.value, player.error.value];
  const moves = course.value?.choices.length ?? 0;
  return (
    <>
      {awaitsConsent.value && (
        <p class="notice undecided">
          This link carries code, which is shown in the editor below and has not been run. It would run in a worker,
          apart from this page, but could use your network. Run it only if you have read it or trust its sender.{' '}
          <Button text="Run this code" primary press={runCode} />
        </p>
      )}
      {outdated.value && (
        <p class="notice undecided">
          This run is of an earlier version of the code. The player’s controls will use the code as it is now
          {moves > 0 && `, without the ${counted(moves, 'chosen move')}`}.{' '}
          {!editor.draft.value.fromLink && <Button text="Run the new code" primary press={runCode} />}
        </p>
      )}
      {error !== undefined && (
        <p class={['notice', outdated.value ? 'outdated' : 'violated']} role="alert">
          {error}
        </p>
      )}
      {summary?.caveat !== undefined && <p class="notice undecided">Nothing is promised here: {summary.caveat}.</p>}
      {summary && !summary.terms && (
        <p class="notice undecided">
          This trace is shown as it was recorded. It cannot be run again from the built-in parts, so there are no states
          to show and no moves to choose.
        </p>
      )}
    </>
  );
}

/** The playground's player, with all that goes round it. */
export const Stage = defineComponent(
  ({ playground }: Props) => {
    const { player, outdated } = playground;
    const { playback, pace, field, frame, busy } = player;
    /** Why a click on a message did nothing. */
    const refusal = ref<string>();
    watch(frame, () => (refusal.value = undefined));

    function movesToDeliver(link: string, { offers }: Frame): Move[] {
      const [process, port] = link.split('/').map(Number);
      const delivery = { kind: 'deliver', process, port: port === 1 ? 1 : 0 } as const;
      const moves = offers.map(({ move }) => move).filter((move) => move.process === process);
      if (moves.some((move) => move.kind === 'deliver' && move.port === port)) return [delivery];
      const start = moves.find(({ kind }) => kind === 'start');
      if (!player.summary.value?.terms?.assumptions.synchronous) return start ? [start, delivery] : [];
      refusal.value = 'That message has to wait: in a synchronous algorithm, the steps before it come first.';
      return [];
    }

    function pick(link: string): void {
      if (outdated.value) refusal.value = 'Run the new code first.';
      else playground.choose((now) => movesToDeliver(link, now));
    }

    return () => (
      <section class="stage" aria-label="Player" aria-busy={busy.value} tabindex={-1}>
        <div class={['theatre', { empty: !frame.value && !busy.value }]}>
          <Controls playback={playback} unit="step">
            <Select
              label="Move by"
              value={pace.value}
              options={PACES}
              change={(value) => (pace.value = value as Pace)}
            />
            <Select
              label="Show"
              value={player.summary.value?.fields.find((name) => name === field.value) ?? ''}
              options={[['', 'no field'], ...(player.summary.value?.fields ?? []).map((name) => [name, name] as const)]}
              change={(name) => (field.value = name)}
            />
          </Controls>
          <Provenance playground={playground} />
          <Notices playground={playground} />
          {busy.value && (
            <p class="notice undecided working">
              Still running… <Button text="Stop the run" press={player.stop} />
            </p>
          )}
          <div class="views">
            {frame.value ? (
              <RingPicture
                snapshot={frame.value.snapshot}
                playback={playback}
                captions={player.captions.value}
                pick={pick}
              />
            ) : (
              <div />
            )}
            <SpaceTime player={player} />
          </div>
          <div aria-live="polite">{refusal.value && <p class="notice undecided">{refusal.value}</p>}</div>
          {frame.value && <Commentary player={player} outdated={outdated.value} />}
        </div>
        {frame.value && frame.value.processes.length > 0 && (
          <div class="panels">
            <CrashPanel playground={playground} />
            <Adversary playground={playground} />
            <Processes frame={frame.value} />
            <Costs frame={frame.value} />
            <Odds playground={playground} />
          </div>
        )}
      </section>
    );
  },
  { props: ['playground'] },
);
