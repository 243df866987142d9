// @module-tag slow
import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { main, ringleader, root, scratch } from '../support/cli.js';
import { hasCompiler } from '../support/python.js';

const TERMS = '"rings":"distinct","knows":[],"termination":"explicit"';

/** A folder with a shell script that describes itself, and then runs `step` for each call. */
function scriptIn(step, description = `{${TERMS}}`) {
  const cwd = scratch({
    mine: `#!/bin/sh\nread -r call\necho '${description}'\nwhile read -r call; do\n${step}\ndone\n`,
  });
  chmodSync(join(cwd, 'mine'), 0o755);
  return cwd;
}

test.each(['7', 'null', '[1]', '{"state":1}', '{"a":{}}'])('a program is given back the state %s', async (state) => {
  const step = `case $call in
    *start*) echo '{"state":${state},"do":[["send",0]]}';;
    *'"state":${state},"message":0,"port":1'*) echo '{"state":{"b":1},"do":[["send",1]]}';;
    *'"state":{"b":1},"message":1'*) echo '{"state":0,"do":[["elect"],["halt"]]}';;
    *) exit 1;;
  esac`;
  expect((await ringleader('run --ring 1 -a ./mine --json', { cwd: scriptIn(step) })).json()).toMatchObject({
    ok: true,
    algorithm: 'mine',
  });
});

test('an error is a crash, with its place', async () => {
  const { code, stdout } = await ringleader('run --ring 1 -a ./mine', {
    cwd: scriptIn(`echo '{"error":"no rule","file":"mine.c","line":3}'`),
  });
  expect([code, stdout]).toEqual([1, expect.stringContaining('no rule (at mine.c:3)')]);
});

test.each([
  [
    'exits',
    'echo first >&2; echo last >&2; exit 3',
    /exited \(exit code 3\) before it had answered. Its log ends: "first", "last"/,
  ],
  ['is killed', 'kill -9 $$', /exited \(SIGKILL\)/],
  ['hangs', 'echo waiting >&2', /did not return within 1.5 s.*log ends: "waiting"/],
  ['logs to its output', 'echo hello', /not the protocol, `hello`: it is not JSON/],
  ['gives no state', `echo '{"do":[]}'`, /must have "state"/],
  ['calls what io lacks', `echo '{"state":0,"do":[["toString"]]}'`, /"do" must be a list such as/],
  ['answers twice', `printf '{"state":0}\\n{"state":0}\\n'`, /flooded its output, with more than one line/],
  ['never ends its line', 'cat /dev/zero', /flooded its output, with a line of over 64 MB/],
])('a program that %s has no verdict', { tags: 'slow' }, async (_, step, message) => {
  const { code, stderr } = await ringleader('run 1,2 -a ./mine --max-step-seconds 1.5', { cwd: scriptIn(step) });
  expect([code, stderr]).toEqual([3, expect.stringMatching(message)]);
});

test.each([
  ['{"rings":"distinct"}', /mine is not an algorithm: the field "knows" is missing/],
  [`{${TERMS},"steps":["receive"]}`, /the field "steps"/],
  ['usage: mine FILE', /while loading, .\/mine wrote what is not the protocol, `usage: mine FILE`/],
])('the description %s is refused', async (description, message) => {
  const { code, stderr } = await ringleader('run --ring 1 -a ./mine', { cwd: scriptIn(':', description) });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('a script is a program only if it is executable, and not for Node', async () => {
  const cwd = scriptIn(`echo '{"state":0}'`);
  chmodSync(join(cwd, 'mine'), 0o644);
  expect((await ringleader('run --ring 1 -a ./mine', { cwd })).stderr).toContain('chmod +x');
  const source = readFileSync(join(root, 'test/cases/greatest.mjs'), 'utf8');
  writeFileSync(join(cwd, 'plain'), `#!/usr/bin/env node\n${source}`, { mode: 0o755 });
  writeFileSync(join(cwd, 'other.ts'), `#!/usr/bin/env deno\n${source}`, { mode: 0o755 });
  for (const file of ['./plain', 'other.ts']) expect((await ringleader(`run 1,2 -a ${file}`, { cwd })).code).toBe(0);
});

test('a program that keeps something between calls is refused', { tags: 'slow' }, async () => {
  const step = `case $call in
    *start*) started=yes; echo '{"state":0,"do":[["send",0]]}';;
    *) [ -n "$started" ] && echo '{"state":0,"do":[["elect"],["halt"]]}' || echo '{"state":0}';;
  esac`;
  const { code, stderr } = await ringleader('check ./mine --ring 1', { cwd: scriptIn(step) });
  expect([code, stderr]).toEqual([2, expect.stringContaining('shares something')]);
});

test('a program does not outlive a command that is killed', { tags: 'slow' }, async () => {
  const cwd = scriptIn('trap "" HUP INT TERM; echo $$ > pid.new; mv pid.new pid; exec sleep 60');
  const command = spawn(process.execPath, [main, 'run', '1,2', '-a', './mine', '--max-step-seconds', '60'], {
    cwd,
    stdio: 'ignore',
  });
  await vi.waitUntil(() => existsSync(join(cwd, 'pid')), 60_000);
  const pid = readFileSync(join(cwd, 'pid'), 'utf8').trim();
  const isRunning = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' }).match(new RegExp(`^ *${pid} +[^Z ]`, 'm')) !==
    null;
  expect(isRunning()).toBe(true);
  command.kill('SIGKILL');
  await vi.waitUntil(() => !isRunning(), 20_000);
});

describe.runIf(hasCompiler)('the example in C', { tags: 'slow' }, () => {
  function compiled(change = (source) => source) {
    const cwd = scratch({ 'mine.c': change(readFileSync(join(root, 'examples/algorithms/chang-roberts.c'), 'utf8')) });
    execFileSync('cc', ['-Wall', '-Werror', '-o', 'mine', 'mine.c'], { cwd });
    return { cwd };
  }

  test('passes, with the costs of the built-in election', async () => {
    const [mine, builtIn] = await Promise.all(
      ['./mine', 'chang-roberts'].map(async (name) =>
        (await ringleader(`check ${name} --up-to 6 --json`, compiled())).json(),
      ),
    );
    expect(mine).toMatchObject({ verdict: 'holds', rings: builtIn.rings, messages: builtIn.messages });
  });

  test('fails once it is broken', async () => {
    const options = compiled((source) => source.replace('claim > own', 'claim < own'));
    expect((await ringleader('check ./mine --up-to 3 --json', options)).json().counterexample.property).toBe(
      'invariant',
    );
  });
});
