// @module-tag slow
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ringleader, scratch } from '../../../test/support/cli.js';

/** Chang and Roberts' election, with some more lines in it. */
const election = ({ top = '', start = '', claim = '' }) => `${top}
export default {
  name: 'mine', rings: 'distinct', knows: ['n'], termination: 'explicit',
  start({ label, n }, io) {
    ${start}
    io.send({ label });
    return { label, n };
  },
  receive(state, message, io) {
    if (message.done) {
      io.learn(message.label);
      if (message.label !== state.label) io.send(message);
      return io.halt();
    }
    ${claim}
    if (message.label > state.label) io.send(message);
    else if (message.label === state.label) {
      io.elect();
      io.send({ ...message, done: true });
    }
  },
};`;

// The lines that must be listed say so.
const FILES = {
  'mine.ts': election({
    top: `import * as rules from './rules.mjs';
      import helper from './helper.cjs';
      import library from 'library';
      import data from './data.json';
      interface Unused { field: number }
      enum Kind { Claim }
      const UNUSED = import.meta.url;
      function unused(a: number): number { // NEVER
        // 😀

        type Local = string;
        return a; // NEVER
      }
      const arrow = (x) => x + 1; // NEVER
      class Box {
        size = Kind.Claim;
        grow() { // NEVER
          this.size++; // NEVER
        }
      }`,
    start: `library(data.a, new Box(), Object.keys(rules), helper.used());
      if (false) {
        io.halt(); // NEVER
      }
      if (typeof label === 'string') helper.used(); // NEVER, but in the tests of purity
      if (n === 5) helper.used();
      if (n === 6) helper.used(); // NEVER
      n === 6 && helper.used(); // NEVER
      let held = n;
      held ??= helper.used(); // NEVER
      held &&= helper.used();
      data.absent?.(...[n]); // NEVER
      data.absent?.[n].push(1); // NEVER
      rules?.same(n);
      const { a = n } = data; // NEVER
      const [first = n] = [];
      ((given = 1) => given)(n); // NEVER
      const inline = n === 6 ? 1 : 2, spread = n < 6
        ? rules.same(1)
        : rules.same(2); // NEVER`,
    claim: `switch (message.done) {
        case undefined:
          break;
        default: // NEVER
          io.send({ // NEVER
            done: false, // NEVER
          });
      }`,
  }),
  'rules.mjs':
    'export const same = (a) => a;\r\nexport function less(a, b) { // NEVER\r\n  return a < b; // NEVER\r\n}\r\n',
  'helper.cjs': `exports.used = () => __dirname;
    exports.unused = function () {
      return require('./lazy.cjs'); // NEVER
    };`,
  'lazy.cjs': 'const one = 1; // NEVER\nmodule.exports = one; // NEVER',
  'data.json': '{ "a": 1 }',
};

const marked = (files) =>
  Object.keys(files)
    .sort()
    .flatMap((file) =>
      files[file].split('\n').flatMap((text, i) => (text.includes('NEVER') ? { file, line: i + 1 } : [])),
    );

test.each([1, 3])('lists just the lines that never ran, with %i threads', async (jobs) => {
  const cwd = scratch(FILES);
  mkdirSync(join(cwd, 'node_modules/library'), { recursive: true });
  writeFileSync(join(cwd, 'node_modules/library/index.js'), 'module.exports = (a) => {\nif (!a)\nthrow a;\n};');
  const { code, json } = await ringleader(`check mine.ts --up-to 5 --coverage --json --jobs ${jobs}`, { cwd });
  expect(code).toBe(0);
  expect(json().neverRan).toEqual(marked(FILES));
});

test('after a violation, no later ring counts, though a sample or another thread has run it', async () => {
  // The first ring of five is 1,2,3,4,5, and only on later ones does a process hear of two smaller labels.
  const files = {
    'mine.mjs': election({
      claim: `if (message.label < state.label) state.beaten = (state.beaten ?? 0) + 1;
        if (state.n === 5 && message.label === state.label && state.beaten === 1) throw new Error('slip');
        if (state.beaten === 2 && state.n === 5) state.twice = true; // NEVER`,
    }),
  };
  const { code, stdout } = await ringleader('check mine.mjs --up-to 5 --coverage --jobs 3', { cwd: scratch(files) });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /1 line had not run when the check stopped:\n {2}mine.mjs:\d+ +if \(state.beaten === 2 .*\(in part\)\n$/,
  );
});

test.each([
  ['uk', 'for a file of yours'],
  ['mine.mjs --out result.json', 'does not go with --out'],
  ['mine.mjs --shard 1/2', 'does not go with --out, --shard'],
  ['mine.mjs --spec lab.json', 'cannot be used with'],
])('refuses check %s --coverage', async (words, reason) => {
  const cwd = scratch({ 'mine.mjs': election({}) });
  const { code, stderr } = await ringleader(`check ${words} --up-to 2 --coverage`, { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
