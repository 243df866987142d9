import { initialStatus } from '@ringleader/core';
import { acceptableLeaders, judge, mustElect, nameProcesses } from '@ringleader/judge';
import { classify, makeRing } from '@ringleader/ring';
import { describe, expect, it } from 'vitest';

const labels = ['a', 'b', 'c', 'd'];
const follower = { ...initialStatus(), leaderLabel: 'a', halted: true };
const leader = { ...follower, leader: true };
const refuser = { ...initialStatus(), impossible: true, halted: true };
const idle = initialStatus();
const good = [leader, follower, follower, follower];

function verdict(statuses, { explicit = true, weak = false, mustElect = true, ...evidence } = {}) {
  const problem = { labels, explicit, weak, mustElect, showLabel: String };
  const seen = {
    ending: 'complete',
    statuses,
    simultaneousLeaders: [],
    haltedBeforeElection: [],
    crashes: [],
    ...evidence,
  };
  return judge(problem, seen).map(({ property, detail, processes }) => `${property} [${processes}] ${detail}`);
}

describe('explicit termination', () => {
  it('accepts one leader that all know and all have halted for', () => {
    expect(verdict(good, { simultaneousLeaders: [0] })).toEqual([]);
  });

  it('rejects two leaders, now or in another schedule, even before the end', () => {
    expect(verdict([leader, follower, leader, idle], { ending: 'unfinished' })).toEqual([
      'several-leaders [0,2] processes 0 and 2 are leaders at the same time',
    ]);
    expect(verdict(good, { simultaneousLeaders: [1, 0] })).toEqual([
      'several-leaders [0,1] processes 0 and 1 can be leaders at the same time',
    ]);
  });

  it('names each other fault, in order', () => {
    const crashes = [{ process: 3, detail: 'boom' }];
    const statuses = [
      { ...leader, resigned: true },
      { ...follower, leaderLabel: 'b' },
      { ...follower, impossible: true },
      idle,
    ];
    expect(verdict(statuses, { crashes, haltedBeforeElection: [1, 2] })).toEqual([
      'crash [3] process 3 threw: boom',
      'wrong-verdict [2] process 2 said "impossible", where a leader must be elected',
      "disagreement [1,3] processes 1 and 3 did not learn the leader's label a: process 1 learned b",
      'resigned [0] process 0 stepped down after being elected',
      'early-halt [1] process 1 can halt before any leader is elected',
      'not-halted [3] process 3 never halted',
    ]);
    expect(verdict(good, { crashes: [...crashes, { process: 1, detail: 'bang' }] })).toEqual([
      'crash [3,1] process 3 threw: boom (2 processes threw in all)',
    ]);
  });

  it('rejects a halt without the label of the leader', () => {
    expect(verdict([leader, follower, follower, { ...idle, halted: true }])).toEqual([
      "disagreement [3] process 3 did not learn the leader's label a: process 3 learned no label",
      "early-halt [3] process 3 halted without knowing the leader's label",
    ]);
  });

  it('holds nothing against a run that may yet come right', () => {
    expect(verdict([idle, idle, idle, idle], { ending: 'unfinished' })).toEqual([]);
    expect(verdict([leader, idle, idle, idle], { ending: 'unfinished' })).toEqual([]);
    expect(verdict([idle, idle, idle, idle], { ending: 'endless' })).toEqual([
      expect.stringMatching(/^endless \[\] .*for ever/),
    ]);
  });
});

describe('implicit termination', () => {
  const implicit = { explicit: false };

  it('looks at the last configuration alone', () => {
    const statuses = [leader, { ...follower, resigned: true, halted: false }, follower, follower];
    expect(verdict(statuses, { ...implicit, simultaneousLeaders: [0, 1], haltedBeforeElection: [2] })).toEqual([]);
    expect(verdict([leader, leader, idle, idle], { ...implicit, ending: 'unfinished' })).toEqual([]);
  });

  it('still needs exactly one leader in it', () => {
    expect(verdict([leader, leader, idle, idle], implicit)).toEqual([expect.stringMatching(/^several-leaders/)]);
    expect(verdict([idle, idle, idle, idle], implicit)).toEqual(['no-leader [] the ring fell silent with no leader']);
  });
});

