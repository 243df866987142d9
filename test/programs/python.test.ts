import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ringleader, root, scratch } from '../support/cli.js';
import { hasCompiler, hasPython, onVariant, variantIn } from '../support/python.js';

test.runIf(process.env.REQUIRE_PYTHON)('Python and cc are on PATH', () => {
  expect([hasPython, hasCompiler]).toEqual([true, true]);
});
if (!hasPython) process.stderr.write('Skipped the tests of Python: there is no python3 of version 3.9 or later.\n');

const STARTER = 'examples/starter/election.py';

test.each(['--up-to 3', '--spec examples/lab/lab.json'])(
  'check %s says what is needed if there is no Python',
  async (options) => {
    const { code, stderr } = await ringleader(`check ${STARTER} ${options}`, {
      env: { RINGLEADER_PYTHON: 'no-such-python' },
    });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/needs Python 3.9 or later.*RINGLEADER_PYTHON/)]);
  },
);

const VALUES = `
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from shapes import Point

Pair = namedtuple("Two", "a b")
class Phase(Enum): ONE = 1
class Level(IntEnum): HIGH = 2
@dataclass
class Token:
    path: list = field(default_factory=list)

def values(label):
    return [
        None, True, 0, -3, 2.0, -0.0, 0.5, 1e300, float("inf"), -float("inf"), 2**70, -(2**70), "é\\n\\ud800", [], (), set(), {},
        (1, [label]), {label, (2, "a")}, frozenset({label}), {label: 1, "2": 2, (1, 2): 3}, {"b": 1, "1": 2}, {"$set": [1]},
        {"__proto__": 1}, Phase.ONE, Level.HIGH, Pair(1, {2}), Token([Phase.ONE]), {Point(label)}, deque([1], 3),
        Counter("aab"), defaultdict(list, {label: [1]}),
    ]

def same(a, b):
    assert [type(each) for each in a] == [type(each) for each in b] and a == b, a

class Process:
    rings, knows, termination, params = "distinct", ["bounds"], "explicit", {"width": 4}

    def __init__(self):
        self.label = None
        self.one = self.other = []

    def start(self, io):
        self.values = values(self.label)
        self.loop = Token()
        self.loop.path.append(self.loop)
        sent = values(self.label)
        io.send(sent)
        sent.clear()

    def receive(self, message, io):
        same(message, values(self.label))
        same(self.values, values(self.label))
        assert list(message[21]) == ["b", "1"] and str(message[5]) == "-0.0" and message[29].maxlen == 3 and message[31][0] == []
        assert self.one is self.other and self.loop.path[0] is self.loop
        assert self.params.width == self.params["width"] == 4 and self.bounds.max >= 1
        io.elect()
        io.halt()
`;

const OBJECTS = `
from abc import ABC
from collections import defaultdict, deque
from types import SimpleNamespace

NOBODY = object()
better = lambda a, b: a > b

class Claim:
    __slots__ = ("label", "unset")
    def __init__(self, label): self.label = label
    def __eq__(self, other): return self.label == other.label
    def __hash__(self): return hash(self.label)

class Mood: pass
Mood.CALM = Mood()

class Outbox(ABC):
    def __init__(self, owner): self.owner = owner
    def post(self, message): self.owner.io.send(message)

class Process:
    rings, knows, termination, elects = "distinct", [], "explicit", "greatest"

    def start(self, io):
        self.io, self.stop, self.post, self.handler = io, io.halt, Outbox(self).post, self.__compete
        self.own = self.alias = Claim(self.label)
        self.more = SimpleNamespace(leader=NOBODY, mood=Mood.CALM, rule=better, pick=max, kind=Claim, queues=defaultdict(deque))
        self.post(self.own)

    def receive(self, message, io):
        more = self.more
        assert self.own is self.alias and self.post.__self__.owner is self and not hasattr(self.own, "unset")
        assert (more.leader, more.mood, more.pick, more.queues[0]) == (NOBODY, Mood.CALM, max, deque())
        if isinstance(message, more.kind): return self.handler(message)
        io.learn(message)
        if message != self.label: self.post(message)
        self.stop()

    def __compete(self, claim):
        if claim == self.own: self.io.elect(); self.post(self.label)
        elif self.more.rule(claim.label, self.label): self.handler = self.relay; self.post(claim)

    def relay(self, claim): self.post(claim)
`;

