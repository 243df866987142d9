import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { algorithms } from '@ringleader/catalog';
import type { Algorithm, RingClass } from '@ringleader/core';
import { CLASS_DESCRIPTIONS } from '@ringleader/ring';
import { escapeStars, titleOf, WORKSPACE, writePage } from './pages.js';

/** Each is in its class and in no narrower one, except the last, on which an election can be watched. */
const SAMPLE_RINGS: Readonly<Record<RingClass, string>> = {
  distinct: '2,4,1,3',
  unique: '3,1,3,2',
  asymmetric: '1,1,2,2',
  any: '1,1,2,2',
};

const installing = (name: string): string => `## Install

Until the packages are published, [install this one from a clone](/guide/getting-started#install-a-library) of the
repository. In the clone, name the folder of your project:

\`\`\`sh
npm run install-into -- ../my-project ${name}
\`\`\`

Save the example below in that folder as \`${name}.mjs\`, and run \`node ${name}.mjs\` there. The package is an ES module,
so a file that imports it needs the extension \`.mjs\`, or \`"type": "module"\` in the project's \`package.json\`.

`;

/** Its package's README, with a live figure and a link to its API at the top, and how to install it by its example. */
function pageFor({ name, rings }: Algorithm): string {
  const readme = readFileSync(join(WORKSPACE, 'packages/algorithms', name, 'README.md'), 'utf8');
  const figure = `<Election algorithm="${name}" ring="${SAMPLE_RINGS[rings]}" only="space-time" :step="Infinity" />`;
  const command = ['```sh', `ringleader run ${SAMPLE_RINGS[rings]} --algorithm ${name}`, '```'].join('\n');
  const api = `To use it from a program, see [the API of \`@ringleader/${name}\`](/reference/api/${name}).`;
  return readme
    .replace(/^(?=## )/m, `${figure}\n\n${command}\n\n${api}\n\n`)
    .replace(/^(?=## Example)/m, installing(name));
}

function rowFor(algorithm: Algorithm): string {
  const { name, rings, knows, costs, links = 'one-way', termination } = algorithm;
  const traits = (['synchronous', 'randomised', 'weak'] as const).filter((trait) => algorithm[trait]);
  const unusual = [
    ...(links === 'one-way' ? [] : [links]),
    ...(termination === 'implicit' ? ['implicit termination'] : []),
    ...traits,
  ];
  const bounds = [costs?.time, costs?.messages].map(
    (bound) => (bound?.formula ?? '–') + (bound?.basis === 'measured' ? ' †' : ''),
  );
  const cells = [
    `[${titleOf(algorithm)}](./${name})`,
    [CLASS_DESCRIPTIONS[rings], ...unusual].join('; '),
    knows.join(', ') || 'nothing',
    ...bounds,
  ];
  return `| ${escapeStars(cells.join(' | '))} |`;
}

const overview = (): string => `---
aside: false
pageClass: algorithm-table
---

# The algorithms

Unless its row says otherwise, an algorithm is deterministic, runs on a one-way asynchronous ring, and terminates
explicitly. Each page gives the rules, the costs and whose rules they are. [Choosing an algorithm](/guide/choosing) says
which suits your ring.

| algorithm | for | told | time, at most | messages, at most |
| --- | --- | --- | --- | --- |
${algorithms.map(rowFor).join('\n')}

† The worst that has been seen, not a proved bound.
`;

export function writeAlgorithmPages(): void {
  for (const algorithm of algorithms) writePage(`algorithms/${algorithm.name}.md`, pageFor(algorithm));
  writePage('algorithms/index.md', overview());
  const links = algorithms.map((algorithm) => ({ text: titleOf(algorithm), link: `/algorithms/${algorithm.name}` }));
  writePage('algorithms/sidebar.json', JSON.stringify(links));
}
