import { builtIn } from '@ringleader/catalog';
import { check, describePass } from '@ringleader/checker';
import { makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { correct, variant } from '../../../../test/support/broken.js';

const claiming = (base, ofEach) => ({
  ...(typeof base === 'string' ? builtIn.algorithm(base) : base),
  invariants: [{ name: 'lemma', ofEach }],
});
const trusted = (algorithm) => ({ algorithm, trusted: true });
const sizeOf = ({ counterexample }) => counterexample?.settings.ring.ranks.length;

const passiveBy = (laps) =>
  claiming(
    'uk',
    ({ state }, { time, multiplicity }, { n }) => multiplicity === 1 || time < laps * n || state.status === 'passive',
  );

describe('where one run settles every schedule', () => {
  it('needs no explorer, and is named in the pass', () => {
    const result = check(passiveBy(2), { upTo: 4 });
    expect(result).toMatchObject({ ok: true, states: 0, approach: { method: 'one-run' }, claims: { ofEach: 'holds' } });
    expect(describePass(result, {})).toContain('Its invariants of each process hold after every step.');
  });

  it.each([
    ['a true lemma', passiveBy(2), undefined],
    ['a deadline that is too early', passiveBy(0.5), 3],
    ['the multiplicity', claiming('uk', (_, { multiplicity }) => multiplicity < 3), 4],
    ['the start', claiming(correct, (_, { time }) => time > 0), 1],
    ['the last step', claiming(correct, (_, { time }) => time < 8), 4],
    ['what is told', claiming('uk', (_, __, { k }) => k < 5), 4],
    [
      'the order of two labels',
      claiming('peterson', ({ label, leaderLabel }) => !(leaderLabel && leaderLabel < label)),
      2,
    ],
    [
      'labels that no step compares',
      claiming('uk', ({ label, leaderLabel }) => !(leaderLabel && label < leaderLabel)),
      3,
    ],
  ])('judges %s alike in the simulator, on tables and by behaviours', (_, algorithm, size) => {
    const results = [check(trusted(algorithm), { upTo: 4 }), check(algorithm, { upTo: 4 })];
    results.push(check(trusted(algorithm), { upTo: 4, behavioursFrom: 1 }));
    expect(results.map(sizeOf)).toEqual([size, size, size]);
    expect(results.map(({ claims }) => claims.ofEach)).toEqual(new Array(3).fill(size ? 'violated' : 'holds'));
    expect(results[2].approach.behavioursFrom).toBe(1);
  });

  it('sees a Set as a Set', () => {
    const seen = variant('seen', { claim: (state, message) => void (state.seen ??= new Set()).add(message.label) });
    expect(
      sizeOf(
        check(
          claiming(seen, ({ state }) => !(state.seen?.size > 2)),
          { upTo: 4 },
        ),
      ),
    ).toBe(3);
  });

  it('is not asked of a process that has halted', () => {
    const chatty = variant('chatty', { win: (state, io) => io.send({ kind: 'claim', label: state.label }) });
    const algorithm = claiming(chatty, (_, { time }, { n }) => time <= 2 * n);
    expect(check(algorithm, { upTo: 4, behavioursFrom: 3 }).verdict).toBe('holds');
  });

  it('breaks a run, which names the process and the time', () => {
    const { violations } = simulate({ algorithm: claiming(correct, (p) => !p.leader), ring: makeRing([1, 3, 2]) });
    expect(violations).toMatchObject([
      { claim: 'ofEach', detail: '"lemma" does not hold of process 1 after its step at time 3' },
    ]);
  });
});

it.each([
  ['holds', ({ label }, { time }) => label > time],
  ['fails', ({ label }, _, { n }) => label <= n],
])("is refused if it %s only for the values of a simulation's labels", (_, ofEach) => {
  expect(() => check(claiming(correct, ofEach), { upTo: 3 })).toThrow(/more with labels.*the invariant "lemma"/);
});

describe('elsewhere', () => {
  it('is held to the latest time of any schedule', () => {
    const ring = makeRing([1, 3, 2]);
    let latest = 0;
    const franklin = { ...builtIn.algorithm('franklin'), costs: { time: { atMost: () => 99 } } };
    check(
      trusted(franklin),
      { ring },
      { onCost: (metric, cost) => (latest = Math.max(latest, metric === 'time' ? cost : 0)) },
    );
    const by = (limit) => check(trusted(claiming('franklin', (_, { time }) => time <= limit)), { ring }).claims.ofEach;
    const inOneRun = simulate({ algorithm: franklin, ring }).time;
    expect([latest > inOneRun, by(inOneRun), by(latest)]).toEqual([true, 'violated', 'holds']);
  });

  it('is held to every fall of the coins, and counts in the odds', () => {
    const tosses = (ofEach) =>
      claiming(
        { ...correct, randomised: true, start: (self, io) => ({ ...correct.start(self, io), coin: io.random(4) }) },
        ofEach,
      );
    expect(
      check(
        tosses(({ state }) => state.coin < 4),
        { upTo: 2 },
      ).claims.ofEach,
    ).toBe('holds');
    const { claims, odds } = check(
      tosses(({ state }) => state.coin < 3),
      { ring: makeRing([1]), odds: true },
    );
    expect(claims.ofEach).toBe('violated');
    expect(JSON.stringify(odds.violation)).toContain('0.25');
  });

  it('is held to executions with faults', () => {
    const counting = variant('counting', { claim: (state) => void (state.read = (state.read ?? 0) + 1) });
    const options = { ring: makeRing([1]), overlook: ['no-leader', 'not-halted'] };
    const algorithm = claiming(counting, ({ state }) => !(state.read > 1));
    expect(check(algorithm, options).verdict).toBe('holds');
    expect(check({ algorithm, channel: builtIn.channel('duplicating') }, options).claims.ofEach).toBe('violated');
  });

  it('has no verdict where a search of rounds would need the time', () => {
    const algorithm = claiming({ ...correct, synchronous: true, randomised: true }, (_, { time }) => time < 99);
    expect(check(algorithm, { upTo: 2 }).undecided.reason).toMatch(/reads the time/);
  });
});

it.each([
  [(process) => process.inboxes.length > 0, /only an invariant with holds/],
  [(_, step) => step.round > 0, /has no "round"/],
  [() => 1, /must return true or false/],
  [undefined, /or \{ name, ofEach \}/],
])('refuses the invariant %s', (ofEach, message) => {
  expect(() => check(claiming(correct, ofEach), { upTo: 2 })).toThrow(message);
});
