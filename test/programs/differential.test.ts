// One algorithm in TypeScript and in Python must get one verdict, and the same costs.
import { join } from 'node:path';
import { createRandom } from '@ringleader/ring';
import { describe, expect, test } from 'vitest';
import { ringleader, root, scratch } from '../support/cli.js';
import { hasPython } from '../support/python.js';

const DEEDS = ['pass', 'own', 'best', 'announce', 'elect', 'resign', 'learn', 'halt', 'yield', 'coin'];

/** Chang and Roberts' election: for each kind of message, what to do if its label is less, equal or greater. */
const RIGHT = () => [
  [[], ['elect', 'announce'], ['pass']],
  [['learn', 'pass', 'halt'], ['halt'], ['learn', 'pass', 'halt']],
];

/** With a few deeds added or taken away. */
function drawAlgorithm(seed) {
  const random = createRandom(seed);
  const table = RIGHT();
  for (let changes = seed % 3; changes > 0; changes--) {
    const deeds = table[random(2)][random(3)];
    if (deeds.length > 0 && random(3) === 0) deeds.splice(random(deeds.length), 1);
    else deeds.push(DEEDS[random(DEEDS.length)]);
  }
  const links = ['one-way', 'two-way'][random(2)];
  const fields = {
    rings: 'distinct',
    knows: [],
    termination: 'explicit',
    links,
    randomised: table.flat(2).includes('coin'),
  };
  return { table, fields };
}

const inTypeScript = ({ table, fields }) => `
const TABLE = ${JSON.stringify(table)};
export default {
  name: 'mine', ...${JSON.stringify(fields)},
  start({ label }, io) { io.send([0, label]); return { label, seen: [label], yielded: false }; },
  receive(me, [kind, label], io) {
    if (!me.seen.includes(label)) me.seen.push(label);
    for (const deed of TABLE[kind][label < me.label ? 0 : label === me.label ? 1 : 2]) {
      if (deed === 'pass') io.send([kind, label]);
      else if (deed === 'own') { if (!me.yielded) io.send([0, me.label]); me.yielded = true; }
      else if (deed === 'best') io.learn(Math.max(...me.seen));
      else if (deed === 'announce') io.send([1, me.label]);
      else if (deed === 'learn') io.learn(label);
      else if (deed === 'yield') me.yielded = true;
      else if (deed === 'coin') me.yielded = io.random(2) === 1;
      else io[deed]();
    }
  },
};`;

const inPython = ({ table, fields }) => `
TABLE = ${JSON.stringify(table)}
true, false = True, False
class Process:
${Object.entries(fields)
  .map(([name, value]) => `    ${name} = ${JSON.stringify(value)}\n`)
  .join('')}
    def start(self, io):
        self.seen, self.yielded = {self.label}, False
        io.send((0, self.label))
    def receive(self, message, io):
        kind, label = message
        self.seen.add(label)
        for deed in TABLE[kind][(label >= self.label) + (label > self.label)]:
            if deed == "pass": io.send(message)
            elif deed == "own":
                if not self.yielded: io.send((0, self.label))
                self.yielded = True
            elif deed == "best": io.learn(max(self.seen))
            elif deed == "announce": io.send((1, self.label))
            elif deed == "learn": io.learn(label)
            elif deed == "yield": self.yielded = True
            elif deed == "coin": self.yielded = io.random(2) == 1
            else: getattr(io, deed)()
`;

async function outcomeOf(file, checking, running, cwd) {
  const check = (await ringleader(['check', file, ...checking.split(' '), '--json'], { cwd })).json();
  const run = (await ringleader(['run', ...running.split(' '), '-a', file, '--json'], { cwd })).json();
  const { verdict, rings, runs, messages, counterexample } = check;
  return {
    check: { verdict, rings, runs, messages, property: counterexample?.property, ring: counterexample?.ring },
    run: { ok: run.ok, leaders: run.leaders, time: run.time, messages: run.messages },
  };
}

describe.runIf(hasPython)('TypeScript and Python agree', { tags: 'slow' }, () => {
  test('on seeded variants of an election, right and wrong', async () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const algorithm = drawAlgorithm(seed);
      const cwd = scratch({ 'mine.ts': inTypeScript(algorithm), 'mine.py': inPython(algorithm) });
      const running = `4,7,1,9,3,8,2 --scheduler random --seed ${seed} --max-messages 500`;
      const [theirs, ours] = await Promise.all(
        ['mine.py', 'mine.ts'].map((file) => outcomeOf(file, '--up-to 4 --max-messages 500 --jobs 1', running, cwd)),
      );
      expect(theirs, JSON.stringify(algorithm)).toEqual(ours);
      expect(theirs.run.messages).toBeGreaterThan(0);
      verdicts.add(theirs.check.property ?? theirs.check.verdict);
    }
    expect(verdicts).toContain('holds');
    expect(verdicts.size).toBeGreaterThan(2);
  });

  test('on U_k, with homonyms', async () => {
    const [theirs, ours] = await Promise.all(
      [join(root, 'bench/files/uk.py'), 'uk'].map((file) => outcomeOf(file, '--up-to 6', '3,1,3,2,2,5,1,4', root)),
    );
    expect(theirs).toEqual(ours);
    expect(theirs.check.verdict).toBe('holds');
  });
});
