// The election, as SPIN is to judge it. This is written from the definitions, and shares no code with our judge.
import type { Goal, Waivable } from '@ringleader/core';

export function writeProperties({ waives = [] }: Goal): string {
  /** A property that is waived keeps its place, under a macro that asserts nothing. */
  const forbid = (property: Waivable): string =>
    `${waives.includes(property) ? 'waive' : 'forbid'}(${property.replace('-', '_')}`;
  return `/* What a process has said about the election. A label that it has not learned yet is 0. */
typedef Status { bool leader, stepped_down, refuses, halted, threw; byte learned }
Status status[N];

/* One name for each property, so that a failed assertion says which it is. */
bool several_leaders, crash, wrong_verdict, no_leader, disagreement, resigned, early_halt, not_halted, unexpected_leader;
#define forbid(property, condition) property = (condition); assert(!property)
#define waive(property, condition) skip

byte p, leaders, first_leader, last_leader;
inline count_leaders() {
  leaders = 0; first_leader = 0; last_leader = 0;
  for (p : 0 .. N - 1) {
    if
    :: status[p].leader -> first_leader = (leaders == 0 -> p : first_leader); last_leader = p; leaders++
    :: else
    fi
  }
}

#define NEIGHBOURS(a, b) ((a + 1) % N == b || (b + 1) % N == a)
#define TOO_MANY_LEADERS (leaders > 1 && !(WEAK && leaders == 2 && NEIGHBOURS(first_leader, last_leader)))

/* Safety: after each step in which process i says something. */
inline check_step(i) {
  count_leaders();
  forbid(several_leaders, EXPLICIT && TOO_MANY_LEADERS);
  forbid(crash, status[i].threw);
  forbid(wrong_verdict, (must_elect -> status[i].refuses : EXPLICIT && status[i].leader));
  ${forbid('resigned')}, EXPLICIT && status[i].stepped_down);
  ${forbid('early-halt')}, EXPLICIT && status[i].halted && !status[i].refuses && (leaders == 0 || status[i].learned == 0))
}

/* The end state: when no process can take a step. */
inline check_end() {
  count_leaders();
  forbid(several_leaders, TOO_MANY_LEADERS);
  forbid(no_leader, must_elect && leaders == 0);
  for (p : 0 .. N - 1) {
    forbid(wrong_verdict, !must_elect && (status[p].leader || !status[p].refuses));
    ${forbid('disagreement')}, must_elect && status[p].learned != label[first_leader] && status[p].learned != label[last_leader]);
    ${forbid('not-halted')}, (EXPLICIT || !must_elect) && !status[p].halted)
  }
  forbid(unexpected_leader, expected != ANYONE && expected != first_leader && expected != last_leader);
  forbid(unexpected_leader, expected_label != ANYONE && expected_label != label[first_leader] && expected_label != label[last_leader])
}`;
}
