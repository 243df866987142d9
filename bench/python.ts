import { join } from 'node:path';
import { timeRatio, type Benchmark } from './figure.js';
import { markClasses } from './marking.js';
import { countIn, measure, ringleader, root, type Program } from './measure.js';

function checkOf(file: string): Program {
  return { words: [...ringleader('check --up-to 9 --json').words, join(root, 'bench/files', file)] };
}

export const python: Benchmark = {
  name: 'python',
  needs: ['python3'],
  run() {
    const [inPython, inTypeScript] = measure(['uk.py', 'uk.ts'].map(checkOf), 3);
    if (countIn(inPython, 'messages') !== countIn(inTypeScript, 'messages'))
      throw new Error('the two checks did different work');
    const [theirs, ours] = markClasses(['python', 2], ['class', 2]);
    return [
      timeRatio('`check` of U_k, `--up-to 9`, in Python against TypeScript', inPython, inTypeScript, 3),
      timeRatio('marking thirty submissions of the lab, in Python against TypeScript', theirs, ours, 5),
    ];
  },
};