describe('weak election', () => {
  it('accepts two leaders only if they are neighbours', () => {
    const groups = [[], [2], [0, 1], [1, 2], [0, 3], [0, 2], [1, 3], [0, 1, 2]];
    expect(groups.filter((group) => acceptableLeaders(group, Array(4).fill({}), true))).toEqual([
      [2],
      [0, 1],
      [1, 2],
      [0, 3],
    ]);
    expect(groups.filter((group) => acceptableLeaders(group, 4, false))).toEqual([[2]]);
  });

  it('lets a process learn either of them', () => {
    const statuses = [leader, { ...leader, leaderLabel: 'b' }, follower, follower];
    expect(verdict(statuses, { weak: true, simultaneousLeaders: [1, 0] })).toEqual([]);
  });
});

describe('"impossible"', () => {
  const hopeless = { mustElect: false };

  it('must be said by all, who must then halt', () => {
    expect(verdict([refuser, refuser, refuser, refuser], { ...hopeless, haltedBeforeElection: [0, 1, 2, 3] })).toEqual(
      [],
    );
    expect(verdict([refuser, refuser, refuser, idle], { ...hopeless, explicit: false })).toEqual([
      'wrong-verdict [3] process 3 never said "impossible", where that must be the verdict',
      'not-halted [3] process 3 never halted',
    ]);
    expect(verdict([refuser, idle, idle, idle], { ...hopeless, ending: 'unfinished' })).toEqual([]);
    expect(
      verdict([refuser, idle, idle, follower], { ...hopeless, ending: 'unfinished', haltedBeforeElection: [3] }),
    ).toEqual(['early-halt [3] process 3 halted with no verdict']);
  });

  it('rules out a leader, at once if it cannot step down', () => {
    const elected = ['wrong-verdict [0] process 0 became leader, where the verdict must be "impossible"'];
    expect(verdict(good, { ...hopeless, ending: 'unfinished' })).toEqual(elected);
    expect(verdict(good, { ...hopeless, explicit: false })).toEqual(elected);
    expect(verdict(good, { ...hopeless, explicit: false, ending: 'unfinished' })).toEqual([]);
  });

  it.each([
    ['1212', { knows: ['n'] }, 4, 2, false],
    ['1212', { knows: ['bounds'] }, 4, 2, false],
    ['1212', { knows: ['k'] }, 4, 2, true],
    ['1212', { knows: ['n'], randomised: true }, 4, 2, true],
    ['112', { knows: ['bounds'] }, 5, 2, true],
    ['112', { knows: ['bounds'] }, 6, 2, false],
    ['112', { knows: ['bounds', 'n'] }, 6, 2, true],
    ['112', { knows: ['bounds'], rings: 'asymmetric' }, 6, 2, true],
    ['112', { knows: ['bounds', 'k'] }, 6, 3, true],
    ['112', { knows: ['bounds', 'k'] }, 6, 4, false],
  ])('on %s with %j, M = %i and k = %i, election is required: %s', (ring, assumptions, max, k, expected) => {
    const told = { n: ring.length, k, bounds: { min: 1, max } };
    expect(mustElect({ rings: 'any', ...assumptions }, classify(makeRing([...ring])), told)).toBe(expected);
  });
});

it('names a few processes and counts the rest', () => {
  expect(nameProcesses([0, 1, 2, 3, 4, 9])).toBe('processes 0, 1, 2, 3, 4 and 9');
  expect(nameProcesses([0, 1, 2, 3, 4, 8, 9])).toBe('processes 0, 1, 2, 3, 4 and 2 more');
});

it('knows neighbours anywhere on a larger ring', () => {
  expect(
    [
      [3, 4],
      [2, 4],
      [0, 6],
    ].map((pair) => acceptableLeaders(pair, Array(7).fill({}), true)),
  ).toEqual([true, false, true]);
  // The ring closes round the dead.
  expect(acceptableLeaders([0, 2], [{}, { dead: true }, {}, {}, {}], true)).toBe(true);
});

it('holds two leaders against a run even after both have stepped down', () => {
  const former = { ...idle, resigned: true };
  expect(verdict([former, former, idle, idle], { ending: 'unfinished', simultaneousLeaders: [0, 1] })[0]).toMatch(
    /^several-leaders/,
  );
});
