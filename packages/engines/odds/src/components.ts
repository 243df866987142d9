import type { DecisionProcess } from './decision-process.js';

/** For each state, its one choice, or `NO_CHOICE`. */
export type Policy = Int32Array;
export const NO_CHOICE = -1;

const DONE = 2 ** 31 - 1;

/**
 * Visits the strongly connected components, each after all that it leads to, by Tarjan's method. The states of one
 * come in the order in which a depth-first search leaves them. With a policy, only its choices count.
 */
export function forEachComponent(process: DecisionProcess, visit: (states: number[]) => void, policy?: Policy): void {
  const { size } = process;
  const [found, low] = [new Int32Array(size), new Int32Array(size)];
  // The path of the search, with the next branch and the end of the branches of each state on it.
  const [path, next, end]: number[][] = [[], [], []];
  const left: number[] = [];
  let count = 0;

  function enter(state: number): void {
    found[state] = low[state] = ++count;
    path.push(state);
    next.push(policy ? policy[state] : process.firstOf(state));
    if (policy) end.push(policy[state] === NO_CHOICE ? NO_CHOICE : process.after(policy[state]));
    else end.push(process.firstOf(state + 1));
  }

  function leave(state: number): void {
    path.pop();
    next.pop();
    end.pop();
    let start = left.push(state) - 1;
    if (low[state] < found[state]) return;
    while (start > 0 && found[left[start - 1]] > found[state]) start--;
    const component = left.splice(start);
    for (const member of component) low[member] = DONE;
    visit(component);
  }

  for (let root = 0; root < size; root++) {
    if (found[root] === 0) enter(root);
    for (let top; (top = path.length - 1) >= 0;) {
      const state = path[top];
      const target = next[top] < end[top] ? process.target(next[top]) : undefined;
      if (target === undefined) leave(state);
      else if (target < size && found[target] === 0) enter(target);
      else {
        if (target < size && low[target] < low[state]) low[state] = low[target];
        next[top]++;
      }
    }
  }
}
