import { admit, algorithms, builtIn } from '@ringleader/catalog';
import { estimateEffort } from '@ringleader/metrics';
import { generateRing, ringOfRanks } from '@ringleader/ring';
import { instantiate, Run } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';

const LARGE = 1_000_000;
const RINGS = {
  shuffled: generateRing('distinct', { n: LARGE }),
  ascending: generateRing('ascending', { n: LARGE }),
  descending: generateRing('descending', { n: LARGE }),
  // Sorted only in pairs, so that a contest meets its long row of losers in the second phase.
  zigzag: ringOfRanks(Array.from({ length: LARGE }, (_, i) => (i % 2 === 0 ? i / 2 : LARGE - (i + 1) / 2))),
};

function refusalOf(name, ring, options = {}) {
  try {
    admit(instantiate({ algorithm: typeof name === 'string' ? builtIn.algorithm(name) : name, ring, ...options }));
  } catch (error) {
    return error.message;
  }
  return undefined;
}

describe('on a million processes', () => {
  it.each(['sk', 'chang-roberts'])('%s is admitted on a shuffled ring', (name) => {
    expect(refusalOf(name, RINGS.shuffled)).toBeUndefined();
  });

  it.each([
    ['ak', 'shuffled', /GB of memory/, 'chang-roberts or peterson or segments'],
    ['chang-roberts', 'descending', /500,000,000,000 steps/, 'peterson'],
    ['segments', 'zigzag', /ten minutes/, 'peterson'],
  ])('%s is refused on the %s ring, with only what is quick there', (name, ring, reason, advice) => {
    const refusal = refusalOf(name, RINGS[ring]);
    expect(refusal).toMatch(reason);
    expect(/Try \S+ algorithm \S+ (.*?)\./.exec(refusal)[1]).toBe(advice);
  });

  it('a budget of messages makes a run short, and an upper bound refuses nothing', () => {
    const lelann = builtIn.algorithm('lelann');
    expect(refusalOf(lelann, RINGS.ascending, { maxMessages: 1e7 })).toBeUndefined();
    expect(refusalOf({ ...lelann, effort: undefined }, RINGS.ascending)).toBeUndefined();
  });
});

describe.each(algorithms.filter(({ effort }) => effort))('the effort of $name', (algorithm) => {
  it('is within a factor of two of what runs take', { tags: 'slow' }, () => {
    let compared = 0;
    for (const generator of ['distinct', 'ascending', 'descending', 'unique', 'asymmetric', 'lower-bound']) {
      const ring = generateRing(generator, { n: generator === 'lower-bound' ? 20 : 60, k: 3 });
      for (const k of [3, 12]) {
        const instance = instantiate({ algorithm, ring, k, bounds: { min: 60, max: 60 + k } });
        if (!instance.claimsApply) continue;
        const { messages, bitsSent } = new Run(instance).finish();
        const effort = estimateEffort(instance);
        // One that gives no messages spends its steps on the labels in them.
        const ratio = effort.messages > 0 ? effort.messages / messages : effort.steps / (bitsSent / instance.size.b);
        expect(ratio, `${generator}, k = ${k}`).toBeLessThan(2);
        if (effort.messages > 0) expect(ratio, `${generator}, k = ${k}`).toBeGreaterThan(0.5);
        compared++;
      }
    }
    expect(compared).toBeGreaterThanOrEqual(6);
  });
});

it("a run's progress is against its effort, and otherwise only a least share", () => {
  const progressOf = (algorithm) => {
    const reports = [];
    new Run(instantiate({ algorithm, ring: generateRing('distinct', { n: 1000 }) })).finish((each) =>
      reports.push(each),
    );
    return reports.at(-1);
  };
  const lelann = builtIn.algorithm('lelann');
  const { done, ...rest } = progressOf(lelann);
  expect(rest).toEqual({ share: done / 1_001_000 });
  expect(progressOf({ ...lelann, effort: undefined, costs: undefined })).toMatchObject({ atLeast: true });
});
