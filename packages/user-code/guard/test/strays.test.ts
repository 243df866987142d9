import { expect, test } from 'vitest';
import { findStray } from '../src/strays.js';

/** What is found in fields that are written so, after the code before them. */
function strayIn(fields, before = '') {
  const code = `${before}\nreturn {\n${fields}\n};`;
  return findStray(new Function(code)(), { start: true }, code);
}

test.each([
  ['complexity: { messages: ({ n }) => n }', 'complexity'],
  ['properties: [{ check: () => false }, { check() {} }]', 'properties'],
  ['checks: [() => false]', 'checks'],
  ['// winner says who wins.\nwinner() {}', 'winner'],
  ['/**\n * The winner.\n */\nwinner() {}', 'winner'],
])('refuses %j, which nothing calls', (fields, name) => {
  expect(strayIn(fields)).toContain(`"${name}" is unknown, and nothing calls`);
});

test.each([
  ['rules: { beats() {} }, start() { this.rules.beats(); }', ''],
  ['on: { vote() {} }, start(kind) { this.on[kind](); }', ''],
  ['rules: { beats }, start() { beats(); }', 'function beats() {}'],
  ['logger: log, start() { log.info(); }', 'const log = { info() {}, warn() {} };'],
  ['author: { name: "A", years: [1979] }', ''],
])('allows %j', (fields, before) => {
  expect(strayIn(fields, before)).toBeUndefined();
});
