// Writes the manual's results page and its plots, by running the commands that the page shows. With --check, it
// writes nothing, and fails if they are out of date.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { SweepSummary } from '@ringleader/experiments';

const root = join(import.meta.dirname, '..');
const page = join(root, 'apps/docs/guide/results.md');
const plots = join(root, 'apps/docs/guide/results');
const work = mkdtempSync(join(tmpdir(), 'ringleader-results-'));
process.on('exit', () => rmSync(work, { recursive: true, force: true }));

/** Any exit code but 0 throws, so the page is written only if everything held. */
function ringleader(command: string): string {
  console.error(`ringleader ${command}`);
  const words = [join(root, 'apps/cli/dist/main.js'), ...command.split(' ')];
  return execFileSync(process.execPath, words, { cwd: work, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

const json = (command: string): unknown => JSON.parse(ringleader(`${command} --json`));
const count = (value: number | bigint): string => value.toLocaleString('en-US');
const shown = (command: string): string => `\`\`\`sh\nringleader ${command}\n\`\`\``;
const table = (header: string[], rows: (string | number)[][]): string =>
  [header, header.map((_, column) => (column === 0 ? '-' : '-:')), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');

function figure(sweep: string, file: string, axes: string, description: string): string {
  const command = `${sweep} --plot ${file} ${axes}`;
  ringleader(command);
  return `${shown(command)}\n\n![${description}](./results/${file})`;
}

function exponents(sweep: string): string {
  const { exponents: fits } = json(sweep) as SweepSummary;
  return table(
    [`exponent in ${fits[0].in}`, 'time', 'messages', 'memory'],
    fits.map((fit) => [
      `\`${fit.algorithm}\``,
      ...[fit.time, fit.messages, fit.memoryBits].map((e) => e?.toFixed(2) ?? ''),
    ]),
  );
}

function costs(sweep: string): string {
  const { cells } = json(sweep) as SweepSummary;
  return table(
    ['algorithm', 'window', 'time', 'messages', 'memory (bits)', 'bits sent'],
    cells.map((cell) => [
      `\`${cell.algorithm}\``,
      cell.params?.window ?? '',
      ...[cell.time, cell.messages, cell.memoryBits, cell.bitsSent].map((cost) => (cost ? count(cost.mean) : '')),
    ]),
  );
}

function worstCase(command: string, seed: number): (string | number)[] {
  const found = json(`${command} --seed ${seed}`) as { runs: number; measured: number; bound: number };
  return [seed, ...[found.runs, found.measured, found.bound].map(count)];
}

/** Each greatest size takes ten to thirty seconds of one core, and the next would take two to four times as long. */
const CLASSICS = { lelann: [8, 12, 15], 'chang-roberts': [8, 12, 16], peterson: [8, 12, 16, 20, 24] };

function exactWorstCases(algorithm: string, sizes: number[]): (string | number)[][] {
  type Row = { n: number; measured: number; bound: number; rings: number | string; runs: number; worstCase: boolean };
  const { rows } = json(`worst ${algorithm} -n ${sizes.join()}`) as { rows: Row[] };
  if (rows.some((row) => !row.worstCase)) throw new Error(`a search of ${algorithm} was not exhaustive`);
  return rows.map(({ n, measured, bound, rings, runs }) => [
    `\`${algorithm}\``,
    n,
    ...[measured, bound, BigInt(rings), runs].map(count),
  ]);
}

const ringsChecked = (upTo: number): number => (json(`check uk --up-to ${upTo}`) as { rings: number }).rings;

const tableOne = 'table -a uk,ak,bk,sk,fk -n 8,24 -k 3 --format markdown';
const inN = 'sweep -a uk,ak,sk,fk,bk -n 8,16,32,64,128,256,512 -k 3 --samples 30 --out n.csv';
const inK = 'sweep -a uk,ak,sk,fk -n 128 -k 2,4,8,16,32,64 --multiplicity 1 --out k.csv';
const inMultiplicity = 'sweep -a uk,ak,sk,fk -n 128 --multiplicity 2,4,8,16,32,64';
const inWindow =
  'sweep -a bk,wk,ak -n 64 -k 3 --generator ascending --samples 1 --param window=1,2,4,8,16,32,64,128,193 --out window.csv';
const changRoberts = 'worst chang-roberts -n 64';
const [upToEight, upToNine] = [ringsChecked(8), ringsChecked(9)];

const markdown = `<!-- Written by scripts/results.ts. Edit that file, then run: npm run results -->

# Results

\`npm run results\` makes this page and its plots again, from the commands that it shows. Every figure is a count from a
seeded simulation, so it is the same on any machine. [Experiments](./experiments.md) explains the commands.

The rules of A_k and B_k are reconstructions, and S_k, W_k and F_k are this project's designs. A measured worst case or a check
says nothing of larger rings.

## Table 1

${shown(tableOne)}

${ringleader(tableOne)}

## U_k on every ring up to n = 9

${shown('check uk --up-to 9')}

U_k passes on all ${count(upToNine - upToEight)} rings of U\\* with n = 9, and on the ${count(upToEight)} smaller ones. Rings are
counted once up to rotation and order-preserving renaming. [Checking](./checking.md) says what a pass establishes.

## Growth in n

Points are means, vertical bars are 95% confidence intervals, and dotted lines are the declared bounds.

${figure(inN, 'messages-n.svg', '--metric messages', 'Messages against n for U_k, A_k, B_k, S_k and F_k, on log axes')}

${figure(inN, 'time-n.svg', '--metric time', 'Time against n for U_k, A_k, B_k, S_k and F_k, on log axes')}

${exponents(inN)}

## Growth in k

On distinct labels, a looser k makes each algorithm wait longer. B_k, whose time is O(k²n²), is left out so that the
others can be told apart. No algorithm can take less than kn − 1 here, by [our own argument](./impossibility.md#a-sharper-bound),
and F_k takes one lap more.

${figure(inK, 'time-k.svg', '--metric time', 'Time against k on rings of distinct labels, on log axes')}

${exponents(inK)}

When the rings really have multiplicity k, A_k sees 2k + 1 copies of some label within three laps, whatever k is. That
is why \`table\` and \`worst\` search all of K_k.

${figure(inMultiplicity, 'time-multiplicity.svg', '--metric time', 'Time against k on rings of multiplicity k, on log axes')}

## Time against memory

These are the runs of the sweep in n. U_k needs a unique label, and the other four work on every asymmetric ring.

${figure(inN, 'trade.svg', '--metric memoryBits --against time', 'Memory against time for U_k, A_k, B_k, S_k and F_k, on log axes')}

W_k reaches the points between A_k and B_k. This is the ring 1,2,…,64 with k = 3, where both of those take as long as they
have ever been seen to. A window of 1 all but coincides with B_k. A window of kn + 1 = 193 takes A_k's time, with less
memory and fewer messages, though it sends more bits.

${figure(inWindow, 'window.svg', '--metric memoryBits --against time', 'Memory against time for W_k with windows from 1 to 193, between A_k and B_k, on log axes')}

${costs(inWindow)}

## Exact worst cases of the classics

These are the most messages on any ring of distinct labels, the announcement included. Each search makes
[one run for each behaviour](./checking.md#one-run-for-each-behaviour), and prints a ring that has that cost. The two-way
classics are left out, since their costs depend on the schedule too.

${shown(`worst peterson -n ${CLASSICS.peterson.join()}`)}

${table(
  ['algorithm', 'n', 'messages', 'declared bound', 'rings', 'behaviours'],
  Object.entries(CLASSICS).flatMap(([algorithm, sizes]) => exactWorstCases(algorithm, sizes)),
)}

## The local search, against a known answer

Chang–Roberts sends n(n+1)/2 + n messages on just one of the 63! rings of 64 distinct labels. The search starts from
random rings, and is told neither that ring nor that figure.

${shown(`${changRoberts} --seed 1`)}

${table(
  ['seed', 'runs', 'most messages found', 'n(n+1)/2 + n'],
  [1, 2, 3].map((seed) => worstCase(changRoberts, seed)),
)}
`;

const text = await format(markdown, { ...(await resolveConfig(page)), filepath: page });
if (process.argv.includes('--check')) {
  const drawn = readdirSync(work).filter((name) => name.endsWith('.svg'));
  const files = [[page, text], ...drawn.map((name) => [join(plots, name), readFileSync(join(work, name), 'utf8')])];
  for (const [path] of files.filter(([path, fresh]) => readFileSync(path, 'utf8') !== fresh)) {
    console.error(`${basename(path)} is out of date: run npm run results`);
    process.exitCode = 1;
  }
} else {
  rmSync(plots, { recursive: true, force: true });
  cpSync(work, plots, { recursive: true, filter: (path) => !path.endsWith('.csv') });
  writeFileSync(page, text);
}
