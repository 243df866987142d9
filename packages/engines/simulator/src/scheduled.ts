import type { Agenda, Turn } from '@ringleader/core';
import {
  actOn,
  createInboxes,
  faultsAt,
  hasStarted,
  isAllowed,
  linkInto,
  momentOf,
  portOf,
  PORTS,
  receiverOf,
  stepAt,
  stepsAt,
  type Move,
  type Network,
  type Process,
} from '@ringleader/model';
import { createRandom, deriveSeed, type Random } from '@ringleader/ring';
import TinyQueue from 'tinyqueue';
import { createAgenda, strayTurn } from './agenda.js';
import type { Path } from './path.js';

interface Timer {
  readonly process: number;
  readonly round: number;
}

/** Lets a scheduler choose the moves of a path. The path may be part-way through a run whose moves were made by hand. */
export class Scheduled {
  private readonly network: Network;
  private readonly agenda: Agenda;
  private readonly faultRandom: Random;
  /** Timers that were replaced or cleared stay here until they come to the top. */
  private readonly timers = new TinyQueue<Timer>([], (a, b) => a.round - b.round || a.process - b.process);
  private turns = 0;
  /** Taken from the agenda, but put off for a timer or a fault. */
  private held: Turn | undefined = undefined;
  /** Duplicates that the held turn must also serve, since in a synchronous algorithm they belong to its round. */
  private copies = 0;
  private lastMover = 0;
  private lastTimer: Process['timer'] = undefined;

  constructor(path: Path) {
    const { nodes, instance } = (this.network = path.network);
    this.agenda = createAgenda(instance);
    this.faultRandom = createRandom(deriveSeed(instance.seed, 'faults'));
    const waiting: { link: number; time: number }[] = [];
    nodes.forEach(({ process: local, inboxes }, process) => {
      if (local.timer !== undefined) this.timers.push({ process, round: local.timer });
      if (!hasStarted(local)) this.add(2 * nodes.length + process, process, true);
      else
        for (const port of PORTS)
          for (const { time } of inboxes[port]) waiting.push({ link: linkInto(process, port), time });
    });
    for (const { link } of waiting.sort((a, b) => a.time - b.time)) this.offer(link);
    path.onSend = (link) => this.offer(link);
  }

  /** The next move, which the caller must then make. The network must not have finished. */
  choose(): Move {
    const { processes } = this.network;
    const round = processes[this.lastMover].timer;
    if (round !== undefined && round !== this.lastTimer) this.timers.push({ process: this.lastMover, round });
    const move = this.nextMove();
    this.lastMover = move.process;
    this.lastTimer = processes[move.process].timer;
    return move;
  }

  private nextMove(): Move {
    const { network } = this;
    const timeout = this.earliestTimeout();
    if (timeout && this.turns === 0) return timeout;
    const move = this.moveOf((this.held ??= this.agenda.take()));
    const moment = (each: Move): number => momentOf(network.nodes[each.process], each);
    if (timeout && moment(timeout) <= moment(move)) return timeout;
    const fault =
      move.kind === 'deliver' &&
      isAllowed(network.instance, network.damage, { kind: 'fault', process: move.process }, false)
        ? this.drawFault(move)
        : undefined;
    if (fault) return fault;
    this.spendTurn();
    // What has waited for a process to start gets its turns only now.
    for (const port of move.kind === 'start' ? PORTS : []) {
      const { length } = network.nodes[move.process].inboxes[port];
      for (let i = 0; i < length; i++) this.add(linkInto(move.process, port), move.process, false);
    }
    return move;
  }

  private add(turn: Turn, process: number, starts: boolean): void {
    this.turns++;
    this.agenda.add(turn, process, starts);
  }

  private offer(link: number): void {
    if (hasStarted(this.network.processes[receiverOf(link)])) this.add(link, receiverOf(link), false);
  }

  private spendTurn(): void {
    if (this.copies > 0) this.copies--;
    else {
      this.held = undefined;
      this.turns--;
    }
  }

  private earliestTimeout(): Move | undefined {
    for (let timer; (timer = this.timers.peek()); this.timers.pop()) {
      const { process, round } = timer;
      if (this.network.processes[process].timer === round) return { kind: 'timeout', process };
    }
    return undefined;
  }

  private moveOf(turn: Turn): Move {
    const { nodes, instance } = this.network;
    const starts = turn >= 2 * nodes.length;
    const process = starts ? turn - 2 * nodes.length : receiverOf(turn);
    const node = Number.isInteger(turn) && turn >= 0 ? nodes.at(process) : undefined;
    // In rounds, a turn says only whose it is.
    const step =
      node &&
      (instance.assumptions.synchronous ? stepsAt(instance, node, process).at(0) : stepAt(node, process, portOf(turn)));
    if (!step || (step.kind === 'start') !== starts) throw strayTurn(instance, turn);
    return step;
  }

  /** About one fault a lap, while the budget lasts. */
  private drawFault({ process, port }: Move & { kind: 'deliver' }): Move | undefined {
    const { nodes, instance } = this.network;
    const faults = this.faultRandom(nodes.length + 1) === 0 ? faultsAt(instance, nodes[process], process, port) : [];
    if (faults.length === 0) return undefined;
    const fault = faults[this.faultRandom(faults.length)];
    // The link keeps one turn for each of its messages.
    const { inboxes } = nodes[process];
    const after = createInboxes([...inboxes[0]], [...inboxes[1]]);
    actOn(after, fault);
    if (after[port].length < inboxes[port].length) this.spendTurn();
    for (let added = after[port].length - inboxes[port].length; added > 0; added--) {
      if (instance.assumptions.synchronous) this.copies++;
      else this.offer(linkInto(process, port));
    }
    return fault;
  }
}
