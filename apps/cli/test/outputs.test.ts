// @module-tag slow
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kindOfFile } from '../../../packages/runtime/node/src/files/kinds.js';
import { main, ringleader, root, scratch } from '../../../test/support/cli.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const contents = (folder) => Object.fromEntries(readdirSync(folder).map((name) => [name, read(folder, name)]));

/** Runs a line of bash, in which `ringleader` is the built command. */
function shell(line, cwd) {
  const script = `set -o pipefail; ringleader() { "${process.execPath}" "${main}" "$@"; }; ${line}`;
  return new Promise((resolve) => {
    execFile('bash', ['-c', script], { cwd }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const FILES = {
  'mine.ts': read(root, 'examples/algorithms/greatest-label.ts'),
  'lab.json': read(root, 'examples/exercise/lab.json'),
  'importer.ts': "import './empty.js'; export { default } from './mine.ts';",
  'empty.js': '',
  'feedback.txt': `${read(root, 'fixtures/outputs/0.2.0/feedback.txt')}Well done.\n`,
  'ring.txt': '3,1,2\n',
  'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'sweep.csv': read(root, 'fixtures/outputs/0.1.0/sweep.csv'),
};

test('whatever a command writes is known again as its kind', async () => {
  const cwd = scratch(FILES);
  await Promise.all(
    [
      'run 2,1 --trace trace',
      'draw 2,1 --theme dark --out diagram',
      'draw 2,1 --format ring --out diagram-ring',
      'draw 2,1 -a franklin --format shiviz > shiviz',
      'sweep -a uk -n 4 --samples 1 --out sweep --plot plot.svg',
      'check uk --up-to 2 --out check',
      'export uk --ring 2,1 --out promela',
      'check mine.ts --spec lab.json --up-to 2 --out marks',
    ].map((command) => shell(`ringleader ${command}`, cwd)),
  );
  for (const name of ['trace', 'diagram', 'diagram-ring', 'shiviz', 'sweep', 'plot.svg', 'check', 'marks', 'promela']) {
    expect(kindOfFile(join(cwd, name))).toBe(/\w+/.exec(name)[0]);
  }
  expect(read(cwd, 'shiviz')).toMatch(/^\(\?<host>.*\n\np0/);
});

test.each([
  ['run 3,1,2 --trace mine.ts', /mine.ts is not a trace/],
  ['run --file - --trace ring.txt < ring.txt', /ring.txt is an input/],
  ['draw 3,1,2 --out logo.svg', /logo.svg is not a diagram/],
  ['check uk --up-to 30 --trace sweep.csv', /a trace is not a .csv file/],
  ['draw 3,1,2 --out run.tex --overwrite', /run.tex would be misnamed/],
  ['export uk --ring 2,1 --out model.SVG', /end its name in .pml/],
  ['sweep --out runs.xlsx', /misnamed/],
  ['check uk --up-to 30 --out result.csv', /misnamed/],
  ['run 3,1,2 -a mine.ts --trace mine.ts --overwrite', /mine.ts is an input/],
  ['run 3,1,2 -a importer.ts --trace empty.js', /empty.js is an input/],
  ['draw 3,1,2 -a importer.ts --out empty.js', /empty.js is an input/],
  ['worst importer.ts --trace mine.ts --overwrite', /mine.ts is an input/],
  ['check importer.ts --spec lab.json --out empty.js', /empty.js is an input/],
  ['run 3,1,2 --trace feedback.txt --overwrite', /left alone.*remove it/],
  ['check uk --up-to 30 --out a --trace a.journal', /the same file/],
  ['check mine.ts --spec lab.json --out sweep.csv', /not a table of marks/],
  ['sweep --out new.csv --restart --plot logo.svg', /logo.svg is not a plot/],
  ['merge sweep.csv --out mine.ts --restart', /left alone/],
  ['draw 3,1,2 --out ring.txt >> ring.txt', /standard output and a diagram/],
  ['sweep -n 8 --seed 1 --seed 2', /--seed is given twice/],
  ['run 3,1,2 --header --no-header', /not both/],
])('%s is refused, and changes nothing', async (command, message) => {
  const cwd = scratch(FILES);
  expect(await shell(`ringleader ${command}`, cwd)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(contents(cwd)).toEqual(FILES);
});

test.each([
  ['run 2,1 --trace f', '"time":1', '"time":2'],
  ['check chang-roberts --rings unique --up-to 3 --trace f', '"time":1', '"time":2'],
  ['worst uk -n 3 --trace f', '"time":1', '"time":2'],
  ['draw 2,1 --out f', 'U_k', 'Mine'],
  ['export uk --ring 2,1 --out f', 'SPIN', 'Spin'],
  ['merge sweep.csv --plot f.svg', 'messages', 'letters'],
  ['merge sweep.csv --out f --restart', ',33,', ',34,'],
  ['sweep -a uk -n 4 --samples 1 --out f', 'holds', 'undecided'],
  ['check uk --up-to 2 --out f --restart', '"uk"', '"ak"'],
  ['check mine.ts --spec lab.json --up-to 2 --out f', 'mine.ts,', 'mine.ts,un'],
])('%s replaces its own file, but an edited one only with --overwrite', { tags: 'slow' }, async (command, from, to) => {
  const cwd = scratch(FILES);
  const path = join(cwd, / (f\S*)/.exec(command)[1]);
  const { code } = await ringleader(command, { cwd });
  const written = read(path);
  expect((await ringleader(command, { cwd })).code).toBe(code);
  writeFileSync(path, written.replace(from, to));
  expect(await ringleader(command, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining('--overwrite') });
  expect(read(path)).toBe(written.replace(from, to));
  expect((await ringleader(`${command} --overwrite`, { cwd })).code).toBe(code);
  expect(read(path)).toBe(written);
});

test('marks are not replaced by those of fewer students, or of another exercise', { tags: 'slow' }, async () => {
  const other = JSON.stringify({ ...JSON.parse(FILES['lab.json']), name: 'other' });
  const cwd = scratch({ ...FILES, 'other.json': other });
  const mark = (files) => ringleader(`check ${files} --up-to 2 --out marks.csv`, { cwd });
  await mark('mine.ts --spec lab.json');
  const before = read(cwd, 'marks.csv');
  expect((await mark('importer.ts --spec lab.json')).stderr).toMatch(/not being marked now \(mine.ts\).*--overwrite/);
  expect((await mark('mine.ts --spec other.json')).stderr).toMatch(/another exercise.*--overwrite/);
  expect(read(cwd, 'marks.csv')).toBe(before);
  await mark('mine.ts importer.ts --spec lab.json');
  expect(read(cwd, 'marks.csv')).toContain('importer.ts');
});

test('lists add up, and do not take in their defaults', async () => {
  const { cells } = (await ringleader('sweep -a uk --algorithm ak -n 4 -n 5,6 --samples 1 --json')).json();
  expect(cells.map(({ algorithm, n }) => algorithm + n).join()).toBe('uk4,uk5,uk6,ak4,ak5,ak6');
  const { rows } = (await ringleader('table -a uk -n 3 -n 4 -k 2 --json')).json();
  expect(new Set(rows.map(({ n }) => n))).toEqual(new Set([3, 4]));
});

describe('devices and pipes', () => {
  test('/dev/stdout is added to, where the shell has sent it to a file', async () => {
    const cwd = scratch({ log: 'mine\n' });
    await shell('ringleader run 2,1 --trace /dev/stdout >> log', cwd);
    expect(read(cwd, 'log')).toMatch(/^mine\n\{"format":"ringleader-trace"[^]*\{"end".*\n$/);
  });

  test('- is standard output, and makes no file', async () => {
    const { stdout } = await shell('ringleader run 2,1 --trace - && ls -A | wc -l', scratch());
    expect(stdout).toMatch(/^\{"format":"ringleader-trace"[^]*\n *0\n$/);
  });

  test.each([
    ['run 2,1 --trace -', 'replay saved'],
    ['check chang-roberts --rings unique --up-to 3 --trace /dev/stdout', 'replay saved'],
    ['check uk --up-to 3 --out -', 'merge saved'],
    ['sweep -a uk -n 4 --out -', 'merge saved'],
  ])('%s has standard output to itself, and reports on standard error', async (command, opening) => {
    const { code, stdout, stderr } = await shell(`ringleader ${command}`, scratch());
    const opened = await ringleader(opening, { cwd: scratch({ saved: stdout }) });
    expect([opened.code, stderr]).toEqual([code, expect.stringContaining('verdict')]);
  });

  test.each(['run 2,1 --trace - --json', 'sweep -a uk -n 4,5 --out - --plot -'])('%s is refused', async (command) => {
    expect(await ringleader(command)).toMatchObject({ code: 2, stderr: expect.stringContaining('only one output') });
  });

  test('a named pipe gets the whole of a long trace, and a sweep needs no file', async () => {
    const cwd = scratch();
    const run = 'ringleader run 1,2,3 -a bk -k 100 --trace pipe > /dev/null';
    const { stdout } = await shell(`mkfifo pipe; ${run} & awk 'END { print NR; print }' pipe; wait`, cwd);
    const [lines, last] = stdout.split('\n');
    expect(Number(lines)).toBeGreaterThan(40_000);
    expect(JSON.parse(last).end.steps).toBe(lines - 2);
    expect((await ringleader('sweep -a uk -n 4 --out /dev/stdout')).stdout).toMatch(/^run,algorithm,/);
  });

  test('a closed pipe is quiet, and leaves the exit code to the verdict', async () => {
    expect(await shell('ringleader run 1,2,1,2 -a uk -k 500 --force --trace /dev/stdout | head -c 2')).toEqual({
      code: 1,
      stdout: '{"',
      stderr: expect.stringMatching(/^ring [^]*\nverdict /),
    });
  });
});

describe('a failed write is one line', () => {
  test.runIf(existsSync('/dev/full')).each([
    ['run 3,1,2 > /dev/full', 'standard output'],
    ['--help > /dev/full', 'standard output'],
    ['run 3,1,2 -a mine.ts --trace /dev/full', '/dev/full'],
  ])('%s', async (command, name) => {
    expect(await shell(`ringleader ${command}`, scratch(FILES))).toMatchObject({
      code: 2,
      stderr: `error: cannot write ${name}: no space left on device\n`,
    });
  });

  test.each([
    ['generate distinct -n 1000 > a', 'standard output', ['a']],
    ['run 3,1,3,2 --trace a', 'a', []],
    ['draw 3,1,3,2 --out a', 'a', []],
    ['sweep -a uk -n 4 --out a', 'a.journal', ['a.journal']],
  ])('%s, past a limit on size', async (command, name, left) => {
    const cwd = scratch();
    expect(await shell(`ulimit -f 1; ringleader ${command}`, cwd)).toMatchObject({
      code: 2,
      stderr: `error: cannot write ${name}: file too large\n`,
    });
    expect(readdirSync(cwd)).toEqual(left);
  });
});

describe('the size of a trace', () => {
  // It passes `laps` tokens round, says so once, and declares either no cost or an enormous one.
  const busy = (laps, costs = '{}') => `export default {
    name: 'busy', rings: 'any', knows: [], termination: 'implicit', costs: ${costs},
    start(self, io) { console.log('started'); io.elect(); io.send(0); return {}; },
    receive(state, lap, io) { if (lap < ${laps}) io.send(lap + 1); },
  };`;

  test('is refused before a byte is written, though no cost is declared', { tags: 'slow' }, async () => {
    const cwd = scratch({ 'busy.js': busy(1.1e7) });
    expect(await shell('ulimit -f 0; ringleader run --ring 1 -a busy.js --max-messages 2e7 --trace t', cwd)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/^started\nerror: .* over 1 GB.*--force.*\n$/),
    });
    expect(readdirSync(cwd)).toEqual(['busy.js']);
  });

  test('is not judged by a declared cost, and counting it prints nothing twice', async () => {
    const cwd = scratch({ 'busy.js': busy(4e4, "{ messages: { formula: 'many', atMost: () => 1e9 } }") });
    expect(await ringleader('run --ring 1 -a busy.js --trace t', { cwd })).toMatchObject({
      code: 0,
      stderr: 'started\n',
    });
    expect(read(cwd, 't').length).toBeGreaterThan(5e6);
    expect(kindOfFile(join(cwd, 't'))).toBe('trace');
  });
});
