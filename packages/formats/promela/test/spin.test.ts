// SPIN against the checker. Each case compiles a verifier, so most are slow.
import { algorithms, builtIn } from '@ringleader/catalog';
import { check } from '@ringleader/checker';
import { exportPromela } from '@ringleader/promela';
import { makeRing } from '@ringleader/ring';
import { describe, expect, test } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';
import { mutant } from '../../../../test/support/mutant.js';
import { hasSpin, PLAIN, spin } from './spin.js';

test.runIf(process.env.REQUIRE_SPIN)('spin and cc are on PATH', () => {
  expect(hasSpin).toBe(true);
});
if (!hasSpin) process.stderr.write('Skipped the comparison with SPIN: spin and cc are not both on PATH.\n');

const PROPERTY =
  /^(several_leaders|crash|wrong_verdict|no_leader|disagreement|resigned|early_halt|not_halted|unexpected_leader)$/;
const ANY = { assume: { rings: 'any' } };
const named = (name) => ({ algorithm: builtIn.algorithm(name), trusted: true });
const model = (subject, labels, options) => exportPromela(subject, { ring: makeRing(labels), ...options });

/** Fails unless the two agree. Returns the property that SPIN found violated, if any. */
async function compare(subject, labels, options = {}, commands = PLAIN) {
  const { algorithm = subject, trusted } = subject;
  const exportedClaims = { algorithm: { ...algorithm, costs: undefined, invariants: undefined }, trusted };
  const { verdict, counterexample } = check(exportedClaims, { ring: makeRing(labels), crashes: 0, ...options });
  const { errors, failed, stdout } = await spin(model(subject, labels, options).text, commands);
  expect(verdict).not.toBe('undecided');
  const isBroken = counterexample?.violations.some(({ property }) => property !== 'endless') ?? false;
  expect(errors, stdout).toBe(isBroken ? 1 : 0);
  if (isBroken) expect(failed, stdout).toMatch(PROPERTY);
  return failed;
}

describe.runIf(hasSpin).concurrent('SPIN', () => {
  test('passes a right algorithm on a two-way ring', async () => {
    expect(await compare(named('franklin'), [1, 3, 2])).toBeUndefined();
  });

  test('finds a fault that only some schedules show', async () => {
    expect(await compare(broken['early-halt'], [1, 3, 2])).toBe('early_halt');
  });
});

