import { totalmem } from 'node:os';
import { NoVerdict } from '@ringleader/core';
import type { OnProgress } from '@ringleader/metrics';
import { LOOK_INTERVAL } from '@ringleader/supervisor';
import { formatCount, mention } from '@ringleader/text';
import { outputOf, type Equipment, type Reply, type Request } from './protocol.js';
import type { Runner } from './runner.js';
import { SupervisedProcess } from './supervised-process.js';
import { Thread } from './thread.js';

// Starting a thread takes about a twentieth of this, so no more than that is lost by closing one too soon.
const SPARE_THREAD_MS = 1000;
const FULL = 0.85;

interface Unit {
  readonly request: Request;
  readonly algorithm: string | undefined;
  readonly onProgress?: OnProgress;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

interface Member {
  readonly thread: Runner;
  readonly algorithm: string | undefined;
  /** Undefined while it is idle. */
  unit?: Unit;
  idleSince: number;
}

/**
 * Threads, of which at most `jobs` are at work. Each does the units of one algorithm only, since the simulator's loops are
 * several times slower once the JIT compiler has seen them call the rules of many.
 */
export class Pool {
  private readonly waiting: Unit[] = [];
  private readonly members = new Set<Member>();
  private readonly timer: NodeJS.Timeout;
  /** The machine's, or the less that a container or a cluster's job has. */
  private readonly memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);

  constructor(
    private readonly jobs: number,
    private readonly equipment: Equipment,
  ) {
    this.timer = setInterval(() => {
      this.closeSpareThreads();
      this.stopIfMemoryIsFull();
      for (const { unit, thread } of this.working) unit?.onProgress?.(thread.progress);
    }, LOOK_INTERVAL);
  }

  perform(request: Request, algorithm: string | undefined, onProgress?: OnProgress): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request, algorithm, onProgress, resolve, reject });
      this.dispatch();
    });
  }

  /** Units that have not begun are dropped. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    this.waiting.length = 0;
    await Promise.all([...this.members].map(({ thread }) => thread.stop()));
  }

  private get working(): Member[] {
    return [...this.members].filter(({ unit }) => unit !== undefined);
  }

  private idleFor({ algorithm }: Unit): Member | undefined {
    for (const member of this.members) {
      if (!member.unit && member.algorithm === algorithm && !member.thread.signal.aborted) return member;
    }
    return undefined;
  }

  private dispatch(): void {
    while (this.waiting.length > 0 && this.working.length < this.jobs) {
      // A unit that needs no new thread goes first. The others cannot starve, since only so many are given out ahead.
      const unit = this.waiting.find((each) => this.idleFor(each)) ?? this.waiting[0];
      this.waiting.splice(this.waiting.indexOf(unit), 1);
      void this.work(this.idleFor(unit) ?? this.start(unit), unit);
    }
  }

  private start({ algorithm }: Unit): Member {
    const { bundles, ...rest } = this.equipment;
    const thread =
      bundles.size > 0
        ? new SupervisedProcess('worker.js', { ...rest, files: bundles })
        : new Thread('worker.js', this.equipment);
    const member = { thread, algorithm, idleSince: 0 };
    this.members.add(member);
    return member;
  }

  private async work(member: Member, unit: Unit): Promise<void> {
    const { thread } = member;
    member.unit = unit;
    try {
      thread.send(unit.request);
      unit.resolve(outputOf((await thread.receive()) as Reply));
    } catch (error) {
      unit.reject(error);
    }
    if (thread.signal.aborted) await this.dismiss(member);
    member.unit = undefined;
    member.idleSince = performance.now();
    this.dispatch();
  }

  private async dismiss(member: Member): Promise<void> {
    await member.thread.stop();
    this.members.delete(member);
  }

  /** Each thread's heap has a limit, but together they can pass the memory, and the system would then kill the process. */
  private stopIfMemoryIsFull(): void {
    const size = [...this.members].reduce((sum, { thread }) => sum + thread.sizeElsewhere, process.memoryUsage.rss());
    if (size < FULL * this.memory) return;
    const { working } = this;
    const advice = working.length > 1 ? `; ${mention({ jobs: 1 })} needs less` : '';
    const reason = `the job has filled the ${formatCount(this.memory / 2 ** 20)} MB of memory that it can have${advice}`;
    for (const { thread } of working) void thread.stop(new NoVerdict(reason));
  }

  /** An idle thread still holds its garbage. */
  private closeSpareThreads(): void {
    if (this.members.size <= this.jobs) return;
    for (const member of this.members) {
      if (!member.unit && performance.now() - member.idleSince > SPARE_THREAD_MS) void this.dismiss(member);
    }
  }
}
