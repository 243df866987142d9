import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { root } from './support/cli.js';
import { blocksOf, leftIn, runExamples, unmentionedNeeds } from './support/examples.js';
import { hasCompiler, hasPython } from './support/python.js';

const generated = ['apps/docs/{algorithms,reference}', 'apps/docs/guide/results.md', '**/CHANGELOG.md'];
const pages = globSync('**/*.md', { cwd: root, ignore: ['**/{node_modules,dist}', ...generated] }).sort();
const read = (page) => readFileSync(join(root, page), 'utf8');
const hasExample = (page) => blocksOf(read(page)).some(({ language }) => ['js', 'console', 'sh'].includes(language));
const lacksTools = (page) =>
  (!hasPython && /\w\.py\b/.test(read(page))) || (!hasCompiler && /^\$ cc /m.test(read(page)));
const isInManual = (page) => page.startsWith('apps/docs/guide/');

test.each(pages.filter(isInManual))('%s says where to get what its blocks need', (page) => {
  expect(unmentionedNeeds(read(page)), 'link to these before the block that needs them').toEqual([]);
});

/** Each page works alone. If no two write the same file, they also work in any order in the reader's one folder. */
const writers = new Map();

test.each(pages.filter((page) => hasExample(page) && !lacksTools(page)))(
  '%s does what it shows',
  { tags: 'slow' },
  async (page) => {
    const folder = runExamples(read(page));
    // A picture that the page's own commands write must be the one that it shows.
    for (const [, name] of read(page).matchAll(/^!\[.*\]\(\/(.+\.svg)\)$/gm)) {
      const [made, shown] = [folder, join(root, 'apps/docs/public')].map((place) => join(place, name));
      if (existsSync(made)) await expect(readFileSync(made, 'utf8')).toMatchFileSnapshot(shown);
    }
    for (const name of isInManual(page) ? leftIn(folder) : []) {
      expect.soft(writers.get(name), `another page that writes ${name}`).toBeUndefined();
      writers.set(name, page);
    }
  },
);

describe('the runner of examples', () => {
  const block = (language, ...lines) => ['```' + language, ...lines, '```', ''].join('\n');

  test('passes a page that is right', () => {
    runExamples(
      block('js', '// file: two.js', 'export default 2;') +
        block('json', '// file: rings/a.json', '[3, 1, 2]') +
        block('js', "import two from './two.js';", "console.log('free');", 'console.log(two, [1]); // 2 [ 1 ]') +
        block('console', '$ cat rings/a.json', '[3, 1, 2]', '$ seq 1 \\', '  5', '1', '…', '4', '5', '…') +
        block('console', '$ echo no >&2; exit 2', 'no', '$ echo $?', '2', '$ ringleader run --file rings/a.json') +
        block('sh', 'npm start -- generate unique -n 3 |', '  cat', 'false', 'ringleader run --file missing.csv') +
        block('sh', 'ringleader run --file missing.csv # takes an hour'),
    );
  });

  test.each([
    ['a wrong value', block('js', 'console.log(1 + 1); // 3'), 'output'],
    ['a wrong value in a long call', block('js', 'console.log(', '  1 + 1,', '); // 3'), 'output'],
    ["another line's value", block('js', 'console.log(3);', 'console.log(2); // 3'), 'output'],
    ['a line that never runs', block('js', 'if (false) console.log(1); // 1'), 'output'],
    ['a missing export', block('js', "import { nothing } from '@ringleader/uk';"), 'exit code'],
    ['wrong output', block('console', '$ ringleader --version', '0.0.0'), 'output'],
    ['output left out with no gap', block('console', '$ seq 3', '1', '2'), 'output'],
    ['lines out of order', block('console', '$ seq 3', '…', '3', '…', '2', '…'), 'output'],
    ['a failure with no output shown', block('console', '$ ringleader run 1,2,1,2'), 'exit code'],
    ['an unknown command', block('console', '$ ringleeder', '…'), 'exit code'],
    ['a transcript with no prompt', block('console', 'ringleader run 1,2'), 'starts with'],
    ['a missing file in a script', block('sh', 'npm start', 'npm start -- run --file your-ring.csv'), 'exit code'],
  ])('fails on %s', (_, page, complaint) => expect(() => runExamples(page)).toThrow(complaint));

  test('names what a page leaves behind', () => {
    expect(leftIn(runExamples(block('console', '$ mkdir idea; touch a.txt')))).toEqual(['a.txt', 'idea']);
  });

  test.each([
    ['the-example-files', block('console', '$ cat examples/lab/lab.json')],
    ['install-a-library', block('js', "import { uk } from '@ringleader/uk';")],
  ])('wants a link to %s before a block that needs it', (anchor, example) => {
    const link = `[See](getting-started.md#${anchor}).\n\n`;
    expect(unmentionedNeeds(example + link)).toEqual([`getting-started.md#${anchor}`]);
    expect(unmentionedNeeds(link + example)).toEqual([]);
  });
});