describe.runIf(hasSpin).concurrent('SPIN and check agree', { tags: 'slow' }, () => {
  const asynchronous = algorithms.filter(({ synchronous }) => !synchronous);
  const ringsFor = ({ rings }) => [[1], [2, 1], rings === 'distinct' ? [1, 4, 2, 3] : [1, 1, 3, 2]];

  test.each(asynchronous.flatMap((algorithm) => ringsFor(algorithm).map((labels) => [algorithm.name, labels])))(
    'that %s holds on %j',
    async (name, labels) => expect(await compare(named(name), labels)).toBeUndefined(),
  );

  test.each(asynchronous.map(({ name }) => name))('on %s on a symmetric ring', (name) =>
    compare(named(name), [1, 2, 1, 2], ANY),
  );

  test.each([
    ['several-leaders', 'several_leaders'],
    ['crash', 'crash'],
    ['wrong-verdict', 'wrong_verdict'],
    ['no-leader', 'no_leader'],
    ['disagreement', 'disagreement'],
    ['resigned', 'resigned'],
    ['not-halted', 'not_halted'],
    ['invariant', 'unexpected_leader'],
    ['endless', undefined],
    ['bound', undefined],
  ])('on the algorithm that breaks %s', async (property, assertion) => {
    expect(await compare(broken[property], [1, 3, 2])).toBe(assertion);
  });

  test.each([
    ['resigned', undefined],
    ['not-halted', undefined],
    ['early-halt', undefined],
    ['several-leaders', 'several_leaders'],
  ])('on the one that breaks %s, if termination is implicit', async (property, assertion) => {
    expect(await compare(broken[property], [1, 3, 2], { assume: { termination: 'implicit' } })).toBe(assertion);
  });

  test('that an implicit election is no explicit one', async () => {
    expect(await compare(named('periods'), [1, 1, 2], { assume: { termination: 'explicit' } })).toBeDefined();
  });

  /** A right election, except that a process throws when it is told what it dislikes. */
  const picky = (fields, dislikes) =>
    variant('picky', {
      ...fields,
      start(self, io) {
        if (dislikes(self)) throw new Error('not that');
        return correct.start(self, io);
      },
    });

  test.each([
    ['k', { knows: ['k'] }, ({ k }) => k === 4, { k: 2 }],
    [
      'bounds',
      { knows: ['bounds'] },
      ({ bounds }) => bounds.min === 2 && bounds.max === 5,
      { bounds: { min: 2, max: 4 } },
    ],
    ['initiators', { knows: ['initiator'] }, ({ initiator }) => !initiator, { initiators: [0, 1, 2] }],
    ['parameters', { params: { window: 4 } }, ({ params }) => params.window === 4, { params: { window: 5 } }],
  ])('on a fault under some %s alone', async (_, fields, dislikes, harmless) => {
    expect(await compare(picky(fields, dislikes), [1, 3, 2])).toBe('crash');
    expect(await compare(picky(fields, dislikes), [1, 3, 2], harmless)).toBeUndefined();
  });

  test('on a fault under some directions of the ports alone', async () => {
    expect(await compare({ ...correct, links: 'two-way' }, [1, 3, 2])).toBeUndefined();
    expect(await compare({ ...correct, links: 'unoriented' }, [1, 3, 2])).toMatch(PROPERTY);
  });

  test.each(['disagreement', 'resigned', 'early-halt', 'not-halted'])('when %s is waived', async (property) => {
    expect(await compare({ ...broken[property], waives: [property] }, [1, 3, 2])).toBeUndefined();
  });

  test('on the label that it elects', async () => {
    expect(await compare({ ...correct, elects: 'greatest' }, [1, 3, 2])).toBeUndefined();
    expect(await compare({ ...correct, elects: 'least' }, [1, 3, 2])).toBe('unexpected_leader');
  });

  test('on which way round a two-way ring is wired', async () => {
    // The greatest label makes the process at its port 1 the leader, which is the one before it.
    const appointing = (offset) =>
      variant('appointing', {
        links: 'two-way',
        expectedLeader: (labels) => (labels.indexOf(Math.max(...labels)) + offset) % labels.length,
        claim: (state, { label }, io) => label === state.label && (io.send({ kind: 'done' }, 1), true),
        hear(state, { label }, io) {
          if (label === undefined) io.elect();
          else io.learn(label);
          if (label !== state.label) io.send({ kind: 'done', label: label ?? state.label });
          if (label !== undefined) io.halt();
        },
      });
    expect(await compare(appointing(2), [1, 3, 2])).toBeUndefined();
    expect(await compare(appointing(1), [1, 3, 2])).toBe('unexpected_leader');
  });

  test('that two leaders must be neighbours, and the election weak', async () => {
    const tolerant = { ...correct, rings: 'any', weak: true };
    expect(await compare(tolerant, [2, 2, 1])).toBeUndefined();
    expect(await compare(tolerant, [2, 1, 2, 1])).toBe('several_leaders');
    expect(await compare(named('weak'), [1, 2])).toBeUndefined();
    expect(await compare({ ...builtIn.algorithm('weak'), weak: false }, [1, 1, 2, 2])).toBe('several_leaders');
  });

  test('that messages may be left for a process that has halted', async () => {
    const chatty = variant('chatty', {
      win: (state, io) => [1, 2, 3].forEach(() => io.send({ kind: 'done', label: state.label })),
    });
    expect(await compare(chatty, [1, 3, 2])).toBeUndefined();
  });

  test('on a fault that is one fall of the coins in a thousand', async () => {
    const unlucky = variant('unlucky', {
      randomised: true,
      win: (state, io) => io.random(1000) === 617 && io.resign(),
    });
    expect(await compare(unlucky, [1, 3, 2])).toBe('resigned');
  });

  test('on a fault after which the steps have no end', async () => {
    const counting = variant('counting', {
      hear(state, message, io) {
        io.elect();
        io.send({ ...message, hops: (message.hops ?? 0) + 1 });
      },
    });
    expect(model(counting, [1, 3, 2]).stopsAtFaults).toBe(true);
    expect(await compare(counting, [1, 3, 2], { maxMessages: 1000 })).toBe('several_leaders');
  });

  test.each([
    ['chang-roberts', [1, 3, 2]],
    ['views', [1, 2, 1, 2]],
    ['uk', [1, 2]],
    ['franklin', [1, 2]],
    ['hirschberg-sinclair', [2, 1]],
    ['weak', [1, 2]],
  ])('on mutants of %s', async (name, labels) => {
    const found = [];
    for (let seed = 0; seed < 10; seed++)
      found.push(await compare({ algorithm: mutant(name, seed), trusted: true }, labels));
    expect(new Set(found).size).toBeGreaterThan(1);
  });
});

