// Each kind of wrong file in test/support/broken.ts and test/cases, written in Python.
import { describe, expect, test } from 'vitest';
import { broken } from '../support/broken.js';
import { ringleader, scratch } from '../support/cli.js';
import { hasPython, onVariant } from '../support/python.js';

const BROKEN = {
  'several-leaders': 'def claim(self, label, io):;;  if label > self.label: io.elect();;  super().claim(label, io)',
  crash: 'def claim(self, label, io):;;  assert label >= self.label, "too small";;  super().claim(label, io)',
  endless: 'def hear(self, label, io): io.send(("done", label))',
  'wrong-verdict': 'def win(self, io): super().win(io); io.impossible()',
  'no-leader': 'def win(self, io): pass',
  disagreement: 'def hear(self, label, io): io.learn(self.label); self.pass_on(label, io); io.halt()',
  resigned: 'def win(self, io): super().win(io); io.resign(); io.elect()',
  'early-halt': [
    'knows = ["n"]',
    'def start(self, io): self.best = self.label; io.send(self.label)',
    'def receive(self, label, io):',
    '  self.best = max(self.best, label); self.n -= 1',
    '  if self.n > 0: return io.send(label)',
    '  if self.best == self.label: io.elect()',
    '  io.learn(self.best); io.halt()',
  ].join(';;'),
  'not-halted': 'def hear(self, label, io): io.learn(label); self.pass_on(label, io)',
  invariant: 'elects = "least"',
  bound: 'costs = {"messages": "2*n"}',
};

test('there is a Python file for each property', () => expect(Object.keys(BROKEN)).toEqual(Object.keys(broken)));

const NOTES_WINNER = 'def win(self, io): Process.winner = self.label; super().win(io)';
const learnsWinnerIf = (condition) =>
  `${NOTES_WINNER};;def hear(self, label, io): io.learn(Process.winner if ${condition} else label); self.pass_on(label, io); io.halt()`;
const winsIf = (condition) => `def claim(self, label, io): super().claim(self.label if ${condition} else label, io)`;

