// Each test starts real processes, up to thirty.
// @module-tag slow
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { call, serve } from '../../../packages/engines/live/test/support/proxy.js';
import { main, ringleader, scratch, withoutProgress } from '../../../test/support/cli.js';

const PATIENT = '--timeout 100';
const SECRET = 'a secret for these tests alone';
const pick = ({ ok, n, leaders, leaderLabel, messages }) => ({ ok, n, leaders, leaderLabel, messages });

const FILES = {
  'greatest.ts': `
    console.log('loading');
    export default {
      name: 'greatest', rings: 'distinct', knows: [], termination: 'explicit',
      start(self: { label: string }, io) { console.log('starting'); io.send({ label: self.label }); return self; },
      receive(state, message, io) {
        if (message.won) { io.learn(message.label); io.halt(); if (message.label !== state.label) io.send(message); }
        else if (message.label > state.label) io.send(message);
        else if (message.label === state.label) { io.elect(); io.send({ label: state.label, won: true }); }
      },
    };`,
  // The code tells the id of its node, which started it, once the ring is whole. Then they talk for ever.
  'endless.js': `export default {
    name: 'endless', rings: 'any', knows: ['n'], termination: 'explicit',
    start({ n }, io) { io.send(0); return { n }; },
    receive({ n }, hops, io) { if (hops === n) console.error('pid ' + process.ppid); io.send(hops + 1); },
  };`,
  // It is numeric, so that no simulation tests its labels before the nodes start.
  'stuck.js': `export default {
    name: 'stuck', rings: 'any', knows: [], termination: 'explicit', numeric: true, start() { for (;;); }, receive() {},
  };`,
  // Told k = 1 it elects, once its timer has fired. Otherwise it talks until the timer ends it.
  'late.js': `let fired = false;
  export default {
    name: 'late', rings: 'any', knows: ['k'], termination: 'explicit',
    start({ k }, io) {
      const print = () => { console.log('tick'); fired = true; };
      setInterval([print, () => process.exit(0), () => { throw new Error('oops'); }, () => { for (;;); }][k - 1], 1);
      io.send(0);
      return {};
    },
    receive(state, message, io) { if (fired) { io.elect(); io.halt(); } else io.send(0); },
  };`,
  'ticking.js': `setInterval(() => console.log('tick'), 1);
  export { default } from './late.js';`,
  // It keeps more and more: in one step, in many, outside the heap, or from a timer.
  'greedy.js': `const kept = [];
  const keep = () => kept.push(Array(1e6).fill(0.5));
  export default {
    name: 'greedy', rings: 'any', knows: ['k'], termination: 'explicit',
    start({ k }, io) { if (k === 4) setInterval(keep, 1); io.send(0); return { k }; },
    receive({ k }, message, io) {
      while (k === 1) kept.push(kept.length);
      if (k === 2) keep();
      if (k === 3) kept.push(Buffer.alloc(1e7, 1));
      io.send(0);
    },
  };`,
  // Two processes draw lots until they differ.
  'lots.js': `export default {
    name: 'lots', rings: 'any', knows: ['k'], termination: 'explicit', randomised: true,
    accepts: (labels) => labels.length === 2,
    costs: { messages: { atMost: ({ k }) => 1000 ** k } },
    effort: ({ k }) => ({ messages: 1000 ** k }),
    start({ label }, io) { const lot = io.random(2); io.send({ lot }); return { label, lot }; },
    receive(state, message, io) {
      if (message.kind === 'won') { io.learn(message.label); io.halt(); }
      else if (message.lot === state.lot) io.send({ lot: (state.lot = io.random(2)) });
      else if (message.lot < state.lot) { io.elect(); io.send({ kind: 'won', label: state.label }); io.halt(); }
    },
  };`,
  'stuck-loading.js': 'for (;;);',
  'exits-loading.js': 'process.exit(0);',
  'exits.js': `export default {
    name: 'exits', rings: 'any', knows: [], termination: 'explicit', start() { process.exit(0); }, receive() {},
  };`,
};

const OFFLINE = `
  import dns from 'node:dns';
  import { Server, Socket } from 'node:net';
  dns.lookup = Server.prototype.listen = Socket.prototype.connect = () => process.exit(99);`;

