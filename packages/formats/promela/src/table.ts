import type { Declaration } from '@ringleader/core';
import { rankOfLabel, restore, showLabelsIn, showMessage, showValue, type Saved } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';
import { comment } from './comments.js';
import type { StateBefore, LocalStep } from './step-log.js';

/** Numbers different values from 1, as they turn up. */
class Numbering {
  private readonly numbers = new Map<string, number>();

  of(value: Saved): number {
    const key = JSON.stringify(value);
    if (!this.numbers.has(key)) this.numbers.set(key, this.numbers.size + 1);
    return this.numbers.get(key) ?? 0;
  }
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The local steps as the options of a Promela `if`, with states and messages by number. */
export class Table {
  readonly states = new Numbering();
  private readonly messages = new Numbering();
  readonly starts: string[];
  readonly deliveries: string[];
  /** The most messages that a step sends. */
  readonly mostSent: number;

  constructor(
    steps: readonly LocalStep[],
    private readonly ring: Ring,
    private readonly twoWay: boolean,
  ) {
    this.mostSent = Math.max(1, ...steps.map(({ sent }) => sent.length));
    for (const { before } of steps) this.states.of(before);
    this.starts = this.options(steps.filter(({ received }) => !received));
    this.deliveries = this.options(steps.filter(({ received }) => received));
  }

  private options(steps: readonly LocalStep[]): string[] {
    return groupBy(steps, ({ before }) => this.states.of(before)).flatMap((ofState) => [
      comment(this.describeState(ofState[0].before)),
      ...groupBy(ofState, (step) => this.guard(step)).flatMap((outcomes) => this.option(outcomes)),
    ]);
  }

  private describeState(before: StateBefore): string {
    return `state ${this.states.of(before)}: ${before.unstarted ? 'not started, told ' : ''}${showValue(restore(before), this.ring)}`;
  }

  private guard({ before, received }: LocalStep): string {
    return [
      `state == ${this.states.of(before)}`,
      ...(received ? [`message == ${this.messages.of(received.message)}`] : []),
      ...(received && this.twoWay ? [`port == ${received.port}`] : []),
    ].join(' && ');
  }

  private option(outcomes: readonly LocalStep[]): string[] {
    const guard = this.guard(outcomes[0]);
    if (outcomes.length === 1) return [this.line(guard, outcomes[0])];
    return [
      `:: ${guard} -> toss(${outcomes.length});`,
      '   if',
      ...outcomes.map((outcome, coin) => `   ${this.line(`coin == ${coin}`, outcome)}`),
      '   :: else -> assert(step_is_in_table)',
      '   fi',
    ];
  }

  private line(guard: string, step: LocalStep): string {
    const { after, sent, declared, threw } = step;
    const actions = [
      ...(after ? [`state = ${this.states.of(after)}`] : []),
      ...sent.map(({ message, port }) => `send(${this.messages.of(message)}${this.twoWay ? `, ${port}` : ''})`),
      ...declared.map((declaration) => this.declare(declaration)),
      ...(threw === undefined ? [] : ['throw()']),
    ];
    return `:: d_step { ${guard} -> ${actions.join('; ')} }  ${comment(this.narrate(step))}`;
  }

  private declare(declaration: Declaration): string {
    if (declaration.kind !== 'learn') return `${declaration.kind}()`;
    const { label } = declaration;
    const rank = rankOfLabel(label, this.ring);
    return `learn(${rank === undefined ? 'STRANGER' : rank + 1})`;
  }

  private narrate({ received, sent, declared, threw }: LocalStep): string {
    const { ring } = this;
    const show = ({ message }: { message: Saved }): string => showMessage(restore(message), ring);
    return [
      received ? `gets ${show(received)}` : 'starts',
      ...(sent.length > 0 ? [`sends ${sent.map(show).join(' ')}`] : []),
      ...declared.flatMap((each) => (each.kind === 'learn' ? `learns ${showValue(each.label, ring)}` : [])),
      ...(threw === undefined ? [] : [`throws: ${showLabelsIn(threw, ring)}`]),
    ].join(', ');
  }
}
