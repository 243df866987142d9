import { forEachComponent } from './components.js';
import type { DecisionProcess } from './decision-process.js';

/**
 * Marks with 1 the states from which a scheduler can go on for ever, whatever chance does, by the allowed branches
 * alone. Where there is none, every scheduler comes to an end with probability 1.
 */
export function findTrap(process: DecisionProcess, allows: (branch: number) => boolean = () => true): Uint8Array {
  const trap = new Uint8Array(process.size);
  const staysIn = (branch: number): boolean => trap[process.target(branch)] === 1 && allows(branch);
  const canStay = (state: number): boolean =>
    process.choicesOf(state).some((choice) => process.everyBranch(choice, staysIn));
  forEachComponent(process, (states) => {
    for (const state of states) trap[state] = 1;
    for (let left = states, before = Infinity; left.length < before; left = left.filter((state) => trap[state] === 1)) {
      before = left.length;
      for (const state of left) if (!canStay(state)) trap[state] = 0;
    }
  });
  return trap;
}
