import { Column } from './column.js';

/**
 * A Markov decision process. In each state a scheduler makes a choice, and chance then takes one of that choice's
 * branches. States and branches are numbered from 0 as they are added, and a choice is known by its first branch. A
 * state with no choice is an end, and so is a target that has not been added.
 */
export class DecisionProcess {
  /** Whether any state has two. */
  hasChoices = false;
  private readonly firsts = new Column(Int32Array);
  private readonly targets = new Column(Int32Array);
  private readonly probabilities = new Column(Float64Array);
  private readonly opens = new Column(Uint8Array);

  get size(): number {
    return this.firsts.length;
  }

  get bytes(): number {
    return this.firsts.bytes + this.targets.bytes + this.probabilities.bytes + this.opens.bytes;
  }

  addState(): void {
    this.firsts.push(this.targets.length);
  }

  /** Adds a branch to the last state. It opens a new choice, or belongs to the last one. */
  addBranch(target: number, probability = 1, opens = true): void {
    this.hasChoices ||= opens && this.targets.length > this.firsts.at(this.size - 1);
    this.targets.push(target);
    this.probabilities.push(probability);
    this.opens.push(Number(opens));
  }

  /** The branches of a state are those from its first up to the next state's. */
  firstOf(state: number): number {
    return state < this.size ? this.firsts.at(state) : this.targets.length;
  }

  /** The branch after the last of a choice. */
  after(choice: number): number {
    let branch = choice + 1;
    while (branch < this.targets.length && this.opens.at(branch) === 0) branch++;
    return branch;
  }

  choicesOf(state: number): number[] {
    const choices = [];
    for (let choice = this.firstOf(state); choice < this.firstOf(state + 1); choice = this.after(choice)) {
      choices.push(choice);
    }
    return choices;
  }

  everyBranch(choice: number, test: (branch: number) => boolean): boolean {
    for (let branch = choice, end = this.after(choice); branch < end; branch++) if (!test(branch)) return false;
    return true;
  }

  target(branch: number): number {
    return this.targets.at(branch);
  }

  probability(branch: number): number {
    return this.probabilities.at(branch);
  }
}
