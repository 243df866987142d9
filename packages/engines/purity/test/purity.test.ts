// @module-tag slow
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ak } from '@ringleader/ak';
import { check } from '@ringleader/checker';
import { generateRing } from '@ringleader/ring';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { root, scratch } from '../../../../test/support/cli.js';
import { loadCode } from '../../../../test/support/files.js';
import { withSets } from '../../../../test/support/with-sets.js';

const greatest = readFileSync(join(root, 'test/cases/greatest.mjs'), 'utf8');

/** Checks a file that changes the correct `greatest` by these fields, after a first line. */
async function checkVariant(firstLine, fields, options = { upTo: 4 }, files = {}) {
  const source = `${firstLine}\nimport greatest from './greatest.mjs';\nexport default { ...greatest,\n${fields} };`;
  const folder = scratch({ 'greatest.mjs': greatest, 'mine.mjs': source, ...files });
  return check(await loadCode(join(folder, 'mine.mjs')), options);
}

/** The winner's label travels through `place`, and not over the links, wherever `when` is true of the state. */
const through = (place, when = 'true') => `
  start: (self, io) => ({ ...greatest.start(self, io), self }),
  receive(state, message, io) {
    if (message.kind === 'claim' && message.label === state.label) ${place} = state.label;
    greatest.receive(state, message, { ...io, learn: (label) => io.learn(${when} ? ${place} : label) });
  },`;

/** It crowns itself, if the condition is true in a step. */
const rash = (condition) => `
  receive(state, message, io) {
    if (${condition}) io.elect();
    greatest.receive(state, message, io);
  },`;

const also = (statement) => `receive(state, message, io) { ${statement}; greatest.receive(state, message, io); },`;

afterEach(() => vi.restoreAllMocks());

it.each([
  ['identity.mjs', 4, /tells messages .* apart by identity.* receives ⟨token label=1⟩/],
  ['shared-commonjs.mjs', 4, /shares something .* the variable box \(.*shared-commonjs.mjs:3\)/],
  ['shared-with-coins.mjs', 4, /shares something .* the variable winner \(.*shared-with-coins.mjs:2\)/],
  ['shared-when-k-is-loose.mjs', 4, /shares something .*k=2.* \(at .*shared-when-k-is-loose.mjs:9\)/],
  ['shared-from-seven.mjs', 7, /shares something .* on the ring 1,2,3,4,5,6,7,/],
  ['clock.mjs', 4, /reads a clock.* starts .*Date.now .*clock.mjs:5/],
])('refuses %s, and names the cause', async (file, upTo, cause) => {
  const code = await loadCode(`test/cases/${file}`);
  expect(() => check(code, { upTo })).toThrow(cause);
});

it('names the notice at which a step is impure', async () => {
  const fields = 'neighbourCrashed(state) { state.luck = Math.random(); },';
  await expect(checkVariant('', fields)).rejects.toThrow(/is told that label [12] has crashed goes differently/);
});

