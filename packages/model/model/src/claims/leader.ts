import type { Elects } from '@ringleader/core';
import { nameProcesses, winnersOf, type ClaimName, type Violation } from '@ringleader/judge';
import type { Instance } from '../instance.js';
import { isJudged, type Claim } from './claim.js';
import { ELECTED_LABELS } from './elected-label.js';

/** Whether this process, as the one leader, would satisfy every claim about who wins. */
export function isAsPromised({ algorithm, labels, expectedLabel, expectedLeader }: Instance, leader: number): boolean {
  return (expectedLeader ?? leader) === leader && (algorithm.elects === undefined || labels[leader] === expectedLabel);
}

const isAsked = (instance: Instance): boolean => instance.problem.mustElect && isJudged(instance, 'invariant');

function wrongWinners(claim: ClaimName, winners: readonly number[], expected: string): Violation[] {
  return [
    { property: 'invariant', claim, detail: `${nameProcesses(winners)} won, where ${expected}`, processes: winners },
  ];
}

/** In a weak election, as for `expectedLeader`, one of two leaders is enough. */
export const elects: Claim<'ends'> = {
  title: "the leader's label",
  needs: 'ends',
  readsWholeOrder: false,
  isMadeBy: (algorithm) => algorithm.elects !== undefined,
  binds: isAsked,
  test({ algorithm, problem, labels, expectedLabel }, evidence) {
    const winners = winnersOf(problem, evidence);
    if (winners.length === 0 || winners.some((winner) => labels[winner] === expectedLabel)) return [];
    const which = expectedLabel === undefined ? 'and the ring has none' : problem.showLabel(expectedLabel);
    return wrongWinners(
      'elects',
      winners,
      `the leader must have ${ELECTED_LABELS[algorithm.elects as Elects]}, ${which}`,
    );
  },
};

export const expectedLeader: Claim<'ends'> = {
  title: 'the expected leader',
  needs: 'ends',
  readsWholeOrder: true,
  isMadeBy: (algorithm) => algorithm.expectedLeader !== undefined,
  binds: (instance) => instance.expectedLeader !== undefined && isAsked(instance),
  test({ problem, expectedLeader: expected }, evidence) {
    const winners = winnersOf(problem, evidence);
    if (winners.length === 0 || winners.some((winner) => winner === expected)) return [];
    return wrongWinners('expectedLeader', winners, `the algorithm expects process ${expected}`);
  },
};
