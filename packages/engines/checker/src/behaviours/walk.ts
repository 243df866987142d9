// The fast path that makes one run for all the rings that behave alike. Read this file first.
//
// A run seldom depends on the whole order of its labels. So it starts on a pattern (`patterns.ts`), with labels that have
// names and no values, and with a partial order on them. While every order that is still open gives a step the same
// effect, the run goes on. Where they differ (`question.ts`), it forks on one comparison. Take Chang–Roberts on a,b,c,d,
// where a is the greatest, since any ring of distinct labels can be turned so:
//
//   c reads ⟨b⟩   d reads ⟨c⟩   d reads ⟨b⟩          the rings, with a = 4
//   b < c         c < d                              4,1,2,3
//   b < c         d < c                              4,1,3,2 and 4,2,3,1: b and d are never compared
//   c < b         c < d         b < d                4,2,1,3
//   c < b         c < d         d < b                4,3,1,2
//   c < b         d < c         d < b follows        4,3,2,1
//
// Each row is a behaviour: a finished run, which stands for every linear extension of its partial order. Each fork
// divides the rings in two, so every ring has exactly one behaviour. Here 5 stand for 6. At n = 12, 58,786 stand for 11!.
//
// A step is taken only under an order of its labels that the run has left open. Some ring of the pattern has that order,
// and reaches that step. So whatever the algorithm does here, even if it throws or hangs, it does on a ring in scope.
//
// Like the tables, this path only ever says that a run is correct. Its caller gives any other to the simulator.
import type { Metric } from '@ringleader/core';
import { PairMap } from '@ringleader/explorer';
import { outcomeBits } from '@ringleader/metrics';
import { CLAIMS, hasStopped, LABEL_BASE, selvesOf, watchesSteps, type Instance } from '@ringleader/model';
import { ringOfRanks, type Ring } from '@ringleader/ring';
import { limitsOf, type Limits } from '../fast/limits.js';
import type { Row } from '../fast/rows.js';
import { multiplicitiesIn } from '../fast/step-claims.js';
import { SynchronousRun } from '../fast/synchronous-run.js';
import { NamedSteps, type NamedStep } from './named-steps.js';
import { OpenClaims } from './open-claims.js';
import { LOOKS_WRONG, OpenSteps, type Doubt, type Source } from './open-steps.js';
import { MOST_LABELS, PartialOrder } from './partial-order.js';
import { pairOf, type OnAsking } from './question.js';

/** With more, the tables are begun again. A named step takes some 400 bytes, and an answer ten times that. */
const [MOST_STEPS, STEPS_FOR_AN_ANSWER] = [250_000, 10];

/** A run that has ended, or has met a doubt. It is valid until the visit returns. */
export interface Behaviour {
  /** Its linear extensions are the rings that behave so. */
  readonly order: PartialOrder;
  /** The forks on the way to it. */
  readonly depth: number;
  /** Missing if it is a correct election, whatever it costs. */
  readonly doubt: Doubt | undefined;
  readonly isWithinBounds: boolean;
  /** How often the algorithm has been asked for a step since the tables were begun. */
  readonly asked: number;
  cost(metric: Metric): number;
  /** The ring with these ranks for the labels, or else its first. */
  ring(ranks?: readonly number[]): Ring;
}

/** The other side of a fork, which is yet to be run. The messages before `end` are still in the queue when its turn comes. */
class Fork {
  readonly order = new PartialOrder(0);
  readonly locals = new Int32Array(2 * MOST_LABELS + 2);
  read = 0;
  end = 0;
  bits = 0;
  depth = 0;
  /** The tables that its numbers are from. */
  steps: NamedSteps | undefined;
}

interface PerSetting extends Limits {
  readonly steps: NamedSteps;
  readonly passed: PairMap;
  readonly claims: OpenClaims | undefined;
  /** For process p with the label l, at p × n + l. */
  readonly starts: (NamedStep | undefined)[];
}

const FORKS: Doubt = { key: 'forks' };

/** Goes through the behaviours of patterns, depth first. It remembers steps from one to the next, which changes no result. */
export class Walk implements Behaviour {
  readonly order = new PartialOrder(0);
  /** What was known when the path of the last walk had been followed as far as it goes. */
  readonly root = new PartialOrder(0);
  depth = 0;
  doubt: Doubt | undefined = undefined;
  private open: OpenSteps;
  private named: (NamedSteps | undefined)[] = [];
  private perSetting = new WeakMap<Instance['told'], PerSetting>();
  /** By what is told, which is all of a setting that they read. */
  private readonly claims = new Map<string, OpenClaims>();
  private questionsOfClaims = 0;
  /** For each process, how many have its label. Missing if no claim looks at the steps. */
  private copies: readonly number[] | undefined;
  private readonly run = new SynchronousRun();
  private readonly forks: Fork[] = [];
  private instance!: { -readonly [Field in keyof Instance]: Instance[Field] };
  private setting!: PerSetting;
  private n = 0;
  /** The set of labels of which `elects` picks one, if it binds. */
  private candidates = 0;
  /** The comparison that the run has stopped for. */
  private less = 0;
  private greater = 0;