describe('shared state', () => {
  afterEach(() => [globalThis, Math, Array.prototype, JSON, process].forEach((object) => delete object.smuggled));

  it.each([
    [
      'a closure',
      'const box = (() => { let held; return { get it() { return held; }, set it(x) { held = x; } }; })();',
      'box.it',
      'the variable box',
    ],
    ['a JSON import', "import box from './box.json';", 'box.winner', 'box.json:1'],
    ['a static field', 'class Box { static winner; }', 'Box.winner', 'the variable Box'],
    ['the algorithm itself', '', 'this.winner', 'shares something'],
    ['a global', '', 'globalThis.smuggled', 'through globalThis.smuggled'],
    ['Math', '', 'Math.smuggled', 'through Math.smuggled'],
    ['a prototype', '', 'Array.prototype.smuggled', 'through Array.prototype.smuggled'],
    ['process', '', 'process.smuggled', 'through process.smuggled'],
    ['a function of io', '', 'io.send.smuggled', 'shares something'],
    ["one of Node's modules", "import os from 'node:os';", 'os.smuggled', 'through node:os.smuggled'],
  ])('is found in %s', async (_, firstLine, place, cause) => {
    const checking = checkVariant(firstLine, through(place), { upTo: 3 }, { 'box.json': '{}' });
    await expect(checking).rejects.toThrow(cause);
  });

  it.each([
    [
      'one pair of bounds',
      "knows: ['bounds'],",
      'state.self.bounds.min === 2 && state.self.bounds.max === 9',
      { upTo: 5 },
    ],
    ['the greatest k', "knows: ['k'],", 'state.self.k === 7', { upTo: 6 }],
    [
      'processes that do not initiate',
      "knows: ['initiator', 'n'],",
      '!state.self.initiator && state.self.n === 5',
      { upTo: 5 },
    ],
    ['rounds', "knows: ['n'], synchronous: true,", 'state.self.n === 6', { upTo: 6 }],
    ['two-way links', "knows: ['n'], links: 'two-way',", 'state.self.n === 5', { upTo: 5 }],
    ['coins', "knows: ['n'], randomised: true,", 'state.self.n === 3 && io.random(500) === 77', { upTo: 3 }],
    ['a sample of coins', "knows: ['n'], randomised: true,", 'state.self.n === 6', { upTo: 6, samples: 1 }],
    ['a large ring', "knows: ['n'],", 'state.self.n > 300', { ring: generateRing('descending', { n: 400 }) }],
  ])('is found where it shows only with %s', async (_, terms, when, options) => {
    await expect(checkVariant('let winner;', terms + through('winner', when), options)).rejects.toThrow(
      'the variable winner',
    );
  });

  it('is found with the ports reversed alone', async () => {
    const fields = `links: 'unoriented', termination: 'implicit',
      start(self, io) { io.elect(); io.send(self.label, 0); io.send(self.label, 1); return { best: self.label, ports: [] }; },
      receive(state, label, io, port) {
        if (label <= state.best) return;
        winner = state.best = label;
        io.resign(); io.learn(label); io.send(label, 1 - port);
        if (state.ports.push(port) === 3 && calls++ > 0) io.learn(winner), io.send(label, 1 - port);
      },`;
    await expect(checkVariant('let winner, calls = 0;', fields)).rejects.toThrow('the variable calls');
  });

  it('is found where the steps are too many to confirm each, and a pass then says so', { tags: 'slow' }, () => {
    const smuggling = (when) => () => {
      let winner;
      const receive = (state, message, io) => {
        const elect = () => ((winner = state.word[0]), io.elect());
        ak.receive(state, message, { ...io, elect, learn: (label) => io.learn(when(state) ? winner : label) });
      };
      return { ...ak, receive };
    };
    const checkWith = (fresh) => check({ algorithm: fresh(), fresh }, { upTo: 6 });
    expect(() => checkWith(smuggling(({ k }) => k === 7))).toThrow('shares something');
    expect(checkWith(smuggling(() => false))).toMatchObject({ ok: true, puritySampled: true });
  });

  it('is found in an object that every state holds', async () => {
    const fields =
      `start: (self, io) => ({ ...greatest.start(self, io), box }),` +
      through('state.box.winner').replace(/start.*/, '');
    await expect(checkVariant('const box = { winner: null };', fields)).rejects.toThrow(/shares/);
  });

  it('is found in a file', async () => {
    const path = JSON.stringify(join(scratch(), 'winner'));
    const firstLine = `import fs from 'node:fs'; const box = { get it() { return JSON.parse(fs.readFileSync(${path})); }, set it(x) { fs.writeFileSync(${path}, JSON.stringify(x)); } };`;
    await expect(checkVariant(firstLine, through('box.it'))).rejects.toThrow('no verdict is possible');
  });

  it('is found in a claim', async () => {
    await expect(checkVariant('let calls = 0;', 'accepts: () => calls++ < 5,')).rejects.toThrow(
      /the variable calls.* its claims/,
    );
  });
});

it.each([
  [
    'a constant message',
    "const DONE = { kind: 'done' };",
    `receive(state, message, io) {
      if (message === DONE) return void (state.won || io.send(DONE), io.halt());
      greatest.receive(state, message, { ...io, halt: () => state.won && io.send(DONE) });
    },`,
    'by identity',
  ],
  [
    'a field that JSON drops',
    "const KEY = Symbol.for('won');",
    `receive(state, message, io) {
      const inner = { label: state.label, won: state[KEY] };
      greatest.receive(inner, message, io);
      state[KEY] = inner.won;
    },`,
    /named by a symbol in its state \(at .*mine.mjs:1\)/,
  ],
])('refuses an algorithm that relies on %s', async (_, firstLine, fields, cause) => {
  await expect(checkVariant(firstLine, fields)).rejects.toThrow(cause);
});

