// Runs the examples of a Markdown page.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';
import { expect } from 'vitest';
import { hasSpin } from '../../packages/formats/promela/test/spin.js';
import { main, root, scratch, withoutProgress } from './cli.js';

const FILE = /^(?:\/\/|#) file: (\S+)\n/;
const COMMENTED_LOG = /console\.log\((.*|\n(?: .*\n)+ *)\); \/\/ (.*)/g;
const GAP = '…';
/** The workbench's own commands. A node is left out, since it waits for its neighbours. */
const OWN_COMMAND = /^(?:npm start|ringleader(?! node))\b/;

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

/** What a block may need that an empty folder lacks, by the anchor of the section of Getting started that supplies it. */
const NEEDS = {
  // `npm start` is typed in the clone, which has them.
  'the-example-files': ({ text }) => /^(?!npm start).*\bexamples\//m.test(text),
  'install-a-library': ({ lang, text }) => /^js\b/.test(lang) && !FILE.test(text) && text.includes("'@ringleader/"),
};

/** The sections that a page's blocks rely on, though no link before them leads there. */
export function unmentionedNeeds(markdown) {
  const [mentioned, missing] = [new Set(), new Set()];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === 'link') mentioned.add(token.href.split('#')[1]);
    if (token.type === 'heading') mentioned.add(token.text.toLowerCase().replaceAll(' ', '-'));
    if (token.type !== 'code') return;
    for (const [anchor, needs] of Object.entries(NEEDS)) {
      if (needs(token) && !mentioned.has(anchor)) missing.add(`getting-started.md#${anchor}`);
    }
  });
  return [...missing];
}

/** The files and folders that a page's blocks have left in the folder that `runExamples` made. */
export const leftIn = (folder) =>
  readdirSync(folder).filter((name) => !['package.json', 'node_modules', 'examples', 'example.mjs'].includes(name));

/** A user's folder, with the built packages installed and the example files copied. */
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

function runOwnCommands(script, folder) {
  for (const command of script.split(/(?<![\\|])\n+/)) {
    if (!OWN_COMMAND.test(command) || command.includes('# takes ')) return;
    const { status, stdout } = shell(command.replace(/^npm start(?: --)?/, 'ringleader'), folder);
    // 1 is a violation, which an example may be there to show.
    expect([0, 1], `exit code of ${command}\n${stdout}`).toContain(status);
  }
}

/**
 * Fails unless the page's blocks, taken in order in one folder, do what they show.
 * - A block whose first line is `// file: NAME` or `# file: NAME` is saved under that name.
 * - A `js` block is run, and each `console.log(x); // text` must print that text.
 * - The `$` lines of a `console` block are run, and must print what follows them. A line `…` skips lines. A command
 *   with no output shown need only succeed. One that starts with `spin` is skipped where that is not installed.
 * - An `sh` block is run as far as its commands are `ringleader` or `npm start`, and none may be refused. It is not run
 *   from a line whose comment warns of a long wait, as `# takes an hour` does.
 * Returns the folder.
 */
export function runExamples(markdown, folder = workingFolder()) {
  for (const { language, text } of blocksOf(markdown)) {
    const [heading, name] = FILE.exec(text) ?? [];
    // The comment stays in code, so that line numbers hold. JSON and CSV have no comments.
    if (name) write(join(folder, name), /\.([cm]?[jt]s|py)$/.test(name) ? text : text.slice(heading.length));
    else if (language === 'js') runProgram(text, folder);
    else if (language === 'console') runTranscript(text, folder);
    else if (language === 'sh') runOwnCommands(text, folder);
  }
  return folder;
}
