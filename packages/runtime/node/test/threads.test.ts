import { it } from 'vitest';
import { runExamples } from '../../../../test/support/examples.js';

const page = (...blocks) => blocks.map(([language, text]) => `\`\`\`${language}\n${text}\n\`\`\``).join('\n\n');

const program = `// file: program.mjs
import { loadLiveAlgorithm, runScenario } from '@ringleader/node';
import { makeRing } from '@ringleader/ring';

const algorithm = 'examples/algorithms/subtly-wrong.ts';
try {
  const { report } = await runScenario({ algorithm, ring: makeRing([1]) });
  console.log(report.n, (await loadLiveAlgorithm(algorithm)).algorithm.termination);
} catch (error) {
  console.log(error.message);
}`;

it('starts threads whatever flags the calling program was given', () => {
  runExamples(page(['js', program], ['console', '$ node --input-type=module < program.mjs\n1 explicit']));
});

it('fails, and does not hang, if no thread can start', () => {
  const hook = `// file: hook.cjs
if (!require('node:worker_threads').isMainThread) throw new Error('no threads today');`;
  const session =
    '$ NODE_OPTIONS="--require ./hook.cjs" node program.mjs\na thread could not start: Error: no threads today';
  runExamples(page(['js', program], ['js', hook], ['console', session]));
});