it.each([
  [
    'new Date()',
    '',
    'new Date().getUTCHours() === (new Date(0).getUTCHours() + 3) && new Date().getUTCFullYear() < 2000',
    'reads a clock',
  ],
  [
    'a time taken at loading',
    'const loaded = performance.now();',
    'performance.now() - loaded > 3.6e6',
    'performance.now gives',
  ],
  [
    'hrtime',
    'const loaded = process.hrtime.bigint();',
    'process.hrtime.bigint() - loaded > 10n ** 13n',
    'hrtime.bigint gives',
  ],
  ['a clock that it took hold of early', 'const { now } = Date;', 'now() < 1e12', 'reads a clock'],
  [
    'a narrow range of Math.random',
    '',
    'Math.floor(Math.random() * 1000) === 777 && state.won === false',
    'Math.random gives',
  ],
  ['chance at loading', 'const unlucky = Math.random() < 1e-12;', 'unlucky', 'is not deterministic'],
  ['Web Crypto', '', 'crypto.getRandomValues(new Uint32Array(1))[0] === 0', 'getRandomValues gives'],
  ["Node's crypto", "import { randomInt } from 'node:crypto';", 'randomInt(2 ** 40) === 0', 'randomInt gives'],
  ['chance beside a time that it only logs', '', '(String(Date.now()), Math.random() < 1e-12)', 'Math.random gives'],
  [
    'a timer set at loading',
    'let late = false; setTimeout(() => (late = true), 6e4).unref();',
    'late',
    'setTimeout calls back',
  ],
])('refuses an algorithm that is led astray by %s', async (_, firstLine, condition, cause) => {
  const real = [Date, Date.now, Math.random, setTimeout, console.log];
  await expect(checkVariant(firstLine, rash(condition))).rejects.toThrow(cause);
  expect([Date, Date.now, Math.random, setTimeout, console.log]).toEqual(real);
});

it.each([
  ['a promise', 'Promise.resolve().then(() => (state.late = true))'],
  ['an async helper', '(async () => { await 0; state.late = true; })()'],
])('refuses a step that goes on through %s', async (_, statement) => {
  await expect(checkVariant('', also(statement))).rejects.toThrow('acts after its step has ended');
});

it.each([
  ['code that is not in strict mode', "new Function('m', 'm.hops = 1')(message)"],
  ['Reflect.set', "Reflect.set(message, 'hops', 1)"],
  ['a write whose error is caught', 'try { message.hops = 1; } catch {}'],
])('lets a change to a message by %s take effect', async (_, statement) => {
  expect((await checkVariant('', also(statement))).verdict).toBe('holds');
  const fields = also(`${statement}; if (message.hops === 1) io.elect()`);
  expect((await checkVariant('', fields)).counterexample.property).toBe('several-leaders');
});

it.each([
  ['subtraction', 'state.label - message.label > 2', 6],
  ['a constant', 'state.label === 3', 3],
  ['the simulated value', 'message.label > 1000000003 && state.label < 1000000001', 5],
])('refuses an algorithm that reads labels by %s', async (_, condition, upTo) => {
  await expect(checkVariant('', rash(condition), { upTo })).rejects.toThrow('does more with labels than compare them');
});

describe('on one fall of the coins in 300', () => {
  const lucky = (start, condition) => `randomised: true,
    start(self, io) { const state = greatest.start(self, io); if (io.random(300) === 7) ${start}; return state; },
    receive(state, message, io) {
      if (${condition}) io.elect();
      if (message.kind !== 'ping') greatest.receive(state, message, io);
    },`;
  const atTheEnd = (condition) => `message.kind === 'elected' && ${condition}`;

  it.each([
    ['a named field of a list', '(state.flags = []).lucky = true', 'state.flags?.lucky'],
    ['a field that holds undefined', 'state.rival = state.nothing', "'rival' in state"],
  ])('finds a second leader that comes of %s', async (_, start, condition) => {
    const { counterexample } = await checkVariant('', lucky(start, atTheEnd(condition)), { upTo: 2 });
    expect(counterexample.property).toBe('several-leaders');
  });

  it.each([
    [
      'the identity of a constant',
      "const PING = { kind: 'ping' };",
      'io.send(PING)',
      'message === PING',
      'by identity',
    ],
    [
      'a list that a shallow copy shares',
      'const FIRST = { strikes: [] };',
      'Object.assign(state, FIRST)',
      atTheEnd('state.strikes?.push(1) > 1'),
      'shares an object between the states',
    ],
  ])('refuses an algorithm that relies on %s', async (_, firstLine, start, condition, cause) => {
    await expect(checkVariant(firstLine, lucky(start, condition), { upTo: 2 })).rejects.toThrow(cause);
  });
});