describe.runIf(hasPython)('a Python file', () => {
  test.each([
    ['a > b', 0, /verdict +ok/],
    ['a < b', 1, /invariant[^]*handler _Process__compete→relay/],
  ])('may keep objects, methods and io, and is judged by what they do: %s', async (rule, exit, output) => {
    const cwd = scratch({ 'mine.py': OBJECTS.replace('a > b', rule) });
    const { code, stdout, stderr } = await ringleader('check mine.py --up-to 3', { cwd });
    expect(stdout, stderr).toMatch(output);
    expect(code).toBe(exit);
  });

  test('gets back each value as what it was', async () => {
    const shapes = 'import dataclasses\n@dataclasses.dataclass(frozen=True)\nclass Point:\n    x: int\n';
    const { code, stdout, stderr } = await ringleader('check mine.py --ring 7', {
      cwd: scratch({ 'mine.py': VALUES, 'shapes.py': shapes }),
    });
    expect(code, stdout + stderr).toBe(0);
  });

  test('prints at each step of a run, to standard error, and reads well', async () => {
    const body =
      'def start(self, io): self.seen, self.best = {self.label}, -1e999; print("hello", end=" "); super().start(io)';
    const { stdout, stderr } = await onVariant('run ann,bob,cy -a mine.py --steps', body);
    expect(stderr).toBe('hello hello hello ');
    expect(stdout).toContain('sends ⟨(claim,ann)⟩ to p1; state label=ann seen={ann} best=-Infinity');
  });

  test.each([
    ['a byte order mark and line ends from Windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('may be saved with %s, and be named as a module of Python is', async (_, save) => {
    const cwd = scratch({ 'json.py': save(readFileSync(join(root, STARTER), 'utf8')), 'enum.py': 'raise Exception()' });
    expect((await ringleader('run 3,1,2 -a json.py --json', { cwd })).json().leaders).toEqual([0]);
  });

  test('is not replaced by an output, and nor is a neighbour that it imports', async () => {
    const { code, stderr } = await onVariant('run 1,2 -a mine.py --trace base.py --overwrite', 'pass');
    expect([code, stderr]).toEqual([2, expect.stringContaining('base.py')]);
  });

  test.each([
    [
      'hangs',
      'print("looping")\n        while True: pass',
      '--max-step-seconds 1.5',
      /did not return within 1.5 s.*log ends: "looping"/,
    ],
    ['fills the memory', 'Process.kept = b"x" * 300_000_000', '--max-memory 200', /outgrew the memory limit of 200 MB/],
    ['exits', 'print("bye"); os._exit(4)', '', /on the ring 1,2, mine.py exited \(exit code 4\).*log ends: "bye"/],
  ])('has no verdict if it %s', { tags: 'slow' }, async (_, step, options, message) => {
    const { code, stderr } = await onVariant(
      `run 1,2 -a mine.py ${options}`,
      `def start(self, io):\n        ${step}`,
      'import os',
    );
    expect([code, stderr]).toEqual([3, expect.stringMatching(message)]);
  });
});

describe.runIf(hasPython)('every command takes a Python file', { tags: 'slow' }, () => {
  test.each([
    ['worst mine.py -n 5', /worst +20\b/],
    ['sweep -a mine.py -n 4,8 --generator descending', /\b44\b/],
    ['compare 3,1,2 -a mine.py', /mine +nothing +ok +process 0 +3 +6 +8 /],
    ['draw 3,1,2 -a mine.py', /<svg[^]*claim/],
    ['export mine.py --ring 3,1,2', /proctype/],
    ['live ann,cy,bob -a mine.py --json', /"leaders":\[1\]/],
    ['check mine.py --up-to 8 --jobs 2 --json', /"verdict":"holds"/],
  ])('%s', async (command, output) => {
    const { code, stdout, stderr } = await onVariant(command, 'pass');
    expect(stdout, stderr).toMatch(output);
    expect(code).toBe(0);
  });

  test('refute, and replay', async () => {
    const cwd = variantIn('rings = "unique"');
    expect((await ringleader('refute mine.py', { cwd })).stdout).toContain('several-leaders');
    await ringleader('run 2,1,2 -a mine.py --trace found.jsonl', { cwd });
    const { code, stdout } = await ringleader('replay found.jsonl -a mine.py', { cwd });
    expect([code, stdout]).toEqual([1, expect.stringContaining('several-leaders')]);
  });

  test('check with odds', async () => {
    const body =
      'randomised = True;;def start(self, io): io.send(0);;def receive(self, message, io):;;  if io.random(4) > 0: io.send(0);;  else: io.elect(); io.halt()';
    expect(JSON.stringify((await onVariant('check mine.py --ring 1 --odds --json', body)).json().odds)).toMatch(
      /"min":4[,}]/,
    );
  });

  test('check with crashes', async () => {
    // Roll call, which calls again when its predecessor dies, or when its successor does, which is not enough.
    const rollCall = (port) =>
      [
        'termination = "implicit"',
        'def start(self, io): io.send((None, [self.label]))',
        `def neighbour_crashed(self, label, io, port):;;  if port == ${port}: self.start(io)`,
        'def receive(self, message, io):',
        '  best, seen = message',
        '  if self.label in seen:',
        '    if best is not None: return',
        '    best, seen = max(seen[seen.index(self.label):]), []',
        '  if best == self.label: io.elect()',
        '  elif best is not None: io.resign(); io.learn(best)',
        '  io.send((best, seen + [self.label]))',
      ].join(';;');
    expect((await onVariant('check mine.py --up-to 3', rollCall(1))).stdout).toMatch(/crash[^]*verdict +ok/);
    expect((await onVariant('check mine.py --up-to 3', rollCall(2))).code).toBe(1);
  });

  test('but coverage is for TypeScript', async () => {
    const { code, stderr } = await onVariant('check mine.py --up-to 3 --coverage', 'pass');
    expect([code, stderr]).toEqual([2, expect.stringContaining('only for TypeScript')]);
  });

  test('marking, in which each spoils only its own row', async () => {
    const starter = readFileSync(join(root, STARTER), 'utf8');
    const cwd = scratch({
      'lab.json': JSON.stringify({
        entry: ['election.ts', 'election.py'],
        rings: 'distinct',
        knows: [],
        termination: 'explicit',
        upTo: 3,
      }),
      'class/ann/src/Election.py': starter.replace(/^ +(rings|knows|termination).*\n/gm, ''),
      'class/bob/election.py': starter.replace('io.halt()', 'import os; os._exit(0)'),
      'class/cy/election.py': starter,
      'class/cy/election.ts': '',
      'class/di/election.ts': readFileSync(join(root, 'examples/starter/election.ts')),
      'class/ed_12_345_election-1.py': `import rule\n${starter}`,
      'class/ed_12_346_rule.py': 'print("from the rule")',
    });
    const { stdout } = await ringleader('check class --spec lab.json --feedback back', { cwd });
    expect(stdout).toMatch(/ann +ok[^]*bob +undecided.*exited[^]*cy +refused.*hand in only one[^]*di +ok[^]*ed_12 +ok/);
    expect(readFileSync(join(cwd, 'back/ed_12.txt'), 'utf8')).toContain('from the rule');
    copyFileSync(join(cwd, 'class/cy/election.py'), join(cwd, 'election.py'));
    expect((await ringleader('run 2,1 --spec lab.json --json', { cwd })).json().leaders).toEqual([0]);
  });
});