describe.runIf(hasSpin).concurrent('an export', { tags: 'slow' }, () => {
  test.each([
    ['chang-roberts', [1, 2]],
    ['franklin', [1]],
    ['itai-rodeh', [1]],
  ])('of %s fails for each step that is taken out of it', async (name, labels) => {
    const lines = model(named(name), labels).text.split('\n');
    const steps = lines.filter((line) => /:: d_step \{ (state|coin) ==/.test(line));
    expect(steps.length).toBeGreaterThan(2);
    for (const step of steps)
      expect((await spin(lines.filter((line) => line !== step).join('\n'))).failed, step).toBe('step_is_in_table');
  });

  test.each(['chang-roberts', 'franklin'])('of %s fails if a channel is too short', async (name) => {
    const { text } = model(named(name), [3, 2, 1]);
    expect((await spin(text.replace(/CAPACITY \d+/, 'CAPACITY 1'))).failed).toBe('q_full');
  });

  test.each([
    ['uk', [1, 1, 2]],
    ['sk', [1, 1, 2]],
    ['itai-rodeh', [1, 1]],
  ])('of %s has room in its channels without the reduction too', async (name, labels) => {
    await compare(named(name), labels, {}, [PLAIN[0], 'cc -DNOREDUCE -o pan pan.c', './pan']);
  });

  test.each([
    ['depth', 'cc -o pan pan.c && ./pan -m20', 'depth limit reached'],
    ['memory', 'cc -DMEMLIM=2 -o pan pan.c && ./pan -w10', 'reached -DMEMLIM bound'],
    ['room in the vector', 'cc -DVECTORSZ=64 -o pan pan.c && ./pan', 'VECTORSZ'],
  ])('fails if pan runs out of %s', async (_, commands, complaint) => {
    const { errors, failed, stdout } = await spin(model(named('hirschberg-sinclair'), [1, 5, 3, 2, 4]).text, [
      PLAIN[0],
      commands,
    ]);
    expect([errors, failed]).toEqual([1, undefined]);
    expect(stdout).toContain(complaint);
  });

  test('of a large ring passes with the commands in its header', async () => {
    const { text } = model(
      named('chang-roberts'),
      Array.from({ length: 24 }, (_, i) => 24 - i),
    );
    const commands = text.match(/(?<=^ \* {3})\S.*/gm);
    expect((await spin(text, commands)).errors).toBe(0);
  });

  test('has pan list the steps to a fault', async () => {
    const { stdout } = await spin(model(broken.resigned, [1]).text, [...PLAIN, './pan -S']);
    expect(stdout).toMatch(/process 0 starts, in state 1\n[^]*process 0, in state 2, gets message 1\n/);
  });

  test('keeps labels and names as text', async () => {
    const hostile = ['*/ assert(false) /*', '*\\', '??/', '"\n#error', '/*/'];
    expect(await compare({ ...correct, name: '*/ x' }, hostile)).toBeUndefined();
  });

  test('shows an election that never ends as a non-progress cycle', async () => {
    const commands = [PLAIN[0], 'cc -DNP -o pan pan.c', './pan -l'];
    expect((await spin(model(broken.endless, [1, 3, 2]).text, commands)).stdout).toContain('non-progress cycle (at');
    expect((await spin(model(correct, [1, 3, 2]).text, commands)).errors).toBe(0);
  });
});