it.each([
  ['nothing else', ''],
  ['a constant that looks like a label', 'ttl: 1e9'],
  ['a label inside a text', 'name: `p${self.label}`'],
])('finds rare arithmetic on labels beside %s', async (_, field) => {
  const fields = `knows: ['n'], start: (self, io) => ({ ...greatest.start(self, io), n: self.n, ${field} }),
    ${also('if (state.n === 5) state.gap = state.label - message.label')}`;
  await expect(checkVariant('', fields, { upTo: 5 })).rejects.toThrow(
    /does more with labels.*in the field "gap" \(at .*mine.mjs:5/,
  );
});

it('says that it tested a sample, where a text in the state spells a label in a form of its own', async () => {
  const fields = also('state.last = String(message.label).padStart(12)');
  expect(await checkVariant('', fields)).toMatchObject({ verdict: 'holds', puritySampled: true });
});

it.each([
  [
    'does arithmetic',
    "invariants: [{ name: 'close', holds: ({ labels }) => Math.max(...labels) - Math.min(...labels) < labels.length }]",
    'does more with labels',
  ],
  ['is left to luck', "invariants: [{ name: 'luck', holds: () => Math.random() > 1e-9 }]", 'is not deterministic'],
])('refuses a claim that %s', async (_, fields, cause) => {
  await expect(checkVariant('', fields)).rejects.toThrow(new RegExp(`${cause}.*its claims`));
});

it.each(['Buffer', 'crypto', 'Intl', 'Array.prototype'])('finds a flag that is raised on %s', async (box) => {
  const fields = `receive(state, message, io) {
      if (message.kind === 'claim' && message.label === state.label) ${box}.decided = true;
      greatest.receive(state, message, { ...io, learn: (label) => ${box}.decided && io.learn(label) });
    },`;
  try {
    await expect(checkVariant('', fields)).rejects.toThrow(`through ${box}.decided`);
  } finally {
    delete box.split('.').reduce((object, key) => object[key], globalThis).decided;
  }
});

it('tests a failing run again, on a ring that the sample of whole runs leaves out', { tags: 'slow' }, async () => {
  // A claim gathers the labels that it passes, and the winner knows one ring by their differences.
  const onOneRing = (act) => `links: 'two-way',
    receive(state, message, io) {
      const path = [...(message.path ?? []), state.label];
      const gaps = path.map((label) => message.label - label);
      if (message.kind === 'claim' && gaps.join() === '6,1,3,2,4,5,0') ${act};
      const send = (sent) => io.send(sent === message ? { ...sent, path } : sent);
      greatest.receive(state, message, { ...io, send });
    },`;
  const options = { upTo: 7, samples: 1 };
  expect((await checkVariant('', onOneRing('io.resign()'), options)).verdict).toBe('sampled');
  await expect(checkVariant('', onOneRing('return io.halt()'), options)).rejects.toThrow(
    /does more with labels.* on the ring 1,6,4,5,3,2,7/,
  );
});

it('says so when a file cannot be loaded twice', async () => {
  const firstLine = "Object.defineProperty(Math, 'definedOnce', { value() {} });";
  await expect(checkVariant(firstLine, '')).rejects.toThrow(/cannot be loaded a second time.*mine.mjs:1/);
});

it('names the line of arithmetic on labels', async () => {
  const fields =
    'receive(state, message, io) {\n greatest.receive(state, message, { ...io, learn: (label) => io.learn(label - (label % 2)) }); },';
  await expect(checkVariant('', fields)).rejects.toThrow(/does more with labels.*mine.mjs:5/);
});

it.each([
  ['a pure helper', 'const same = (x) => x;', also('same(state)')],
  [
    'a cache of a pure function',
    'const cache = new Map(); const big = (a, b) => { const key = a + "|" + b; if (!cache.has(key)) cache.set(key, a > b); return cache.get(key); };',
    also('state.beaten ||= big(message.label, state.label)'),
  ],
  [
    'a cache in a global',
    'const cache = (globalThis.harmlessCache ??= {});',
    also('state.size = cache[message.kind] ??= message.kind.length'),
  ],
  [
    'a polyfill',
    'Array.prototype.harmless ??= function () { return this[0]; };',
    also('state.first = [message.kind].harmless()'),
  ],
  [
    'logging with a count and the time',
    'let steps = 0;',
    also('console.log(++steps, new Date().toISOString(), performance.now(), state)'),
  ],
  [
    'logging now and then, or later',
    '',
    also('if (Math.random() < 0.01) setTimeout(() => 0); Promise.resolve().then(() => 0)'),
  ],
  ['a large constant', '', `start: (self, io) => ({ ...greatest.start(self, io), fewest: 1e9 }),`],
  [
    'labels as keys and in texts',
    '',
    also('(state.met ??= {})[message.label] = true; state.last = JSON.stringify(message)'),
  ],
  [
    'a field that is undefined at first',
    '',
    `start: (self, io) => ({ heard: undefined, ...greatest.start(self, io) }), ${also('state.heard = true')}`,
  ],
  [
    'a table that every state holds',
    'const NAMES = ["a", "b"];',
    `start: (self, io) => ({ ...greatest.start(self, io), names: NAMES }),`,
  ],
])('lets %s pass', async (_, firstLine, fields) => {
  vi.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    expect(await checkVariant(firstLine, fields)).toMatchObject({ verdict: 'holds', puritySampled: undefined });
  } finally {
    delete Array.prototype.harmless;
  }
});

