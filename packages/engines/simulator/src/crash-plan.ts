import { InputError } from '@ringleader/core';
import { leadersOf } from '@ringleader/judge';
import { isAllowed, messagesIn, whyNoCrash, type CrashMove, type Network } from '@ringleader/model';
import { createRandom, deriveSeed, type Random } from '@ringleader/ring';
import { mention } from '@ringleader/text';
import type { Path } from './path.js';

/** To ask whether a crash is a move takes a pass over the ring, so a large one has only so many of its processes asked. */
const MOST_VICTIMS_ASKED = 64;

/** Chooses the crashes of a run: those that its setup names, or else seeded ones. */
export class CrashPlan {
  private readonly network: Network;
  private readonly random: Random;
  private dueAtStep: number;
  /** Chosen, and not made yet. */
  private chosen: CrashMove | undefined;
  private hasNoMore = false;

  constructor(private readonly path: Path) {
    this.network = path.network;
    this.random = createRandom(deriveSeed(path.instance.seed, 'crashes'));
    this.dueAtStep = this.drawMoment();
  }

  /** The crash that comes before any further step, if one does. At the latest, it comes when the ring falls silent. */
  due(): CrashMove | undefined {
    const { network, path } = this;
    if (this.hasNoMore || network.damage.dead.length >= path.instance.crashes) return undefined;
    if (!network.finished && path.tally.steps < this.dueAtStep) return undefined;
    this.chosen ??= path.instance.setup.crash?.length ? this.named() : this.drawn();
    this.hasNoMore = !this.chosen;
    return this.chosen;
  }

  /** A crash has been made, or some move by hand. */
  drawAgain(): void {
    [this.chosen, this.dueAtStep] = [undefined, this.drawMoment()];
  }

  /** Elections take from a few n steps to a few n², so each doubling in that range is as likely to be the scale. */
  private drawMoment(): number {
    const { instance, tally } = this.path;
    const { setup, size } = instance;
    if (setup.crash?.length || setup.crashesWhen === 'silent') return Infinity;
    const scale = 2 * size.n * 2 ** this.random(Math.ceil(Math.log2(2 * size.n)) + 1);
    return tally.steps + Math.floor((scale * this.random(2 ** 30)) / 2 ** 30);
  }

  /** There is no leader to crash after an election that failed, and the run then ends with that violation. */
  private named(): CrashMove | undefined {
    const { instance, processes, damage } = this.network;
    const who = instance.setup.crash?.[damage.dead.length];
    const process = who === 'leader' ? leadersOf(processes).at(0) : who;
    if (process === undefined) return undefined;
    const move: CrashMove = { kind: 'crash', process, lost: [0, 0] };
    const obstacle = whyNoCrash(instance, damage.dead, process);
    const canBeForced = this.network.canMake(move);
    if (obstacle === undefined || (canBeForced && instance.setup.forceCrash)) return move;
    const remedy = canBeForced ? `.\n${mention('force')} crashes it and shows what breaks.` : '';
    throw new InputError(`process ${process} cannot crash: ${obstacle}${remedy}`);
  }

  /** Half of the time it is the leader, if there is one. */
  private drawn(): CrashMove | undefined {
    const { network, random } = this;
    const { instance, nodes, processes, damage } = network;
    const first = (random(2) === 0 ? leadersOf(processes).at(0) : undefined) ?? random(nodes.length);
    for (let asked = 0; asked < Math.min(nodes.length, MOST_VICTIMS_ASKED); asked++) {
      const process = (first + asked) % nodes.length;
      if (!isAllowed(instance, damage, { kind: 'crash', process }, network.finished)) continue;
      const [lost0, lost1] = nodes[process].inboxes.map((inbox) => random(messagesIn(inbox).length + 1));
      return { kind: 'crash', process, lost: [lost0, lost1] };
    }
    return undefined;
  }
}