// Time stands still until SIGUSR2, and then passes only as data arrives. So however slow the machine is, a link times
// out only if it is silent while another is heard.
const TRAFFIC_CLOCK = `
  import { Socket } from 'node:net';
  let [now, stride] = [0, 0];
  process.on('SIGUSR2', () => (stride = 200_000));
  performance.now = () => now;
  const { push } = Socket.prototype;
  Socket.prototype.push = function (chunk) { now += stride; return push.call(this, chunk); };`;

/** The command, left running. */
function start(args, options) {
  const child = spawn(process.execPath, [main, ...args.split(' ')], options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const errors = [];
  const lines = createInterface(child.stderr).on('line', (line) => errors.push(line));
  const pids = () => errors.flatMap((line) => /^pid (\d+)/.exec(line)?.[1] ?? []).map(Number);
  return {
    child,
    ended: once(child, 'close').then(([code, signal]) => ({ code, signal, stderr: errors.join('\n') })),
    async pids(count) {
      while (pids().length < count) await once(lines, 'line');
      return pids();
    },
  };
}

/** Each node takes any free port and prints it. It calls a relay, which waits until the next node's port is known. */
function startRing(nodes, options, optionsByIndex = {}) {
  const addresses = nodes.map(() => ({}));
  for (const each of addresses) each.known = new Promise((resolve) => (each.tell = resolve));
  const startNode = async (args, i) => {
    const relay = await serve(async (near) => {
      const far = call(await addresses[(i + 1) % nodes.length].known);
      near.pipe(far.on('close', () => near.end())).pipe(near);
    });
    onTestFinished(relay.close);
    const node = start(`node --listen 0 --next ${relay.address} ${args}`, { ...options, ...optionsByIndex[i] });
    const output = [];
    createInterface(node.child.stdout).on('line', (line) => output.push(line));
    const findAddress = (chunk) => /at (127\S+)/.test(chunk) && addresses[i].tell(/at (127\S+)/.exec(chunk)[1]);
    for (const stream of [node.child.stdout, node.child.stderr]) stream.on('data', findAddress);
    return { ...node, ended: node.ended.then((end) => ({ ...end, stdout: output.join('\n') })) };
  };
  return Promise.all(nodes.map(startNode));
}

const endsOf = async (nodes) => Promise.all((await nodes).map(({ ended }) => ended));

describe('live', () => {
  const RING = Array.from({ length: 30 }, (_, i) => (i === 17 ? 99 : (i * i) % 23)).join();

  test.each(['uk', 'ak', 'bk', 'sk'])('with 30 processes agrees with run for %s', async (algorithm) => {
    const cwd = scratch();
    const live = await ringleader(`live ${RING} -a ${algorithm} --json ${PATIENT}`, { cwd });
    expect([live.code, withoutProgress(live.stderr)]).toEqual([0, '']);
    expect(pick(live.json())).toEqual(pick((await ringleader(`run ${RING} -a ${algorithm} --json`, { cwd })).json()));
  });

  test.each([
    '10,9,010 --label-type text -a chang-roberts',
    '1,2,1,2 -a views',
    '0,0,1,1 -a weak',
    '--ring 007',
    '2,1 -a ./greatest.ts',
  ])('%s agrees with run', async (args) => {
    const cwd = scratch(FILES);
    const [live, run] = await Promise.all(
      [`live ${args} ${PATIENT}`, `run ${args}`].map((line) => ringleader(`${line} --json`, { cwd })),
    );
    expect([live.code, pick(live.json())]).toEqual([0, pick(run.json())]);
  });

  test.each(['1,1,2,2 -a uk', '1,1,1,1,2 -k 2', '1,2,3 -a bounded-views --bounds 4,5', 'bk'])(
    'refuses %s as run does',
    async (args) => {
      const [live, run] = await Promise.all([ringleader(`live ${args}`), ringleader(`run ${args}`)]);
      expect([live.code, live.stderr]).toEqual([2, run.stderr]);
    },
  );

  test.each([
    [`${[...Array(101).keys()].join()} --force`, 'over the limit of 100'],
    ['1,2,3 -a bk -k 1000', 'allowed live'],
    ['1,2,3 -a timed-segments', 'needs synchronous rounds'],
  ])('refuses what cannot be run live (%#)', async (args, reason) => {
    expect(await ringleader(`live ${args}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
  });

  test('with --force, two leaders are exit 1 and a silent ring is exit 3', async () => {
    const two = await ringleader(`live 1,1,1,1,2 -k 2 --force --json ${PATIENT}`);
    expect([two.code, pick(two.json())]).toEqual([
      1,
      pick((await ringleader('run 1,1,1,1,2 -k 2 --force --json')).json()),
    ]);
    const silent = await ringleader(`live 1,1,2,2 -a uk --force ${PATIENT}`);
    expect(silent).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('no leader; 1,1,2,2 has no unique label'),
    });
  });

  test("a user's file draws random numbers, and its claims are heeded", async () => {
    const cwd = scratch(FILES);
    const live = (args) => ringleader(`live ${args} -a ./lots.js ${PATIENT}`, { cwd });
    expect(await Promise.all(['1,1', '1,1,1', '1,1 -k 3'].map(live))).toMatchObject([
      { code: 0, stdout: expect.stringContaining('confirmed') },
      { code: 2, stderr: (await ringleader('run 1,1,1 -a ./lots.js', { cwd })).stderr },
      { code: 2, stderr: expect.stringContaining('sends about 1,000,000,000 messages') },
    ]);
  });

  const endless = () => start(`live 1,2,3 -a ./endless.js --max-messages 1e12 ${PATIENT}`, { cwd: scratch(FILES) });
  const expectGone = (pids) => pids.forEach((pid) => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));

  test('a killed process ends the rest with exit 3', async () => {
    const live = endless();
    const pids = await live.pids(3);
    process.kill(pids[1], 'SIGKILL');
    const stderr = expect.stringMatching(/no verdict: process \d \(label \d\) was killed by SIGKILL/);
    expect(await live.ended).toMatchObject({ code: 3, stderr });
    expectGone(pids);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('%s leaves no process behind', async (signal) => {
    const live = endless();
    const pids = await live.pids(3);
    live.child.kill(signal);
    // The processes share its standard error, which closes only when the last of them has ended.
    expect(await live.ended).toEqual({ code: null, signal, stderr: expect.stringMatching(/^(pid \d+\n?){3}$/) });
    if (signal !== 'SIGKILL') expectGone(pids);
  });

  test('an endless loop in every process is exit 3', async () => {
    const args = 'live --ring 1 -a ./stuck.js --timeout 0.5 --max-step-seconds 1000';
    const { code, stderr } = await ringleader(args, { cwd: scratch(FILES) });
    expect([code, stderr]).toEqual([3, expect.stringMatching(/no process has answered.*endless loop/)]);
  });
});

describe.each(['live 1,2', 'node --label 1 --listen 0 --next nowhere'])("%s with a user's file", (command) => {
  test.each([
    ['stuck-loading.js --max-step-seconds 0.2', 3, 'while loading, your code did not return within 0.2 s'],
    ['exits-loading.js', 2, 'process.exit is not allowed'],
  ])('ends on %s', async (args, code, reason) => {
    const result = await ringleader(`${command} -a ./${args}`, { cwd: scratch(FILES) });
    expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(reason) });
  });
});

describe('node', () => {
  test('reads a label with an exponent as its number, and refuses one that is ambiguous or rounded', async () => {
    const argsOf = (label) => `--label ${label} -a chang-roberts ${PATIENT}`;
    const ends = await endsOf(startRing(['1e+05', '100001'].map(argsOf)));
    expect(ends.map(({ stdout }) => /^leader +(.*)/m.exec(stdout)?.[1])).toEqual([
      'another node, label 100001',
      'this node, label 100001',
    ]);
    for (const [label, cause] of Object.entries({ '1e5': 'ambiguous', '1.23457E+15': 'rounded' })) {
      const { code, stderr } = await ringleader(`node ${argsOf(label)} --listen 0 --next 0`);
      expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
    }
  });

  test('elects under a secret from a file or the environment, and never shows it', async () => {
    const options = { cwd: scratch({ key: `${SECRET}\r\n` }), env: { ...process.env, RINGLEADER_SECRET: SECRET } };
    const nodes = ['--label 3 --secret-file key', '--label 1', '--label 3'].map(
      (args) => `${args} -a uk -k 2 ${PATIENT}`,
    );
    const ends = await endsOf(startRing(nodes, options));
    expect(ends.map(({ code, stdout }) => [code, /^leader +(.*)/m.exec(stdout)?.[1]])).toEqual([
      [0, 'another node, label 1'],
      [0, 'this node, label 1'],
      [0, 'another node, label 1'],
    ]);
    expect(ends[0].stdout).toContain('TLS');
    expect(JSON.stringify(ends)).not.toContain(SECRET);
  });

  describe("with a user's file that imports another", () => {
    const ENTRY = "// The rules are next door.\nexport { default } from './greatest.ts';\n";
    const startPair = (rules) => {
      const folders = [
        scratch({ 'mine.js': ENTRY, 'greatest.ts': FILES['greatest.ts'] }),
        scratch({ 'copy.js': ENTRY.replaceAll('\n', '\r\n'), 'greatest.ts': rules }),
      ];
      const nodes = ['--label 1 -a ./mine.js', '--label 2 -a ./copy.js'].map((args) => `${args} ${PATIENT}`);
      return startRing(
        nodes,
        {},
        folders.map((cwd) => ({ cwd })),
      );
    };

    test('joins a copy that has another path and other line ends', async () => {
      const ends = await endsOf(startPair(FILES['greatest.ts'].replaceAll('\n', '\r\n')));
      expect(ends.map(({ code }) => code)).toEqual([0, 0]);
    });

    test('names an edit at connection', async () => {
      const nodes = await startPair(FILES['greatest.ts'].replace("'starting'", "'edited'"));
      // The first to be refused leaves, and the other may then wait for a neighbour in vain.
      expect(await Promise.race(nodes.map(({ ended }) => ended))).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/error: .* disagree on the algorithm's code \([0-9a-f]{16} and [0-9a-f]{16}\)/),
      });
    });
  });

  test('prints the provisional results of an implicit algorithm', async () => {
    const [{ stdout }] = await endsOf(startRing([2, 1].map((label) => `--label ${label} -a periods ${PATIENT}`)));
    expect(stdout).toMatch(
      /for now +this node, label 2\nfor now +another node, label 1\nleader +another node, label 1/,
    );
  });

  test('on a false n, every node exits 1 and names the cause', async () => {
    const ring = startRing([1, 2].map((label) => `--label ${label} -a chang-roberts -n 4 ${PATIENT}`));
    for (const { code, stdout } of await endsOf(ring)) {
      expect([code, stdout]).toEqual([1, expect.stringMatching(/not confirmed.*\ncause +n = 4 is false/)]);
    }
  });

  test('forced into two leaders, every node exits 1 and names none', async () => {
    for (const { code, stdout } of await endsOf(
      startRing([1, 1].map(() => `--label 1 -a uk -k 1 --force ${PATIENT}`)),
    )) {
      expect([code, stdout]).toEqual([1, expect.stringContaining('several-leaders')]);
      expect(stdout).not.toMatch(/^leader/m);
    }
  });

  test('a killed node ends the rest with exit 3, and they name a link of its', async () => {
    const args = (label) => `--label ${label} -a ./endless.js -n 4 --max-messages 1e12 --timeout 3000`;
    const cwd = scratch({ ...FILES, 'clock.mjs': TRAFFIC_CLOCK });
    // Only the node after the victim can reach its timeout, so the others must hear of the loss from it.
    const env = { ...process.env, NODE_OPTIONS: '--import ./clock.mjs' };
    const nodes = await startRing([1, 2, 3, 4].map(args), { cwd }, { 2: { env } });
    await nodes[1].pids(1);
    nodes[1].child.kill('SIGKILL');
    await nodes[1].ended;
    nodes[2].child.kill('SIGUSR2');
    for (const { code, stderr } of await endsOf(nodes.toSpliced(1, 1))) {
      expect([code, stderr]).toEqual([
        3,
        expect.stringMatching(/the link from \S+ \(label 2\) to \S+ \(label 3\) failed/),
      ]);
    }
  });

  test('a step that never returns ends the ring with exit 3, and process.exit is a crash', async () => {
    const endOf = async (file) =>
      (await endsOf(startRing([`--label 1 -a ./${file} ${PATIENT}`], { cwd: scratch(FILES) })))[0];
    const [stuck, exits] = await Promise.all([endOf('stuck.js'), endOf('exits.js')]);
    expect(stuck).toMatchObject({ code: 3, stderr: expect.stringContaining('in a step, your code did not return') });
    expect(exits).toMatchObject({ code: 1, stdout: expect.stringMatching(/crash: .*process.exit is not allowed/) });
  });

  test("--json prints one value, whatever a user's file prints", async () => {
    const [node] = await endsOf(startRing([`--label 007 -a ./greatest.ts --json ${PATIENT}`], { cwd: scratch(FILES) }));
    expect([node.code, JSON.parse(node.stdout)]).toMatchObject([0, { leader: true, leaderLabel: '007', messages: 2 }]);
    expect(node.stderr).toMatch(/^loading\n.*starting$/s);
  });

  test.each([
    ['--listen 0 --next 1 -a uk', 'uk needs -k'],
    ['--listen 0 --next 1 -k 2', "required option '-a, --algorithm"],
    ['--label= --listen 0 --next 1 -a uk -k 2', 'a label has 1 to'],
    ['--listen nowhere --next 1 -a uk -k 2', 'write HOST:PORT'],
    ['--listen 0 --next 1 -a uk -k 2 --secret-file missing', "cannot read the secret's file"],
    ['--listen 0.0.0.0:7000 --next 1 -a uk -k 2', 'needs a shared secret'],
    ['--listen 0 --next ring.example:7000 -a uk -k 2', 'needs a shared secret'],
  ])('%s is refused before the network is touched', async (args, reason) => {
    const env = { NODE_OPTIONS: '--import ./offline.mjs', RINGLEADER_SECRET: undefined };
    const result = await ringleader(`node ${args.replace(/^--listen/, '--label 1 --listen')}`, {
      cwd: scratch({ 'offline.mjs': OFFLINE }),
      env,
    });
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(reason) });
  });
});

describe.each([
  ['node', async (args, options) => (await endsOf(startRing([`--label 1 ${args}`], options)))[0]],
  ['live', (args, options) => ringleader(`live --ring 1 ${args}`, options)],
])('%s, on a ring of one', (_, command) => {
  const endOf = (args) => command(`${args} --json --max-messages 1e12 ${PATIENT}`, { cwd: scratch(FILES) });

  test('sends what a timer prints to standard error, and is not kept alive by it', async () => {
    const { code, stdout, stderr } = await endOf('-a ./ticking.js -k 1');
    expect([code, JSON.parse(stdout).ok, stderr]).toEqual([0, true, expect.stringContaining('tick')]);
  });

  test.each([
    [2, 'process.exit is not allowed here; a process stops with io.halt()'],
    [3, 'oops'],
  ])('does not let a timer pass for a verdict (%#)', async (k, thrown) => {
    const { code, stdout } = await endOf(`-a ./late.js -k ${k}`);
    const noVerdict = `outside a step of your code, this was thrown: Error: ${thrown}`;
    expect([code, JSON.parse(stdout)]).toEqual([3, { ok: false, noVerdict }]);
  });

  test('stops a timer that never returns', async () => {
    const { code, stdout } = await endOf('-a ./late.js -k 4 --max-step-seconds 1');
    expect([code, JSON.parse(stdout).noVerdict]).toEqual([
      3,
      expect.stringMatching(/outside a step, .*did not return/),
    ]);
  });

  test.each([1, 2, 3, 4])('stops a file that eats memory (%#)', async (k) => {
    const { code, stdout, stderr } = await endOf(`-a ./greedy.js -k ${k} --max-memory 200 --max-step-seconds 100`);
    const noVerdict = expect.stringContaining('your code outgrew the memory limit of 200 MB (--max-memory)');
    expect([code, JSON.parse(stdout)]).toEqual([3, { ok: false, noVerdict }]);
    expect(stderr).toMatch(/^(node .*\n)?no verdict: .*\n?$/);
  });
});
