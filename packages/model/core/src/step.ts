import type { Algorithm, Io, Port } from './algorithm.js';
import { isTwoWay } from './assumptions.js';
import { callRule, type Input } from './rules.js';
import type { Declaration } from './status.js';

/** Gives a whole number from 0 to `limit` − 1. */
export type Coins = (limit: number) => number;

export interface Effects<Message = unknown> {
  /** `port` is the one that it leaves from. */
  readonly sent: readonly { readonly message: Message; readonly port: Port }[];
  readonly declared: readonly Declaration[];
}

const NOTHING: readonly Declaration[] = [];

/**
 * Takes an algorithm's steps: (state, input, coins) → (state, sent, declared). Nothing else calls its rules.
 *
 * The effects of a step stay here until the next one, so that a step allocates nothing. After a step that threw they
 * mean nothing.
 */
export class Stepper<State = unknown, Message = unknown> {
  /** How many messages the last step sent. */
  sent = 0;
  private declarations: Declaration[] | undefined = undefined;
  /** Most steps send one message from port 0, and that needs no list. */
  private first: Message | null = null;
  private firstPort: Port = 0;
  private readonly others: Effects<Message>['sent'][number][] = [];
  private readonly io: Io<Message>;

  constructor(
    private readonly algorithm: Algorithm<State, Message>,
    coins?: Coins,
  ) {
    this.io = {
      send: (message, port = 0) => {
        if (this.sent !== 0 || port !== 0) this.sendOther(message, port);
        else {
          this.sent = 1;
          this.first = message;
          this.firstPort = 0;
        }
      },
      elect: () => this.declare({ kind: 'elect' }),
      resign: () => this.declare({ kind: 'resign' }),
      learn: (label) => this.declare({ kind: 'learn', label }),
      halt: () => this.declare({ kind: 'halt' }),
      impossible: () => this.declare({ kind: 'impossible' }),
      random(limit) {
        if (!algorithm.randomised || !coins) throw new Error('io.random needs randomised: true and a seeded source');
        return coins(limit);
      },
      setTimer: (rounds) => {
        if (!algorithm.synchronous) throw new Error('io.setTimer needs synchronous: true');
        this.declare({ kind: 'timer', rounds });
      },
    };
  }

  get declared(): readonly Declaration[] {
    return this.declarations ?? NOTHING;
  }

  /** Returns the state after the step. There is none before a start, and any other step changes it in place. */
  take(state: State | undefined, input: Input<Message>): State {
    this.clear();
    return callRule(this.algorithm, state, input, this.io);
  }

  receive(state: State, message: Message, port: Port): State {
    this.clear();
    this.algorithm.receive(state, message, this.io, port);
    return state;
  }

  messageAt(index: number): Message {
    return index === 0 ? (this.first as Message) : this.others[index - 1].message;
  }

  portAt(index: number): Port {
    return index === 0 ? this.firstPort : this.others[index - 1].port;
  }

  /** Whether the last step sent that very message, and did nothing else. */
  onlyForwarded(message: Message): boolean {
    return this.sent === 1 && this.first === message && this.declarations === undefined;
  }

  /** The effects of the last step, as data that later steps leave alone. */
  effects(): Effects<Message> {
    const sent = [];
    for (let i = 0; i < this.sent; i++) sent.push({ message: this.messageAt(i), port: this.portAt(i) });
    return { sent, declared: this.declared };
  }

  clear(): void {
    this.sent = 0;
    this.declarations = undefined;
  }

  private sendOther(message: Message, port: unknown): void {
    if (port !== 0 && port !== 1) throw new Error(`a port is 0 or 1, not ${JSON.stringify(port)}`);
    if (port === 1 && !isTwoWay(this.algorithm))
      throw new Error("sending from port 1 needs links: 'two-way' or 'unoriented'");
    if (this.sent++ > 0) this.others[this.sent - 2] = { message, port };
    else [this.first, this.firstPort] = [message, port];
  }

  private declare(declaration: Declaration): void {
    if (this.declarations) this.declarations.push(declaration);
    else this.declarations = [declaration];
  }
}

/** Makes the calls to `io` that have these effects, for an algorithm that stands in for another. */
export function repeatEffects<Message>({ sent, declared }: Effects<Message>, io: Io<Message>): void {
  for (const { message, port } of sent) io.send(message, port);
  for (const declaration of declared) {
    if (declaration.kind === 'learn') io.learn(declaration.label);
    else if (declaration.kind === 'timer') io.setTimer(declaration.rounds);
    else io[declaration.kind]();
  }
}
