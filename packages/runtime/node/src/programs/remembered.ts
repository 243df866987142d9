// A call of a program takes as long as a thousand steps of the simulator, so a check remembers steps, up to renaming.
// With 7 < 9, "in the state {label: 7}, on ⟨claim 9⟩, send ⟨claim 9⟩" is kept as
//
//   "in the state {label: A}, on ⟨claim B⟩, with A < B, send ⟨claim B⟩"
//
// Nothing is taken on trust. A step is remembered only when it has been met twice with one answer, and the answer is also
// that for three other sets of labels. If it is not, the step is remembered for each set of labels apart. So the engines
// see what the program really does, and it is for the tests of purity to judge that.
import type { Input } from '@ringleader/core';
import { LABEL_BASE } from '@ringleader/model';
import { ProgramError, type Call, type Deed, type Result } from './protocol.js';

/** The largest ring has no more. */
const LABELS = 1_000_000;
/** A step with more holds a history, and will hardly be met again. */
const MOST_LABELS = 16;
/** All is forgotten at about 50 MB, which count as the user's. */
const MOST_NODES = 300_000;
const SPELLS_LABEL = /1000\d{6}/;

/** The first changes each label's parity, and the second closes the gaps. The third has Python order a set backwards. */
const OTHER_LABELS: readonly ((label: number, rank: number) => number)[] = [
  (label) => label + 1,
  (_, rank) => LABEL_BASE + rank,
  (_, rank) => LABEL_BASE + 31 * (rank + 1) + 32 * rank * rank,
];

/** In a template: the step's label of that index, in the order in which the call names them. */
class Slot {
  constructor(readonly $slot: number) {}
}

const SLOTS = Array.from({ length: MOST_LABELS + 1 }, (_, index) => new Slot(index));
/** In a template: the state, or the message, as it was given. Most steps only pass a message on. */
const AS_GIVEN = new Slot(-1);
const [LIST, RECORD, END] = [Symbol(), Symbol(), Symbol()];

const isLabel = (value: unknown): value is number =>
  typeof value === 'number' && value >= LABEL_BASE && value < LABEL_BASE + LABELS && Number.isInteger(value);

function rankOf(label: number, labels: readonly number[]): number {
  let rank = 0;
  for (const other of labels) if (other < label) rank++;
  return rank;
}

function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof Slot) return change(value);
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) copy[key] = mapLeaves(copy[key], change);
  return copy;
}

const opened = (value: unknown, labels: readonly number[]): unknown =>
  mapLeaves(value, (leaf) => SLOTS[labels.indexOf(leaf as number)] ?? leaf);

const filled = (template: unknown, labels: readonly number[]): unknown =>
  mapLeaves(template, (leaf) => (leaf instanceof Slot ? labels[leaf.$slot] : leaf));

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function templateOf({ state, deeds }: Result, held: unknown, input: Input, labels: readonly number[]): unknown[] {
  const isPassedOn = ([name, message]: Deed): boolean =>
    name === 'send' && input.kind === 'deliver' && isSame(message, input.message);
  const open = (deed: Deed): unknown => opened(isPassedOn(deed) ? deed.with(1, AS_GIVEN) : deed, labels);
  return [isSame(state, held) ? AS_GIVEN : opened(state, labels), deeds.map(open)];
}

function resultFrom([state, deeds]: unknown[], held: unknown, input: Input, labels: readonly number[]): Result {
  const fill = (deed: Deed): unknown =>
    deed[1] === AS_GIVEN ? ['send', (input as { message: unknown }).message, deed[2]] : filled(deed, labels);
  return { state: state === AS_GIVEN ? held : filled(state, labels), deeds: (deeds as Deed[]).map(fill) } as Result;
}

/** Of a trie, in which a call is spelt value by value, and then the order of its labels, and then its coins. */
class Node {
  /** Most nodes have one child, which needs no map. */
  token: unknown = undefined;
  child: Node | undefined = undefined;
  others: Map<unknown, Node> | undefined = undefined;
  dependsOnValues = false;
  /** Of the coin that the step flips next, if it flips one. */
  limit = 0;
  template: unknown[] | undefined = undefined;
  isTrusted = false;
}

export class RememberedSteps {
  private root = new Node();
  private nodes = 0;

  constructor(
    private readonly program: Call,
    private readonly renames: boolean,
  ) {}

  readonly call: Call = (state, input, random) => {
    if (this.nodes > MOST_NODES) [this.root, this.nodes] = [new Node(), 0];
    let labels: number[] = [];
    let step = this.spell(this.spell(this.root, state, labels), input, labels);
    if (labels.length > MOST_LABELS) return this.program(state, input, random);
    for (const label of labels) step = this.next(step, rankOf(label, labels));
    if (step.dependsOnValues) [step, labels] = [this.next(step, labels.join()), []];
    const coins: number[] = [];
    let end = step;
    while (end.limit > 0) end = this.next(end, (coins[coins.length] = random(end.limit)));
    if (end.isTrusted) return resultFrom(end.template as unknown[], state, input, labels);

    let flips = 0;
    end = step;
    const result = this.program(state, input, (limit) => {
      const coin = (coins[flips++] ??= random(limit)) % limit;
      end.limit = limit;
      end = this.next(end, coin);
      return coin;
    });
    const template = templateOf(result, state, input, labels);
    if (end.template) {
      end.isTrusted = isSame(template, end.template) && this.holdsForOthers(template, [state, input], labels, coins);
      step.dependsOnValues = !end.isTrusted && labels.length > 0;
    }
    [end.template, end.limit] = [template, 0];
    return result;
  };

  private holdsForOthers(template: unknown[], given: [unknown, Input], labels: number[], coins: number[]): boolean {
    if (labels.length === 0) return true;
    const open = opened(given, labels);
    if (SPELLS_LABEL.test(JSON.stringify(open))) return false;
    return OTHER_LABELS.every((other) => {
      const others = labels.map((label) => other(label, rankOf(label, labels)));
      const [state, input] = filled(open, others) as typeof given;
      let flips = 0;
      try {
        const result = this.program(state, input, (limit) => (coins.at(flips++) ?? flips) % limit);
        return flips === coins.length && isSame(templateOf(result, state, input, others), template);
      } catch (error) {
        if (error instanceof ProgramError) return false;
        throw error;
      }
    });
  }

  private spell(from: Node, value: unknown, labels: number[]): Node {
    if (labels.length > MOST_LABELS) return from;
    if (typeof value !== 'object' || value === null) {
      if (!this.renames || !isLabel(value)) return this.next(from, value);
      const index = labels.indexOf(value);
      return this.next(from, SLOTS[index < 0 ? labels.push(value) - 1 : index]);
    }
    let node = this.next(from, Array.isArray(value) ? LIST : RECORD);
    if (Array.isArray(value)) for (const item of value) node = this.spell(node, item, labels);
    else for (const key in value) node = this.spell(this.next(node, key), (value as Result['state'])[key], labels);
    return this.next(node, END);
  }

  private next(node: Node, token: unknown): Node {
    const found = node.token === token ? node.child : node.others?.get(token);
    if (found) return found;
    const made = new Node();
    this.nodes++;
    if (node.child) (node.others ??= new Map()).set(token, made);
    else [node.token, node.child] = [token, made];
    return made;
  }
}