describe('in an algorithm that is written with sets', () => {
  const ADAPTER = readFileSync(join(root, 'test/support/with-sets.ts'), 'utf8');
  async function checkWithSets(firstLine, fields) {
    const source = `${firstLine}
      import greatest from './greatest.mjs';
      import { withSets } from './with-sets.mjs';
      export default withSets({ ...greatest, ${fields} });`;
    const folder = scratch({ 'greatest.mjs': greatest, 'with-sets.mjs': ADAPTER, 'mine.mjs': source });
    return check(await loadCode(join(folder, 'mine.mjs')), { upTo: 4 });
  }
  afterEach(() => delete globalThis.smuggled);

  it.each([
    ['a variable', 'let winner;', through('winner'), 'the variable winner'],
    ['a Set of the module', 'const seen = new Set();', rash('seen.add(state.label).size > 1'), 'shares something'],
    ['a global', '', through('globalThis.smuggled'), 'through globalThis.smuggled'],
    ['a clock', '', rash('Date.now() < 1e12'), 'reads a clock'],
    ['chance', '', rash('Math.random() < 1e-12'), 'is not deterministic'],
    ['a promise', '', also('Promise.resolve().then(() => io.elect())'), 'acts after its step has ended'],
    ['a difference of labels', '', rash('state.label - message.label > 2'), 'does more with labels'],
    [
      'a difference that is kept in a Set',
      '',
      also('state.gaps = new Set([state.label - message.label])'),
      'does more with labels',
    ],
    ['a constant', '', rash('state.label === 3'), 'does more with labels'],
    ['a claim', 'let calls = 0;', 'accepts: () => calls++ < 5,', 'the variable calls'],
  ])('refuses %s', async (_, firstLine, fields, cause) => {
    await expect(checkWithSets(firstLine, fields)).rejects.toThrow(cause);
  });

  it('gives no pass to one that waits to recognise a message by its identity, and so never ends', async () => {
    const { default: identity } = await import('../../../../test/cases/identity.mjs');
    expect(check(withSets(identity), { upTo: 1, maxMessages: 30 }).verdict).toBe('undecided');
  });

  it.each([
    ['nothing wrong', ''],
    ['a list with an item for each label', also('(state.met ??= [])[message.label] = true')],
    ['a negated label, and a text of two', also('state.key = [-message.label, `${state.label}-${message.label}`]')],
  ])('passes %s, having tested every step', async (_, fields) => {
    expect(await checkWithSets('', fields)).toMatchObject({ verdict: 'holds', puritySampled: undefined });
  });
});
