import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { inSeconds, timeRatio, type Benchmark, type Figure } from './figure.js';
import { countIn, execute, measure, ringFile, ringleader, root, scratch, type Measurement } from './measure.js';

const nanosecondsPerMessage = (run: Measurement): number => (1e9 * run.seconds) / countIn(run, 'messages');

function under2Gb(work: string, { megabytes, seconds }: Measurement): Figure {
  return { work, value: megabytes, unit: 'MB', target: { atMost: 2000 }, from: inSeconds(seconds) };
}

export const everyRing: Benchmark = {
  name: 'check',
  run() {
    const check = 'check uk --up-to 9 --every-ring --json --jobs';
    const run = `run --file ${ringFile('unique', 10_000)} --json`;
    const [oneThread, twoThreads, oneRing] = measure([`${check} 1`, `${check} 2`, run].map(ringleader), 3);
    const [inCheck, inRun] = [oneThread, oneRing].map(nanosecondsPerMessage);
    return [
      {
        work: 'a message in `check uk --up-to 9 --every-ring --jobs 1` against one in `run`',
        value: inCheck / inRun,
        unit: '×',
        target: { atMost: 3 },
        from: `${inCheck.toFixed(1)} ns against ${inRun.toFixed(1)} ns`,
      },
      {
        work: 'the speed of that check on two threads against one',
        value: oneThread.seconds / twoThreads.seconds,
        unit: '×',
        target: { atLeast: 1.6 },
        from: inSeconds(twoThreads.seconds, oneThread.seconds),
      },
    ];
  },
};

export const againstSpin: Benchmark = {
  name: 'explorer',
  needs: ['cc', 'spin'],
  run() {
    const ring = '1,1,3,2,4,4,5,6,7,8,9';
    copyFileSync(join(root, 'bench/baselines/uk.pml'), join(scratch, 'uk.pml'));
    execute({ words: ['spin', '-DN=11', '-DK=2', `-DLABELS=${ring}`, '-a', 'uk.pml'] });
    execute({ words: ['cc', '-O2', '-DSAFETY', '-DNOREDUCE', '-o', 'pan', 'pan.c'] });
    const explorer = ringleader(`check uk --ring ${ring} -k 2 --interleavings --no-reduction --json`);
    const coins = ringleader('check itai-rodeh --ring 1,1,1,1,1,1,1 --odds --json');
    const [spin, ours, odds] = measure([{ words: ['./pan', '-m1000000'] }, explorer, coins], 3);
    if (!odds.output.includes('"min":34.40639392')) throw new Error(odds.output);
    const [eight, rollCall, hk] = measure(
      ['check itai-rodeh --ring 1,1,1,1,1,1,1,1 --odds --json', 'check roll-call --up-to 5', 'check hk --up-to 4'].map(
        ringleader,
      ),
      1,
    );
    if (!eight.output.includes('"min":40.19755767')) throw new Error(eight.output);
    const spinStates = /([\d.e+]+) states, stored/.exec(spin.output)?.[1];
    if (!spin.output.includes('errors: 0') || /not completed|too small/.test(spin.output)) throw new Error(spin.output);
    const states = `${countIn(ours, 'states')} states against ${spinStates ?? '?'}`;
    return [
      {
        work: "the explorer's speed against SPIN's",
        value: spin.seconds / ours.seconds,
        unit: '×',
        target: { atLeast: 7 },
        from: `${inSeconds(ours.seconds, spin.seconds)}; ${states}`,
      },
      {
        work: "its memory against SPIN's",
        value: ours.megabytes / spin.megabytes,
        unit: '×',
        target: { atMost: 1 / 3 },
        from: `${ours.megabytes.toFixed(0)} MB against ${spin.megabytes.toFixed(0)} MB`,
      },
      timeRatio('the odds of `itai-rodeh` on 7 processes against that run of SPIN', odds, spin, 1),
      under2Gb('the memory of those on 8 processes', eight),
      timeRatio('`check roll-call --up-to 5`, with one crash, against that run of SPIN', rollCall, spin, 3),
      under2Gb('its memory', rollCall),
      timeRatio('`check hk --up-to 4`, with one crash, against that run of SPIN', hk, spin, 3),
      under2Gb('its memory', hk),
    ];
  },
};
