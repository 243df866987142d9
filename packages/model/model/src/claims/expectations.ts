import type { Violation } from '@ringleader/judge';
import { formatFigure } from '@ringleader/text';
import { isJudged, type Claim } from './claim.js';

/** Each claim about an expectation, with the cost that it is about. */
export const EXPECTATIONS = { expectedTime: 'time', expectedMessages: 'messages' } as const;
export type Expectation = keyof typeof EXPECTATIONS;

export const isExpectation = (name: string | undefined): name is Expectation =>
  name !== undefined && Object.hasOwn(EXPECTATIONS, name);

/** No one execution shows such violations. */
export const areOfExpectations = (violations: readonly Violation[]): boolean =>
  violations.some(({ claim }) => isExpectation(claim));

/** The odds are right to nine digits, and a bound that is met exactly must not fail by rounding. */
const ROUNDING = 1e-9;

export function boundOnExpectation(claim: Expectation): Claim<Expectation> {
  const metric = EXPECTATIONS[claim];
  return {
    title: `the bound on expected ${metric}`,
    needs: claim,
    readsWholeOrder: false,
    isMadeBy: ({ expectedCosts }) => expectedCosts?.[metric] !== undefined,
    binds: (instance) => isJudged(instance, 'bound'),
    test({ algorithm, size }, expected) {
      const bound = algorithm.expectedCosts?.[metric];
      const limit = bound?.atMost(size) ?? Infinity;
      if (expected <= limit * (1 + ROUNDING)) return [];
      const detail =
        `under the worst schedule, the expectation of ${metric} is ${formatFigure(expected)}, over the bound of ` +
        `${formatFigure(limit)}${bound?.formula === undefined ? '' : ` (${bound.formula})`}`;
      return [{ property: 'bound', claim, detail, processes: [] }];
    },
  };
}