  /** `onRing` hears of a ring that reaches each step that the algorithm is about to take. */
  constructor(
    private readonly source: Source,
    private readonly onRing?: (ring: Ring) => void,
    private readonly mostSteps = MOST_STEPS,
  ) {
    this.open = new OpenSteps(source);
  }

  get asked(): number {
    return this.open.asked;
  }

  get isWithinBounds(): boolean {
    return !this.instance.claimsApply || this.run.isWithin(this.setting.bounds);
  }

  cost(metric: Metric): number {
    const { run } = this;
    return metric === 'memoryBits' ? run.bits + outcomeBits(this.instance.size.b) : run[metric];
  }

  ring(ranks: readonly number[] = this.order.firstExtension()): Ring {
    return ringOfRanks(this.instance.setup.ring.ranks.map((label) => ranks[label]));
  }

  /**
   * Visits the behaviours of an instance on a pattern, while `visit` returns true. At each of the first forks, it takes
   * only the side that `path` names.
   */
  forEach(
    instance: Instance,
    first: PartialOrder,
    path: readonly boolean[],
    visit: (found: Behaviour) => boolean,
  ): boolean {
    const { order } = this;
    this.begin(instance);
    order.become(first);
    this.root.become(first);
    this.depth = 0;
    let waiting = 0;
    let stop = this.restart();
    for (;;) {
      stop ??= this.advance();
      if (stop === FORKS) {
        const { less, greater } = this;
        if (this.depth >= path.length) this.save((this.forks[waiting++] ??= new Fork())).order.add(greater, less);
        if (this.depth < path.length && path[this.depth]) order.add(greater, less);
        else order.add(less, greater);
        if (this.depth++ < path.length) this.root.become(order);
        stop = undefined;
        continue;
      }
      this.doubt = stop;
      if (!visit(this)) return false;
      if (waiting === 0) return true;
      stop = this.resume(this.forks[--waiting]);
    }
  }

  private begin(instance: Instance): void {
    const { ranks } = instance.setup.ring;
    this.instance = { ...instance };
    this.n = ranks.length;
    this.copies = watchesSteps(instance) ? multiplicitiesIn(ranks) : undefined;
    let [all, repeated] = [0, 0];
    for (const label of ranks) {
      repeated |= all & (1 << label);
      all |= 1 << label;
    }
    const binds = CLAIMS.elects.isMadeBy(instance.algorithm) && CLAIMS.elects.binds(instance);
    this.candidates = !binds ? 0 : instance.algorithm.elects === 'least-unique' ? all & ~repeated : all;
    this.chooseTables();
  }

  private chooseTables(): void {
    if (this.isFull()) {
      [this.open, this.named, this.perSetting] = [new OpenSteps(this.source), [], new WeakMap()];
      this.source.forget();
      this.claims.clear();
      this.questionsOfClaims = 0;
    }
    const { instance } = this;
    const { b, n } = instance.size;
    this.setting = this.perSetting.get(instance.told) ?? {
      ...limitsOf(instance),
      steps: (this.named[b] ??= new NamedSteps(this.open, b)),
      passed: new PairMap(),
      claims: CLAIMS.ofEach.isMadeBy(instance.algorithm) ? this.claimsUnder(instance) : undefined,
      starts: new Array<undefined>(n * n).fill(undefined),
    };
    this.perSetting.set(instance.told, this.setting);
  }

  private claimsUnder(instance: Instance): OpenClaims {
    const key = JSON.stringify(instance.told);
    const claims = this.claims.get(key) ?? new OpenClaims(instance, this.open.shapes, () => this.questionsOfClaims++);
    this.claims.set(key, claims);
    return claims;
  }

  private isFull(): boolean {
    let size = STEPS_FOR_AN_ANSWER * this.open.asked + this.questionsOfClaims;
    for (const steps of this.named) size += steps?.size ?? 0;
    return size > this.mostSteps;
  }

  private save(fork: Fork): Fork {
    const { run } = this;
    fork.order.become(this.order);
    for (let process = 0; process < this.n; process++) fork.locals[process] = run.locals[process];
    fork.read = run.read;
    fork.end = run.end;
    fork.bits = run.bits;
    fork.depth = this.depth + 1;
    fork.steps = this.setting.steps;
    return fork;
  }

