import { builtIn } from '@ringleader/catalog';
import { check, Checker, chooseApproach, describeEveryRing, foldUnits, Forecast, planUnits } from '@ringleader/checker';
import { instantiate } from '@ringleader/model';
import { createRandom, forEachRing, leastRotation, ringOfRanks, shuffle } from '@ringleader/ring';
import { Run } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { broken, correct, variant } from '../../../../test/support/broken.js';
import { DISGUISE_NAMES, disguised, orderMutant } from '../../../../test/support/order-mutant.js';
import { Behaviours } from '../src/behaviours/behaviours.js';
import { sourceOf } from '../src/behaviours/open-steps.js';
import { PartialOrder } from '../src/behaviours/partial-order.js';
import { Walk } from '../src/behaviours/walk.js';
import { Instances } from '../src/instances.js';

const trusted = (given) => ({ algorithm: typeof given === 'string' ? builtIn.algorithm(given) : given, trusted: true });

/** With `behavioursFrom`, it uses behaviours whatever a trial would have said of them. */
function outline(subject, options) {
  const worst = {};
  const onCost = (metric, cost, n) => (worst[`${metric} ${n}`] = Math.max(worst[`${metric} ${n}`] ?? 0, cost));
  const { behavioursFrom } = options;
  const approach = { ...chooseApproach(subject, { ...options, everyRing: true }), behavioursFrom };
  const checker = new Checker(subject, options, approach);
  const units = function* () {
    for (const unit of planUnits(approach, options)) yield checker.checkUnit(unit, { onCost });
  };
  const { verdict, rings, claims, counterexample, undecided } = foldUnits(approach, units());
  const size = (counterexample?.settings ?? undecided)?.ring.ranks.length;
  return verdict === 'holds' ? { verdict, rings, claims, worst } : { verdict, size };
}

function compare(subject, options) {
  const ringByRing = outline(subject, options);
  expect(outline(subject, { ...options, behavioursFrom: 1 })).toEqual(ringByRing);
  return ringByRing;
}

function behavioursOf(algorithm, n, family, visit, parts = 1) {
  const options = { upTo: n, k: family.k, assume: { rings: family.rings }, everyRing: true };
  const instances = new Instances(algorithm, undefined, chooseApproach(trusted(algorithm), options), options);
  const behaviours = new Behaviours(sourceOf(algorithm), family, instances.forEach.bind(instances));
  let rings = 0n;
  for (let index = 0; index < parts; index++)
    rings += behaviours.forEachIn({ n, index, of: parts }, (...found) => (visit(...found), true));
  return Number(rings);
}