describe.runIf(hasPython)('a Python file', { tags: 'slow' }, () => {
  test.each(Object.entries(BROKEN))('violates %s', async (property, body) => {
    const { code, json } = await onVariant('check mine.py --ring 1,3,2 --json', body);
    expect([code, json().counterexample.property]).toEqual([1, property]);
  });

  test.each([
    ['early-halt', true],
    ['several-leaders', false],
  ])('that violates %s is told of waives: %s', async (property, isTold) => {
    const { stdout } = await onVariant('check mine.py --ring 1,3,2', BROKEN[property]);
    expect(stdout.includes(`add '${property}' to the algorithm's list "waives"`)).toBe(isTold);
    expect(stdout.includes('Some textbooks')).toBe(isTold);
  });

  test.each([
    [
      'reads what it was not told',
      'def start(self, io): self.n',
      '',
      'crash',
      /only with knows = \["n"\] \(at mine.py:3\)/,
    ],
    ['exits', 'def start(self, io): sys.exit(0)', '', 'crash', /stops with io.halt\(\) \(at mine.py:3\)/],
    ['flips an undeclared coin', 'def start(self, io): io.random(2)', '', 'crash', /needs randomised/],
    [
      'passes its bound on time by chance',
      'synchronous = randomised = True;;costs = {"time": "1"};;def start(self, io): io.set_timer(1 + io.random(2));;def timeout(self, io): io.elect(); io.halt()',
      '--ring 1',
      'bound',
      /time/,
    ],
    [
      'ties once in 20 times',
      'randomised = True;;def start(self, io): self.ticket = io.random(20); io.send(self.ticket);;def receive(self, ticket, io):;;  if ticket <= self.ticket: io.elect()',
      '--ring 1,2 --termination implicit --rings distinct',
      /several-leaders|disagreement/,
      /./,
    ],
    [
      'is costly under one schedule',
      'termination = "implicit"; links = "two-way"; costs = {"messages": "18"};;def start(self, io): self.best = self.label; io.elect(); io.send(self.label, 0); io.send(self.label, 1);;def receive(self, label, io, port):;;  if label > self.best: self.best = label; io.resign(); io.learn(label); io.send(label, 1 - port)',
      '--ring 1,3,5,4,2',
      'bound',
      /messages/,
    ],
  ])('is violated if it %s', async (_, body, options, property, detail) => {
    const { code, json } = await onVariant(`check mine.py ${options || '--up-to 3'} --json`, body, 'import sys');
    expect(code).toBe(1);
    expect(json().counterexample.property).toMatch(property);
    expect(JSON.stringify(json().counterexample).replaceAll('\\"', '"')).toMatch(detail);
  });

  test.each([
    ['shares the winner', learnsWinnerIf('True'), '', /shares something/],
    [
      'shares it from seven processes on',
      `knows = ["n"];;${learnsWinnerIf('self.n >= 7')}`,
      '--up-to 7',
      /shares something/,
    ],
    ['shares it when k is loose', `knows = ["k"];;${learnsWinnerIf('self.k > 1')}`, '', /shares something/],
    ['shares it and has coins', `randomised = True;;${learnsWinnerIf('True')}`, '', /shares something/],
    [
      "shares it through a neighbour's module",
      'def win(self, io): base.winner = self.label; super().win(io);;def hear(self, label, io): super().hear(base.winner, io)',
      '',
      /shares something/,
    ],
    [
      'shares a set of the class',
      'seen = set();;def start(self, io): self.seen.add(self.label); io.send(("claim", max(self.seen)))',
      '',
      /shares something/,
    ],
    [
      'lets only the first homonym win',
      'rings = "any"; taken = False;;def start(self, io):;;  if not Process.taken: Process.taken = True; self.win(io);;def hear(self, label, io): io.learn(label); io.halt()',
      '--ring 1,1',
      /shares something/,
    ],
    [
      'reads the clock',
      `def start(self, io): self.since = time.time(); super().start(io);;${winsIf('time.time() - self.since > 1')}`,
      '',
      /reads a clock.*time.time gives another time \(at mine.py:3\)/,
    ],
    ['takes a rare chance', winsIf('random.random() < 1e-9'), '', /not deterministic.*the module random.*mine.py:3/],
    ['draws one number in a thousand', winsIf('random.randint(1, 1000) == 777'), '', /not deterministic/],
    ['reads the parity of a label', 'def start(self, io): self.odd = self.label % 2; super().start(io)', '', /numeric/],
    ['holds a label against a constant', winsIf('label == 3'), '', /numeric/],
    [
      'takes any one of a set',
      'def claim(self, label, io): self.any = {label, self.label}.pop(); super().claim(label, io)',
      '',
      /numeric/,
    ],
    [
      'shares an object that the file made',
      'class Box: best = 0;;box = Box();;def start(self, io): self.mine = self.box; self.mine.best = max(self.mine.best, self.label); io.send(("claim", self.mine.best))',
      '',
      /shares something/,
    ],
    ['keeps a lambda', 'def start(self, io): self.rule = [lambda: 0]', '', /in mine.py, self.rule holds a lambda/],
    ['keeps a generator', 'def start(self, io): self.ids = (x for x in [1])', '', /self.ids holds .* generator/],
    [
      'keeps its own kind of list',
      'class Path(list): pass;;def start(self, io): self.path = self.Path()',
      '',
      /self.path holds .* Path/,
    ],
    ['sends an object', 'def start(self, io): io.send(object())', '', /mine.py:3, a message holds .* object/],
    ['sends itself', 'def start(self, io): io.send([self])', '', /a message holds the process itself/],
    ['sends its io', 'def start(self, io): io.send(io)', '', /a message holds/],
    ['has a bound under another name', 'bounds = {"messages": "n"}', '', /"bounds" is unknown.*put it in "costs"/],
    ['has a bound on memory', 'costs = {"memoryBits": "0"}', '', /formulas for time and messages/],
    ['has a bound that is a function', 'costs = {"messages": lambda n: n}', '', /costs must hold formulas/],
    ['has a claim that is a function', 'def expected_leader(labels): return 0', '', /never be checked.*mine.py:3/],
    ['has invariants', 'invariants = [lambda ring: False]', '', /never be checked/],
    ['has a claim that nothing calls', 'def winner(labels): return 0', '', /winner is unknown, and nothing calls it/],
    ['misspells a field', 'randomized = True', '', /did you mean "randomised"/],
    ['misspells a step', 'def neighbor_crashed(self, label, io): pass', '', /did you mean neighbour_crashed/],
    ['is async', 'async def start(self, io): pass', '', /a step is atomic \(at mine.py:3\)/],
    ['leaves out an argument', 'def receive(self, message): pass', '', /receive\(self, message, io\)/],
    ['wants its label as an argument', 'def __init__(self, label): pass', '', /self.label is set for you/],
    ['has a slip of syntax', 'def start(self, io) pass', '', /failed to load: SyntaxError.*mine.py:3/],
  ])('is refused if it %s', async (_, body, options, reason) => {
    const { code, stderr } = await onVariant(
      `check mine.py ${options || '--up-to 4'}`,
      body,
      'import base, random, time',
    );
    expect(stderr).toMatch(reason);
    expect(code).toBe(2);
  });

  test('is refused if it has no class Process', async () => {
    const { code, stderr } = await ringleader('check mine.py', { cwd: scratch({ 'mine.py': 'def elect(): pass' }) });
    expect([code, stderr]).toEqual([2, expect.stringContaining('a class named Process')]);
  });

  test('is refused by run if its result depends on the values of labels, unless it is numeric', async () => {
    const evenWins =
      'def claim(self, label, io):;;  if label == self.label: self.win(io);;  elif (-label % 2, -label) < (-self.label % 2, -self.label): io.send(("claim", label))';
    expect((await onVariant('run 3,2,5 -a mine.py', evenWins)).stderr).toContain('numeric');
    expect((await onVariant('run 3,2,5 -a mine.py --json', `numeric = True;;${evenWins}`)).json().leaders).toEqual([1]);
  });

  test.each([
    [
      'logs the time, and counts its calls',
      'calls = 0;;def start(self, io): Process.calls += 1; print(time.time(), Process.calls); super().start(io)',
    ],
    [
      'makes a list of a set',
      'seen = frozenset();;def claim(self, label, io): self.seen |= {label}; self.listed = list(self.seen); super().claim(label, io)',
    ],
    ['keeps a constant that looks like a label', 'def start(self, io): self.ttl = 10**9; super().start(io)'],
    ['writes labels into texts', 'def start(self, io): self.title = f"p{self.label}"; super().start(io)'],
  ])('passes if it only %s', async (_, body) => {
    const { stderr, stdout, code } = await onVariant('check mine.py --up-to 5', body, 'import time');
    expect(code, stderr + stdout).toBe(0);
  });
});