  private resume(fork: Fork): Doubt | undefined {
    const { run } = this;
    this.order.become(fork.order);
    this.depth = fork.depth;
    if (this.isFull()) this.chooseTables();
    // Under the fork's order, a run from the start takes the same steps as before.
    if (fork.steps !== this.setting.steps) return this.restart();
    for (let process = 0; process < this.n; process++) run.locals[process] = fork.locals[process];
    run.read = fork.read;
    run.end = fork.end;
    run.bits = fork.bits;
    return undefined;
  }

  /** A start has one label, so it never forks. */
  private restart(): Doubt | undefined {
    const { run, instance, n } = this;
    const { steps, starts, budget } = this.setting;
    run.clear(n, budget);
    for (let process = 0; process < n; process++) {
      const label = instance.setup.ring.ranks[process];
      const row = this.rule((starts[process * n + label] ??= steps.ofStart(selvesOf(instance)[process], label)));
      if ('key' in row) return row;
      const lapse = this.ruleOnClaims(row, process, 0);
      if (lapse) return lapse;
      if (!run.take(row, process, 0)) return LOOKS_WRONG;
    }
    return undefined;
  }

  /** Runs on to a fork, a doubt or a correct end. */
  private advance(): Doubt | undefined {
    const { run } = this;
    const { steps } = this.setting;
    // The hot loop shows no step to a claim.
    while (this.copies ? run.hasMore : run.deliverPlainly(steps.cells)) {
      const { local, envelope } = run;
      const step = steps.ofDelivery(local, envelope);
      const row = this.rule(step);
      if ('key' in row) return row;
      if (this.copies) {
        const lapse = hasStopped(steps.processes[local]) ? undefined : this.ruleOnClaims(row, run.receiver, run.now);
        if (lapse) return lapse;
      } else if (step.open.isSettled) steps.cells.keep(local, envelope, row);
      if (!run.deliver(row)) return LOOKS_WRONG;
    }
    return this.judge();
  }

  private rule(step: NamedStep): Row | Doubt {
    const ruling = step.open.rule(this.order, step.labels, this.onAsking);
    if (ruling >= 0) return this.setting.steps.rowOf(step, ruling);
    const [i, j] = pairOf(ruling);
    return this.forkOn(step.labels[i], step.labels[j]);
  }

  /** Before the step is made, so that after a fork it is simply tried again. */
  private ruleOnClaims({ next }: Row, process: number, time: number): Doubt | undefined {
    const { claims, steps } = this.setting;
    if (!this.copies || !claims) return undefined;
    const local = steps.locals.values[next];
    const ruling = claims.rule(local, time, this.copies[process], this.order, this.onAsking);
    if (typeof ruling === 'boolean') return ruling ? undefined : LOOKS_WRONG;
    const [i, j] = pairOf(ruling);
    return this.forkOn(local.labels[i], local.labels[j]);
  }

  private forkOn(less: number, greater: number): Doubt {
    this.less = less;
    this.greater = greater;
    return FORKS;
  }

  private judge(): Doubt | undefined {
    const { instance, run, candidates } = this;
    const { steps, passed } = this.setting;
    if (candidates !== 0) {
      let leader = 0;
      while (leader < this.n - 1 && !steps.processes[run.locals[leader]].leader) leader++;
      const elected = this.findElected(instance.setup.ring.ranks[leader]);
      if (elected < 0) return FORKS;
      instance.expectedLabel = LABEL_BASE + elected;
    }
    return steps.ends.areCorrect(instance, run.locals, passed) ? undefined : LOOKS_WRONG;
  }

  /** The label that `elects` picks, or −1 at a fork. If the order forces it to be the leader's, there is no fork. */
  private findElected(leaders: number): number {
    const { order, candidates } = this;
    const wantsGreatest = this.instance.algorithm.elects === 'greatest';
    let best = (candidates >> leaders) & 1 ? leaders : 31 - Math.clz32(candidates);
    for (let rival = 0; rival < order.size; rival++) {
      if (rival === best || ((candidates >> rival) & 1) === 0) continue;
      const [low, high] = wantsGreatest ? [rival, best] : [best, rival];
      if (order.isLess(low, high)) continue;
      if (!order.isLess(high, low)) return (this.forkOn(high, low), -1);
      best = rival;
    }
    return best;
  }

  private readonly onAsking: OnAsking = (labels, ranks) => {
    if (!this.onRing) return;
    const order = this.order.copy();
    const rising = ranks.map((_, rank) => labels[ranks.indexOf(rank)]);
    for (let rank = 1; rank < rising.length; rank++) order.add(rising[rank - 1], rising[rank]);
    this.onRing(this.ring(order.firstExtension()));
  };
}
