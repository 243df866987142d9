import { join } from 'node:path';
import { timeRatio, type Benchmark } from './figure.js';
import { countIn, measure, ringFile, ringleader, root } from './measure.js';

export const usersFiles: Benchmark = {
  name: 'users-files',
  run() {
    const rows = [
      {
        work: '`check` of U_k, `--up-to 9 --every-ring`',
        name: 'uk',
        words: 'check --up-to 9 --every-ring --json',
        atMost: 1.5,
      },
      { work: '`check` of A_k, `--up-to 8`', name: 'ak', words: 'check --up-to 8 --json', atMost: 4 },
      {
        work: '`run` of U_k, n = 10,000',
        name: 'uk',
        words: `run --file ${ringFile('unique', 10_000)} --json --algorithm`,
        atMost: 5,
      },
    ];
    return rows.map(({ work, name, words, atMost }) => {
      const builtIn = ringleader(`${words} ${name}`);
      const file = { ...builtIn, words: builtIn.words.with(-1, join(root, `bench/files/${name}.ts`)) };
      const [theirs, ours] = measure([file, builtIn], 3);
      if (countIn(theirs, 'messages') !== countIn(ours, 'messages'))
        throw new Error(`${work}: the two did different work`);
      return timeRatio(`${work}, a user's file against built in`, theirs, ours, atMost);
    });
  },
};
