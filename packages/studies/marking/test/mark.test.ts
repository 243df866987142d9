// @module-tag slow
import { builtIn } from '@ringleader/catalog';
import {
  admitExercise,
  asExercise,
  concludeMarks,
  gradeRow,
  mark,
  markInStages,
  underExercise,
} from '@ringleader/marking';
import { classify, inClass, labelsOf, makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';

const N_LOG_N = { messages: '2*n*floor(log(n)) + 3*n' };
const QUADRATIC = { messages: 'n*(n+1)/2 + n' };
const exercise = (fields) => asExercise({ rings: 'distinct', knows: [], termination: 'explicit', upTo: 4, ...fields });
const columns = ({ verdict, aspects }) => [verdict, ...Object.values(aspects)].join(' ');
const ringOf = ({ failures }) => labelsOf(failures[0].counterexample.settings.ring).map(Number);

/** Chang and Roberts' election, in which each process also keeps what it was told. */
const told = (hooks, fields = {}) => ({
  ...variant('told', hooks),
  start(self, io) {
    io.send({ kind: 'claim', label: self.label });
    return { label: self.label, ...Object.fromEntries(Object.entries(fields).map(([key, of]) => [key, of(self)])) };
  },
});
const idle = { name: 'idle', start: () => ({}), receive() {} };
const failingWhen = (isWrong, fields) => told({ win: (state, io) => isWrong(state) && io.impossible() }, fields);

describe('each column says what was evaluated', () => {
  it.each([
    ['correct', correct, 'holds holds holds holds'],
    ['crash', broken.crash, 'violated violated violated undecided'],
    ['disagreement', broken.disagreement, 'violated violated holds holds'],
    ['no-leader', broken['no-leader'], 'violated undecided violated undecided'],
    ['nothing at all', idle, 'violated undecided violated undecided'],
    [
      'everybody leads',
      { ...idle, start: (self, io) => (io.elect(), io.halt(), {}) },
      'violated violated holds undecided',
    ],
    ['not-halted', broken['not-halted'], 'violated holds violated holds'],
    ['endless', broken.endless, 'violated holds violated violated'],
  ])('%s', (_, algorithm, wanted) => {
    expect(columns(mark(algorithm, exercise({ costs: QUADRATIC, upTo: 3, large: [5] })))).toBe(wanted);
    expect(columns(mark(algorithm, exercise({ costs: QUADRATIC, links: 'two-way', upTo: 3 })))).toBe(wanted);
  });

  it.each([
    ['a small ring', { upTo: 2 }, 2, 40],
    ['a small ring with two-way links', { upTo: 2, links: 'two-way' }, 2, 40],
    ['a large ring', { upTo: 1, large: [5] }, 5, 400],
  ])('counts the messages of a counterexample on %s', (_, terms, size, burst) => {
    const bursting = {
      name: 'bursting',
      start(self, io) {
        if (self.n === 1) {
          io.elect();
          io.halt();
        } else for (let sent = 0; sent < burst; sent++) io.send(0);
        return {};
      },
      receive(state, message, io) {
        io.send(0);
        throw new Error('boom');
      },
    };
    const { greatest, failures } = mark(bursting, exercise({ knows: ['n'], ...terms }));
    const shown = failures.flatMap(({ counterexample }) => counterexample.steps ?? []).flatMap(({ sent }) => sent);
    expect(greatest.messages.n).toBe(size);
    expect(greatest.messages.cost).toBeGreaterThanOrEqual(Math.max(burst, shown.length / failures.length));
  });

  it('goes on past a broken bound, and past a broken election', () => {
    const lateFault = failingWhen(({ n }) => n === 4, { n: ({ n }) => n });
    const overAtOnce = mark(lateFault, exercise({ knows: ['n'], costs: { messages: '1' } }));
    expect(columns(overAtOnce)).toBe('violated violated holds violated');
    expect(overAtOnce.failures.map(({ counterexample }) => counterexample.settings.ring.ranks.length)).toEqual([1, 4]);
    const overLater = mark(broken['not-halted'], exercise({ costs: { messages: 'min(13, 5*n)', time: '9*n' } }));
    expect(columns(overLater)).toBe('violated holds violated violated');
    expect(overLater.result.claims).toEqual({ election: 'violated', messages: 'violated', time: 'undecided' });
  });

  it.each([
    ['small', { upTo: 3 }],
    ['large', { upTo: 2, large: [5] }],
  ])('gives no credit for cost where a %s ring elects nobody, though termination had failed before', (_, sizes) => {
    const givesUp = { ...idle, start: ({ n }, io) => (n === 1 && io.elect(), {}) };
    const late = {
      ...broken['not-halted'],
      start: (self, io) => (self.n < 3 ? broken['not-halted'].start(self, io) : {}),
    };
    for (const algorithm of [givesUp, late]) {
      const marks = mark(algorithm, exercise({ knows: ['n'], costs: QUADRATIC, ...sizes }));
      expect([columns(marks), marks.result.claims.messages]).toEqual([
        'violated holds violated undecided',
        'undecided',
      ]);
      expect(marks.failures.map(({ counterexample }) => counterexample.property)).toEqual(['not-halted', 'no-leader']);
    }
  });

  it('finds a fault that only a cycle lies in front of', () => {
    const hear = (state, message, io) => io.send(message);
    const rash = told({ hear, win: (state, io) => state.n === 3 && io.resign() }, { n: ({ n }) => n });
    for (const links of ['one-way', 'two-way'])
      expect(columns(mark(rash, exercise({ knows: ['n'], links, upTo: 3 })))).toBe('violated violated violated');
  });

  it('says what a run that never ends leaves undecided', () => {
    const counting = variant('counting', {
      hear: (state, message, io) => io.send({ ...message, hops: (message.hops ?? 0) + 1 }),
    });
    const marks = mark(counting, exercise({ costs: QUADRATIC }), { maxMessages: 200 });
    expect([columns(marks), marks.reason]).toEqual([
      'violated undecided undecided violated',
      expect.stringMatching(/^on the ring 1, the run had not ended/),
    ]);
  });

  it('lets nothing hold in findings that are not finished', () => {
    const stages = markInStages(broken['not-halted'], exercise({ costs: QUADRATIC, large: [8] }));
    stages.next();
    const marks = concludeMarks(stages.next().value, new Error('it hung'));
    expect([columns(marks), marks.reason]).toEqual(['violated undecided violated undecided', 'it hung']);
  });

  it('makes a row of them', () => {
    const marks = mark(correct, exercise({ upTo: 2, large: [4], costs: { messages: '3*n' } }));
    expect(gradeRow({ file: 's/e.ts', student: 's', ...marks })).toEqual({
      ...{ file: 's/e.ts', student: 's', ok: 'false', verdict: 'violated', rings: 2 },
      ...{ property: 'bound', counterexample: '4 3 2 1', k: null, detail: expect.stringContaining('came to 14') },
      ...{ safety: 'holds', termination: 'holds', cost: 'violated' },
      ...{ mostMessages: 14, mostMessagesAtN: 4, mostTime: 8, mostTimeAtN: 4 },
      large: expect.stringMatching(/^tried, not exhausted: \d+ runs at n = 4$/),
    });
  });

  it('gives the greatest costs with their sizes', () => {
    expect(mark(correct, exercise()).greatest).toEqual({ messages: { cost: 14, n: 4 }, time: { cost: 8, n: 4 } });
    expect(mark(correct, exercise({ large: [10] })).greatest.messages).toEqual({ cost: 65, n: 10 });
  });
});

describe('large rings', () => {
  const lab = exercise({ large: [32], costs: N_LOG_N });
  const leastWins = {
    ...correct,
    receive: (state, message, io) =>
      message.kind === 'claim' && message.label !== state.label
        ? void (message.label < state.label && io.send(message))
        : correct.receive(state, message, io),
  };

  it("pass Peterson's election, and reach its worst case", () => {
    const marks = mark(builtIn.algorithm('peterson'), lab);
    expect([columns(marks), marks.large.sizes]).toEqual(['holds holds holds holds', [32]]);
    expect(marks.greatest.messages).toEqual({ cost: 2 * 32 * 5 + 2 * 32, n: 32 });
  });

  it.each([
    ['greatest', correct, (i) => 20 - i],
    ['least', leastWins, (i) => i + 1],
  ])('fail Chang and Roberts, where the %s wins, and shrink the ring', (_, algorithm, labelAt) => {
    const marks = mark(algorithm, lab);
    expect(columns(marks)).toBe('violated holds holds violated');
    expect([ringOf(marks), marks.failures[0].foundAt]).toEqual([Array.from({ length: 20 }, (_, i) => labelAt(i)), 32]);
    expect(marks.result).toMatchObject({ ok: false, verdict: 'violated', claims: { election: 'holds' } });
  });

  /** Its claims count their hops. */
  const afterHops = (most, act) =>
    variant('counting', {
      claim(state, message, io) {
        const { hops = 1 } = message;
        if (message.label <= state.label) return false;
        if (hops < most || act(io)) io.send({ ...message, hops: hops + 1 });
        return true;
      },
    });

  it('fail a submission that works only up to 6', () => {
    const marks = mark(
      afterHops(6, () => false),
      exercise({ upTo: 6, large: [9] }),
    );
    expect([columns(marks), ringOf(marks).length]).toEqual(['violated holds violated', 7]);
  });

  it.each([() => Math.random() > 1e-12, () => Date.now() > 1e12])('refuse one that is impure only there: %s', (act) => {
    const impure = afterHops(20, act);
    expect(mark(impure, exercise()).verdict).toBe('holds');
    expect(mark(impure, exercise({ large: [32] }))).toMatchObject({
      verdict: 'refused',
      reason: expect.stringMatching(/reads a clock|Math.random/),
    });
  });

  it('search for a costlier ring than any that is tried first', () => {
    // A process pays for a descent that follows two ascents. Ordered rings have few of those, and random ones an eighth.
    const picky = {
      ...correct,
      start(self, io) {
        io.send({ kind: 'seen', labels: [self.label] });
        return correct.start(self, { ...io, send: () => undefined });
      },
      receive(state, message, io) {
        if (message.kind === 'waste') return;
        if (message.kind !== 'seen') return correct.receive(state, message, io);
        const labels = [...message.labels, state.label];
        if (labels.length < 4) return io.send({ kind: 'seen', labels });
        const [a, b, c, d] = labels;
        for (let i = 0; i < (a < b && b < c && c > d ? 100 : 0); i++) io.send({ kind: 'waste' });
        io.send({ kind: 'claim', label: state.label });
      },
    };
    // No ring that is tried before the search costs over 32n.
    const marks = mark(picky, exercise({ upTo: 3, large: [30], costs: { messages: 'max(300, 37*n)' } }));
    expect([marks.aspects.cost, marks.failures[0].foundAt]).toEqual(['violated', 30]);
  });

  it.each([
    { rings: 'distinct' },
    { rings: 'unique', k: 3 },
    { rings: 'unique', labels: 2 },
    { rings: 'asymmetric', k: 6, labels: 3 },
    { rings: 'any', k: 2 },
  ])('keep within %j', (terms) => {
    const seen = [];
    const onRing = (ring) => ring.ranks.length > 2 && seen.push(classify(ring));
    [...markInStages(idle, exercise({ ...terms, upTo: 2, large: [12] }), {}, { onRing })].at(-1);
    const { rings, k = 12, labels = 12 } = terms;
    const outside = seen.filter(
      (each) => !inClass(each, rings) || each.multiplicity > k || each.distinctLabels > labels,
    );
    expect([seen.length > 20, outside]).toEqual([true, []]);
    expect(seen.some(({ multiplicity }) => multiplicity > 1)).toBe(rings !== 'distinct');
    expect(seen.some(({ asymmetric }) => !asymmetric)).toBe(rings === 'any');
  });

  it.each([
    ['k', ({ k, n }) => n > 3 && k > 1],
    ['bounds', ({ bounds, n }) => n > 3 && bounds.max > n],
    ['initiator', ({ initiator, n }) => n > 3 && !initiator],
  ])('vary what is told: %s', (fact, isWrong) => {
    const terms = exercise({ knows: ['n', fact], upTo: 2, large: [6] });
    const algorithm = failingWhen(({ wrong }) => wrong, { wrong: isWrong });
    const [{ counterexample, foundAt }] = mark(algorithm, terms).failures;
    expect([counterexample.property, foundAt]).toEqual(['wrong-verdict', 6]);
    expect(simulate({ ...counterexample.settings, algorithm: underExercise(algorithm, terms) }).ok).toBe(false);
  });

  it('try other schedulers on two-way links', () => {
    // Each process greets backwards, and is put out if the announcement comes before its neighbour's greeting.
    const inStep = {
      ...correct,
      start(self, io) {
        io.send({ kind: 'hello' }, 1);
        return { ...correct.start(self, io), n: self.n, greeted: false };
      },
      receive(state, message, io) {
        if (message.kind === 'hello') return void (state.greeted = true);
        if (message.kind === 'done' && !state.greeted && state.n > 4) throw new Error('out of step');
        correct.receive(state, message, io);
      },
    };
    const terms = exercise({ knows: ['n'], links: 'two-way', upTo: 2, large: [6] });
    expect(simulate({ algorithm: underExercise(inStep, terms), ring: makeRing([...Array(6).keys()]) }).ok).toBe(true);
    const [{ counterexample }] = mark(inStep, terms).failures;
    expect([counterexample.property, counterexample.settings.scheduler]).toEqual([
      'crash',
      expect.not.stringMatching('synchronous'),
    ]);
  });
});

describe('coins', () => {
  const terms = exercise({ randomised: true, samples: 5, upTo: 3 });
  const flipping = variant('flipping', { win: (state, io) => void io.random(2) });

  it('are sampled, which is no pass, and a submission without any is checked in full', () => {
    expect(mark(flipping, terms)).toMatchObject({
      verdict: 'sampled',
      aspects: { safety: 'sampled' },
      result: { ok: false },
    });
    expect(mark(correct, terms).verdict).toBe('holds');
    expect(mark(flipping, { ...terms, samples: undefined }).verdict).toBe('holds');
  });

  it('leave `io` an object that a submission can copy', () => {
    const copying = { ...correct, start: (self, io) => correct.start(self, { ...io }) };
    expect(mark(copying, terms).verdict).toBe('holds');
  });

  it('are noticed even if the submission catches everything', () => {
    function win(state, io) {
      try {
        if (io.random(2) === 1) io.resign();
      } catch {
        // It goes on.
      }
    }
    expect(mark(variant('catching', { win }), terms).verdict).toBe('violated');
  });

  it('that are too many leave no verdict, and refuse nobody', () => {
    const lavish = { ...correct, start: (self, io) => ({ ...correct.start(self, io), ticket: io.random(2 ** 40) }) };
    expect(mark(lavish, { ...terms, samples: undefined })).toMatchObject({
      verdict: 'undecided',
      reason: expect.stringContaining('samples'),
    });
  });

  it('are not sampled where the exercise allows none', () => {
    expect(mark(correct, exercise({ links: 'two-way', samples: 5, upTo: 3 })).verdict).toBe('holds');
  });
});

it("gives a submission the exercise's parameters, its own, and those of the options", () => {
  const picky = {
    ...failingWhen(({ sum }) => sum !== 5, { sum: ({ params }) => params.a + params.b }),
    params: { a: 9, b: 2 },
  };
  const terms = exercise({ params: { a: 3 }, costs: { messages: 'a*n*n' }, upTo: 2, large: [6] });
  expect(columns(mark(picky, terms))).toBe('holds holds holds holds');
  expect(columns(mark(picky, terms, { params: { a: 1, b: 4 } }))).toBe('violated holds holds violated');
  expect(() => exercise({ costs: { messages: 'b2*n' } })).toThrow('may use only');
});

it.each([
  [{ large: [32], labels: 5 }, {}, 'no ring of that size'],
  [{ upTo: undefined }, {}, 'say what to check'],
  [{ costs: { time: 'n*log(log(n)-1)' } }, {}, 'has no value'],
  [{}, { ring: makeRing([1, 1]) }, /symmetric.*\nThe exercise is for rings of distinct labels/],
  [{ randomised: true, samples: 3, interleavings: true }, {}, 'does not go with'],
])("blames no student for the lecturer's %j", (fields, options, message) => {
  expect(() => admitExercise(exercise(fields), options)).toThrow(message);
});

it("holds the leader to the exercise's elects, though it sets no bound, and waives what the exercise does", () => {
  expect(columns(mark(correct, exercise({ elects: 'greatest' })))).toBe('holds holds holds');
  const wrong = mark({ ...correct, elects: 'greatest' }, exercise({ elects: 'least' }));
  expect([columns(wrong), wrong.result.claims.elects]).toEqual(['violated violated holds', 'violated']);
  const waives = ['not-halted'];
  expect(mark({ ...broken['not-halted'], waives }, exercise()).verdict).toBe('violated');
  expect(mark(broken['not-halted'], exercise({ waives, large: [12] })).verdict).toBe('holds');
});
