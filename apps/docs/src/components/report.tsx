import type { VNode } from 'vue';
import type { Check } from '../playground/use-check.js';
import type { Playground } from '../playground/use-playground.js';
import { Blocks } from './blocks.js';
import { Button } from './fields.js';

export function goToPlayer(): void {
  const stage = document.querySelector<HTMLElement>('.stage');
  stage?.focus({ preventScroll: true });
  stage?.scrollIntoView();
}

interface ButtonsProps {
  readonly check: Check;
  readonly words: readonly [start: string, stop: string];
  readonly start: () => void;
  readonly primary?: boolean;
  readonly off?: boolean;
}

/** They are two buttons, so that the second half of a double click does not stop what the first began. */
export function StartAndStop({ check, words, start, primary, off }: ButtonsProps): VNode {
  const isRunning = check.progress.value !== undefined;
  return (
    <>
      <Button text={words[0]} primary={primary} off={isRunning || off} press={start} />
      <Button text={words[1]} off={!isRunning} press={check.stop} />
    </>
  );
}

interface Props {
  readonly playground: Playground;
  readonly check: Check;
  /** Said of a report once its subject has changed. */
  readonly ifOutdated: string;
}

/** How a check is going, or what it found. */
export function Report({ playground, check, ifOutdated }: Props): VNode {
  const [report, progress, outdated] = [check.report.value, check.progress.value, check.outdated.value];
  const counterexample = report?.counterexample;
  function open(): void {
    if (counterexample)
      playground.open({ ...counterexample, code: report.code }, 'counterexample', outdated ? 0 : Infinity);
    goToPlayer();
  }
  return (
    <div>
      {progress !== undefined && <p class="notice">{progress}</p>}
      <div aria-live="polite">
        {report && (
          <div class={['notice', 'report', outdated ? 'outdated' : report.verdict]}>
            {outdated && <p class="age">{ifOutdated}</p>}
            <Blocks blocks={report.blocks} fields={check.fields} />
          </div>
        )}
      </div>
      {counterexample && (
        <Button text={outdated ? 'Play that ring again' : 'Open the counterexample'} primary={!outdated} press={open} />
      )}
    </div>
  );
}
