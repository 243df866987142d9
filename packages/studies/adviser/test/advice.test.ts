import { advise } from '@ringleader/adviser';
import { algorithms, builtIn } from '@ringleader/catalog';
import { InputError } from '@ringleader/core';
import { classify, generateRing, labelsOf, makeRing } from '@ringleader/ring';
import { simulate } from '@ringleader/simulator';
import { describe, expect, it } from 'vitest';
import { ringsUpTo } from '../../../../test/support/fixtures.js';

// The tests that name algorithms ask about these, so that a new one does not change their answers.
const named =
  `uk ak bk sk views weak periods segments bounded-views timed-segments lelann chang-roberts peterson franklin
  hirschberg-sinclair itai-rodeh`
    .split(/\s+/)
    .map(builtIn.algorithm);
const adviceOn = (labels, told = {}) => advise({ ring: makeRing(labels), ...told }, named);
const summary = ({ possibilities }) =>
  possibilities.map(({ told, promised, implicit, explicit, algorithms }) =>
    [told, promised, explicit ? 'explicit' : implicit ? 'implicit' : 'no', ...algorithms].join(' '),
  );
const meets = (advice, author) => advice.conditions.find(({ source }) => source.startsWith(author)).holds;

/** Each small ring, with bounds on either side of M = 2n. */
const questions = ringsUpTo(5, 'any').flatMap((ring) =>
  [-1, 0].map((slack) => ({ ring, bounds: { min: 1, max: 2 * ring.ranks.length + slack } })),
);

describe('what is possible', () => {
  it('on an asymmetric ring with no unique label', () => {
    expect(summary(adviceOn([1, 1, 2, 2]))).toEqual([
      'nothing asymmetric implicit periods',
      'k asymmetric explicit ak bk sk',
      'n asymmetric explicit views segments',
      'n any explicit views',
      'bounds any explicit bounded-views timed-segments',
      'n any explicit itai-rodeh',
    ]);
  });

  it('with distinct labels, depends on whether that is promised', () => {
    expect(summary(adviceOn([1, 3, 2])).slice(0, 3)).toEqual([
      'nothing distinct explicit lelann chang-roberts peterson franklin hirschberg-sinclair',
      'nothing asymmetric implicit periods',
      'k unique explicit uk ak bk sk',
    ]);
  });

  it('with bounds that admit the ring twice over, needs the promise of asymmetry', () => {
    const rows = summary(adviceOn([1, 1, 2], { bounds: { min: 3, max: 6 } }));
    expect(rows.filter((row) => row.startsWith('bounds'))).toEqual([
      'bounds any no',
      'bounds asymmetric explicit ak bk sk',
    ]);
  });

  it('on a symmetric ring, needs random choices', () => {
    expect(summary(adviceOn([1, 2, 1, 2]))).toEqual([
      ...['nothing', 'k', 'n', 'bounds'].map((told) => `${told} any no`),
      'n any explicit itai-rodeh',
    ]);
  });

  it('is borne out by a run of each algorithm that it names, and every yes names one', () => {
    for (const question of questions) {
      for (const { told, implicit, explicit, algorithms: names } of advise(question, algorithms).possibilities) {
        expect(names.length > 0).toBe(implicit);
        const k = told === 'bounds' ? question.bounds.max : undefined;
        const assume = { termination: explicit ? 'explicit' : 'implicit' };
        for (const name of names) {
          const { ok, leaders } = simulate({ ...question, k, assume, algorithm: builtIn.algorithm(name) });
          expect(ok && leaders.length, `${name} on ${labelsOf(question.ring)}`).toBe(1);
        }
      }
    }
  });
});

describe('the algorithms', () => {
  it('that apply elect or say "impossible" as foretold, and each other has a reason', () => {
    for (const question of questions) {
      advise(question, algorithms).algorithms.forEach(({ applies, elects, reason }, index) => {
        expect(reason === null).toBe(elects);
        if (applies)
          expect(simulate({ ...question, algorithm: algorithms[index] })).toMatchObject({
            ok: true,
            impossible: !elects,
          });
      });
    }
  });

  it('may narrow their own class', () => {
    const evenOnly = { ...builtIn.algorithm('ak'), accepts: (labels) => labels.length % 2 === 0 };
    const applies = (labels) => advise({ ring: makeRing(labels) }, [evenOnly]).algorithms[0].applies;
    expect([applies([1, 2]), applies([1, 2, 3])]).toEqual([true, false]);
  });

  it('are marked where a simulation would be refused', () => {
    const fits = advise({ ring: generateRing('asymmetric', { n: 100_000, k: 3 }) }, algorithms).algorithms;
    const tooCostly = (name) => fits.find(({ algorithm }) => algorithm === name).tooCostly;
    expect(tooCostly('ak')).toMatch(/GB of memory/);
    expect(tooCostly('sk')).toBeNull();
  });
});

describe('the condition of', () => {
  const rings = ringsUpTo(6, 'any').map((ring) => ({ ...classify(ring), advice: advise({ ring }, []) }));

  it('Delporte-Gallet et al. holds exactly when no ring of that size and number of labels is symmetric', () => {
    const shapeOf = ({ n, distinctLabels }) => `${n}/${distinctLabels}`;
    const symmetricShapes = new Set(rings.filter(({ asymmetric }) => !asymmetric).map(shapeOf));
    for (const ring of rings)
      expect(meets(ring.advice, 'Delporte'), shapeOf(ring)).toBe(!symmetricShapes.has(shapeOf(ring)));
  });

  it('Delporte-Gallet et al. can fail on a ring that still elects', () => {
    const advice = adviceOn([1, 1, 1, 2]);
    expect(advice.conditions[0]).toMatchObject({
      holds: false,
      detail: expect.stringContaining('though not this one'),
    });
    expect(summary(advice)).toContain('n asymmetric explicit views segments');
  });

  it('Flocchini et al. holds for n prime and two labels, and such rings are asymmetric', () => {
    for (const { n, distinctLabels, asymmetric, advice } of rings) {
      expect(meets(advice, 'Flocchini')).toBe([2, 3, 5].includes(n) && distinctLabels === 2);
      if (meets(advice, 'Flocchini')) expect(asymmetric).toBe(true);
    }
    expect(meets(adviceOn([...Array(24).fill(0), 1]), 'Flocchini')).toBe(false);
  });

  it('Dobrev and Pelc holds exactly when their problem ends with a leader', () => {
    const algorithm = builtIn.algorithm('bounded-views');
    for (const question of questions) {
      expect(meets(advise(question, []), 'Dobrev')).toBe(simulate({ ...question, algorithm }).leaders.length === 1);
    }
  });
});

it('refuses a k or bounds that are false of the ring', () => {
  expect(() => adviceOn([1, 1, 2], { k: 1 })).toThrow(InputError);
  expect(() => adviceOn([1, 1, 2], { bounds: { min: 4, max: 5 } })).toThrow(/must enclose n = 3/);
});
