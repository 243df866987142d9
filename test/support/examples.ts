// Runs the examples of a Markdown page.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';
import { expect } from 'vitest';
import { hasSpin } from '../../packages/formats/promela/test/spin.js';
import { main, root, scratch, withoutProgress } from './cli.js';

const FILE = /^(?:\/\/|#) file: (\S+)\n/;
const COMMENTED_LOG = /console\.log\((.*|\n(?: .*\n)+ *)\); \/\/ (.*)/g;
const GAP = '…';

const libraries = globSync('packages/*/*/package.json', { cwd: root, absolute: true });

export function blocksOf(markdown) {
  const blocks = [];
  marked.walkTokens(marked.lexer(markdown), ({ type, lang = '', text }) => {
    if (type === 'code') blocks.push({ language: /^\w*/.exec(lang)[0], text: `${text}\n` });
  });
  return blocks;
}

function write(path, text, options) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, options);
}

/** A user's folder, with the built packages installed. */
function workingFolder() {
  const folder = scratch({ 'package.json': '{ "type": "module" }' });
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n`;
  write(join(folder, 'node_modules/.bin/ringleader'), launcher, { mode: 0o755 });
  mkdirSync(join(folder, 'node_modules/@ringleader'));
  for (const library of libraries.map(dirname)) {
    symlinkSync(library, join(folder, 'node_modules/@ringleader', basename(library)));
  }
  symlinkSync(join(root, 'node_modules/esbuild'), join(folder, 'node_modules/esbuild'));
  cpSync(join(root, 'examples'), join(folder, 'examples'), { recursive: true });
  return folder;
}

function shell(command, folder) {
  const PATH = [join(folder, 'node_modules/.bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, FORCE_COLOR: undefined };
  return spawnSync('sh', ['-c', `exec 2>&1\n${command}`], { cwd: folder, env, encoding: 'utf8', timeout: 150_000 });
}

function runProgram(source, folder) {
  const expected = [];
  // Each commented call marks its output, so that a line cannot pass for another's.
  const program = source.replace(COMMENTED_LOG, (_, args, text) => {
    return `console.log('@${expected.push(`@${expected.length + 1} ${text}`)}', ${args});`;
  });
  write(join(folder, 'example.mjs'), program);
  const { status, stdout } = shell('node example.mjs', folder);
  expect(status, `exit code of\n${source}\n${stdout}`).toBe(0);
  expect((stdout.match(/^@\d+ .*/gm) ?? []).sort(), `output of\n${source}`).toEqual(expected.sort());
}

const linesOf = (text) => (text.trim() === '' ? [] : text.trimEnd().split(/ *\n/));

function fits([line, ...rest], printed) {
  if (line === undefined) return printed.length === 0;
  if (line.trim() !== GAP) return line === printed[0] && fits(rest, printed.slice(1));
  return rest.length === 0 || printed.some((_, skipped) => fits(rest, printed.slice(skipped)));
}

function runTranscript(transcript, folder) {
  const [preamble, ...exchanges] = transcript.split(/^\$ /m);
  expect(preamble, 'a console block starts with "$ "').toBe('');
  let lastStatus = 0;
  for (const exchange of exchanges) {
    const [command] = /^(?:.*\\\n)*.*\n/.exec(exchange);
    const shown = linesOf(exchange.slice(command.length));
    if (command.startsWith('spin ') && !hasSpin) continue;
    // The previous exit code is restored for `echo $?`.
    const { status, stdout } = shell(`(exit ${lastStatus})\n${command}`, folder);
    expect(shown.length === 0 ? [0] : [0, 1, 2, 3], `exit code of ${command}${stdout}`).toContain(status);
    const printed = linesOf(withoutProgress(stdout));
    if (shown.length > 0 && !fits(shown, printed)) {
      expect(printed.join('\n'), `output of ${command}`).toBe(shown.join('\n'));
    }
    lastStatus = status;
  }
}

/**
 * Fails unless the page's blocks, taken in order in one folder, do what they show.
 * - A block whose first line is `// file: NAME` or `# file: NAME` is saved under that name.
 * - A `js` block is run, and each `console.log(x); // text` must print that text.
 * - The `$` lines of a `console` block are run, and must print what follows them. A line `…` skips lines. A command
 *   with no output shown need only succeed. One that starts with `spin` is skipped where that is not installed.
 * Returns the folder.
 */
export function runExamples(markdown, folder = workingFolder()) {
  for (const { language, text } of blocksOf(markdown)) {
    const [heading, name] = FILE.exec(text) ?? [];
    // The comment stays in code, so that line numbers hold. JSON and CSV have no comments.
    if (name) write(join(folder, name), /\.[cm]?[jt]s$/.test(name) ? text : text.slice(heading.length));
    else if (language === 'js') runProgram(text, folder);
    else if (language === 'console') runTranscript(text, folder);
  }
  return folder;
}