describe('behaviours and rings', () => {
  it.each([
    ['chang-roberts', 5],
    ['peterson', 5],
    ['uk', 3],
  ])('give seeded variants of %s the same verdict, smallest size and worst costs', { tags: 'slow' }, (name, upTo) => {
    const found = Array.from({ length: 16 }, (_, seed) => compare(trusted(orderMutant(name, seed)), { upTo }));
    expect(found.filter(({ verdict }) => verdict === 'holds').length).toBeGreaterThan(5);
    expect(new Set(found.map(({ size }) => size)).size).toBeGreaterThan(2);
  });

  it.each(Object.values(broken).filter(({ expectedLeader }) => !expectedLeader))('agree on $name', (algorithm) => {
    expect(compare(trusted(algorithm), { upTo: 5 }).verdict).toBe('violated');
  });

  it.each(['unique', 'asymmetric', 'any'])('agree on homonyms, in the class %s', (rings) => {
    for (const name of ['chang-roberts', 'uk', 'lelann']) compare(trusted(name), { upTo: 5, assume: { rings } });
  });

  it.each(DISGUISE_NAMES)('agree where labels are disguised as %s', (name) => {
    const algorithm = disguised(builtIn.algorithm('chang-roberts'), name);
    expect(compare(trusted(algorithm), { upTo: 6 }).worst['messages 6']).toBe(27);
    for (const seed of [1, 2, 3]) compare(trusted(disguised(orderMutant('uk', seed), name)), { upTo: 3 });
    expect(chooseApproach(trusted(algorithm), { upTo: 8 }).whyEveryRing).toMatch(
      /as a key, in a text or in arithmetic/,
    );
  });

  it.each(['time', 'messages', 'memoryBits'])('hold %s to its bound exactly', (metric) => {
    const base = orderMutant('chang-roberts', 2);
    let worst = 0;
    const measure = (ring) => new Run(instantiate({ algorithm: base, ring })).finish()[metric];
    check(trusted(base), { upTo: 5 }, { onRing: (ring) => (worst = Math.max(worst, measure(ring))) });
    const verdicts = [worst, worst - 0.25].map(
      (bound) => compare(trusted({ ...base, costs: { [metric]: { atMost: () => bound } } }), { upTo: 5 }).verdict,
    );
    expect(verdicts).toEqual(['holds', 'violated']);
  });

  it('pass elects only where every ring of a behaviour has that leader', () => {
    // The one initiator wins, whatever its label. No step compares two labels, so each size has one behaviour.
    const first = variant('first', {
      knows: ['initiator'],
      start: ({ label, initiator }, io) => (initiator && io.send({ kind: 'claim', label }), { label }),
      claim: (state, message, io) => message.label !== state.label && (io.send(message), true),
    });
    const options = { upTo: 4, overlook: ['several-leaders', 'disagreement'] };
    expect(compare(trusted({ ...first, elects: 'greatest' }), options)).toEqual({ verdict: 'violated', size: 2 });
    // Peterson's leader holds the greatest label, which from three processes on may be another's.
    for (const elects of ['greatest', 'least', 'least-unique']) {
      compare(trusted({ ...builtIn.algorithm('peterson'), elects }), { upTo: 5 });
      compare(trusted({ ...builtIn.algorithm('uk'), elects }), { upTo: 5 });
    }
  });

  it('agree on steps with many labels, and on what processes are told', () => {
    const { expectedLeader, ...periods } = builtIn.algorithm('periods');
    expect(expectedLeader).toBeDefined();
    const remembering = variant('remembering', {
      claim: (state, message) => void (state.seen = [...(state.seen ?? []), message.label]),
    });
    expect(compare(trusted(remembering), { upTo: 7 }).verdict).toBe('holds');
    compare(trusted(periods), { upTo: 3 });
    expect(chooseApproach(trusted(remembering), { upTo: 8 }).whyEveryRing).toMatch(/more than 5 different labels/);
  });
});

describe('the behaviours of a size', () => {
  it.each([
    ['uk', 6, { rings: 'unique' }, 4],
    ['uk', 6, { rings: 'asymmetric', k: 2 }, 1],
    ['chang-roberts', 6, { rings: 'any', labels: 4 }, 8],
    ['chang-roberts', 7, { rings: 'distinct' }, 16],
    ['peterson', 7, { rings: 'distinct' }, 64],
  ])('of %s on %i processes hold every ring of %o once, in %i parts', (name, n, family, parts) => {
    const all = [];
    forEachRing(n, family, (ranks) => void all.push(ranks.join()));
    const met = [];
    let sum = 0n;
    const visit = (behaviour, _, setting) => {
      if (setting > 0) return;
      sum += behaviour.order.countExtensions();
      behaviour.order.forEachExtension((extension) => {
        const { ranks } = behaviour.ring(extension);
        const by = leastRotation(ranks);
        return met.push([...ranks.slice(by), ...ranks.slice(0, by)].join()) > 0;
      });
    };
    const counted = behavioursOf(builtIn.algorithm(name), n, family, visit, parts);
    expect([counted, Number(sum), met.sort()]).toEqual([all.length, all.length, all.sort()]);
  });

  it.each([
    ['chang-roberts', 4, 5],
    ['chang-roberts', 10, 4862],
    ['peterson', 12, 534],
  ])('of %s on %i processes are %i', (name, n, count) => {
    let [runs, sum, factorial] = [0, 0n, 1];
    for (let i = 2; i < n; i++) factorial *= i;
    const visit = ({ order }) => (runs++, (sum += order.countExtensions()));
    behavioursOf(builtIn.algorithm(name), n, { rings: 'distinct' }, visit);
    expect([runs, Number(sum)]).toEqual([count, factorial]);
  });
});

it('finds the same behaviours when its tables keep filling up', () => {
  const algorithm = builtIn.algorithm('peterson');
  const instance = instantiate({ algorithm, ring: ringOfRanks([0, 1, 2, 3, 4, 5]) });
  const [roomy, cramped] = [Infinity, 300].map((mostSteps) => {
    const source = sourceOf(algorithm);
    const found = { behaviours: [], resets: 0 };
    const walk = new Walk({ ...source, forget: () => (found.resets++, source.forget()) }, undefined, mostSteps);
    const visit = (each) => found.behaviours.push([each.order.above.join(), each.cost('messages'), each.doubt]) > 0;
    walk.forEach(instance, new PartialOrder(6), [], visit);
    return found;
  });
  expect([roomy.resets, cramped.resets > 10, cramped.behaviours]).toEqual([0, true, roomy.behaviours]);
});

