import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { confineToLoopback } from '../scripts/release/confinement.js';
import { run } from '../scripts/release/working-copy.js';
import { scratch } from './support/cli.js';

const elsewhere = 'http://127.0.0.1:2/';

function workspace(fields = {}, files = {}) {
  const folder = scratch(files);
  mkdirSync(join(folder, 'packages/model/a'), { recursive: true });
  writeFileSync(join(folder, 'packages/model/a/package.json'), JSON.stringify({ name: '@ringleader/a', ...fields }));
  return folder;
}

test("a rehearsal sees none of the user's registries or credentials", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('HOME', scratch({ '.npmrc': `registry=${elsewhere}\n@ringleader:registry=${elsewhere}\n` }));
  vi.stubEnv('npm_config_registry', elsewhere);
  vi.stubEnv('NODE_AUTH_TOKEN', 'precious');
  const folder = workspace();
  const env = confineToLoopback(folder, 1, scratch());
  expect(JSON.stringify(env)).not.toContain('precious');
  const settings = JSON.parse(run('npm config list --json', folder, env));
  expect([settings.registry, settings['@ringleader:registry']]).toEqual(['http://127.0.0.1:1/', 'http://127.0.0.1:1/']);
});

test.each([
  ['publishConfig', { publishConfig: { registry: elsewhere } }, {}],
  ['.npmrc', {}, { '.npmrc': `registry=${elsewhere}` }],
])('a rehearsal refuses a workspace with %s', (setting, fields, files) => {
  expect(() => confineToLoopback(workspace(fields, files), 1, scratch())).toThrow(setting);
});
