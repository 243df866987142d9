import { join } from 'node:path';
import { inSeconds, timeRatio, type Benchmark } from './figure.js';
import { countIn, measure, ringleader, root, type Program } from './measure.js';

const onOneThread = (words: string): Program => ringleader(`check --json --jobs 1 ${words}`);

export const behaviours: Benchmark = {
  name: 'behaviours',
  run() {
    const builtIn = onOneThread('--up-to 10 uk');
    const file = { words: builtIn.words.with(-1, join(root, 'bench/files/uk.ts')) };
    const [ours, theirs, peterson] = measure([builtIn, file, onOneThread('--up-to 20 peterson')], 3);
    const [everyRing, long] = measure(
      [onOneThread('--up-to 10 --every-ring uk'), onOneThread('--up-to 24 peterson')],
      1,
    );
    if ([theirs, everyRing].some((run) => countIn(run, 'rings') !== countIn(ours, 'rings')))
      throw new Error('the checks of U_k covered different rings');
    return [
      {
        work: 'the speed of `check uk --up-to 10 --jobs 1` against that with `--every-ring`',
        value: everyRing.seconds / ours.seconds,
        unit: '×',
        target: { atLeast: 12 },
        from: inSeconds(ours.seconds, everyRing.seconds),
      },
      timeRatio("that check of U_k as a user's file against built in", theirs, ours, 2),
      timeRatio('`check peterson --up-to 20 --jobs 1` against that run of `--every-ring`', peterson, everyRing, 1),
      {
        work: 'the memory of `check peterson --up-to 24 --jobs 1`',
        value: long.megabytes,
        unit: 'MB',
        target: { atMost: 500 },
        from: `${countIn(long, 'runs').toLocaleString('en-US')} runs in ${inSeconds(long.seconds)}`,
      },
    ];
  },
};