it('counts the linear extensions of seeded partial orders', () => {
  const random = createRandom(1);
  for (let turn = 0; turn < 100; turn++) {
    const order = new PartialOrder(1 + random(7));
    const ranks = shuffle(
      Array.from({ length: order.size }, (_, label) => label),
      random,
    );
    for (let pairs = random(8); pairs > 0; pairs--) {
      const [a, b] = [random(order.size), random(order.size)];
      if (ranks[a] < ranks[b]) order.add(a, b);
    }
    const listed = [];
    order.forEachExtension((extension) => listed.push(extension.join()) > 0);
    expect([BigInt(new Set(listed).size), listed.includes(ranks.join())]).toEqual([order.countExtensions(), true]);
  }
});

describe('a check by behaviours', () => {
  // It fails only where the seven labels before some process fall towards it, and all exceed its own.
  const late = variant('late', {
    claim: (state, message, io) =>
      void (message.label > state.label && (state.passed = (state.passed ?? 0) + 1) > 7 && io.elect()),
  });

  it('finds a violation on a ring of the smallest size, whatever the order of the units', () => {
    const options = { upTo: 10 };
    const result = check(trusted(late), options);
    const { settings, property } = result.counterexample;
    expect([result.approach.behavioursFrom, settings.ring.ranks.length, property]).toEqual([8, 9, 'several-leaders']);
    expect(new Run(instantiate({ algorithm: late, ...settings })).finish().ok).toBe(false);
    const checker = new Checker(trusted(late), options);
    const backwards = [...planUnits(checker.approach, options)].reverse().map((unit) => checker.checkUnit(unit));
    expect(foldUnits(checker.approach, backwards.reverse())).toEqual(result);
  });

  it('runs rings one by one where a label is disguised only late, and says so', () => {
    const algorithm = variant('sly', {
      claim(state, message) {
        if (message.label > state.label && (state.passed = (state.passed ?? 0) + 1) > 6) state.note = -message.label;
      },
    });
    const result = check(trusted(algorithm), { upTo: 8 });
    expect([result.verdict, result.rings]).toEqual(['holds', 5914]);
    expect(describeEveryRing(result)).toMatch(/^some rings were run one by one, because a state/);
  });

  it('takes no step that no ring reaches', () => {
    // The label that a process passes on is above its own, so the last of them is too.
    const wary = variant('wary', {
      claim(state, message) {
        if (state.last < state.label) for (;;);
        if (message.label > state.label) state.last = message.label;
      },
    });
    expect(check(trusted(wary), { upTo: 8 })).toMatchObject({ verdict: 'holds', approach: { behavioursFrom: 8 } });
  });

  it('gives the number of rings as digits past 2^53', { tags: 'slow' }, () => {
    expect(check(trusted('peterson'), { upTo: 20 }).rings).toBe('128425485935180314');
  });

  it.each([
    [{ expectedLeader: () => 0 }, {}, /say elects/],
    [{ accepts: () => true }, {}, /^accepts reads/],
    [{ invariants: [{ name: 'true', holds: () => true }] }, {}, /ofEach/],
    [{ numeric: true }, {}, /values of the labels matter/],
    [{ links: 'two-way' }, {}, /does not settle/],
    [{}, { everyRing: true }, /was given/],
    [{ rings: 'unique' }, { labels: 2 }, /so few labels/],
  ])('is not made with %o and %o, and says why', (fields, options, reason) => {
    const approach = chooseApproach({ algorithm: { ...correct, ...fields } }, { upTo: 8, ...options });
    expect([approach.behavioursFrom, approach.whyEveryRing]).toEqual([undefined, expect.stringMatching(reason)]);
  });

  it('tells how far it has got from the sizes that are done', () => {
    const forecast = new Forecast(18);
    forecast.enter({ n: 16, index: 0, of: 1 }, { runs: 1, messages: 1 });
    forecast.enter({ n: 17, index: 0, of: 2 }, { runs: 1, messages: 2 });
    expect(forecast.share).toBeCloseTo(3 / 21);
  });
});
