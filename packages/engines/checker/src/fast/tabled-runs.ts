// The fast path for checking an algorithm on millions of small one-way rings. Read this file first: `rows.ts` keeps the
// steps, `synchronous-run.ts` has the loop, `ends.ts` judges the last configuration, and `tables.ts` decides where all
// this pays.
//
// Those runs take the same few steps over and over: U_k on every ring up to n = 9 sends 430 million messages, and has
// about 11,000 different steps. So each is taken once, by the model, and a run only looks numbers up. The explorer's
// `StepTable` gives a number to each local state (all of a process but its inbox) and each envelope (a message). A step
// is then a row: (local, envelope) → next local, envelopes sent, bits in the state.
//
// Take Chang–Roberts on the ring 1,2. Say that the starts leave the processes in locals 3 and 4, and send the envelopes
// 0 = ⟨claim 1⟩ and 1 = ⟨claim 2⟩. One queue holds all the messages as (envelope, receiver, time). A step reads the
// first that is unread, and appends what it sends, for the next process and one unit later:
//
//   read       row               locals  appended
//   (0, 1, 1)  (4, 0) → 4        3 4                2 discards ⟨claim 1⟩
//   (1, 0, 1)  (3, 1) → 5, [1]   5 4     (1, 1, 2)  1 drops out, and passes ⟨claim 2⟩ on
//   (1, 1, 2)  (4, 1) → 6, [2]   5 6     (2, 0, 3)  2 is elected, and sends envelope 2 = ⟨finish 2⟩
//   (2, 0, 3)  (5, 2) → 7, [2]   7 6     (2, 1, 4)  1 learns, passes it on, and halts
//   (2, 1, 4)  (6, 2) → 8        7 8                2 halts
//
// That is the synchronous run. Its messages are the queue's length, 5, and its time is that of the last, 4. On the next
// ring, 1,2,3, the first of those rows serves again, and the algorithm is called only for the steps that are new.
//
// This path only ever says that a run is correct. A run of which it has any doubt goes to the simulator.
import type { Algorithm } from '@ringleader/core';
import { PairMap, StepTable, type Outcome } from '@ringleader/explorer';
import { selvesOf, watchesSteps, type Instance } from '@ringleader/model';
import type { CheckHooks } from '../options.js';
import { Ends } from './ends.js';
import { limitsOf, type Limits } from './limits.js';
import { Rows, type Row } from './rows.js';
import { multiplicitiesIn, StepClaims } from './step-claims.js';
import { SynchronousRun } from './synchronous-run.js';

/** What all the runs under one setting have in common. */
interface PerSetting extends Limits {
  readonly rows: Rows;
  /** For `Ends`. */
  readonly passed: PairMap;
  readonly claims: StepClaims;
  /** The row for the start of process p with the label of rank r, at p × n + r. */
  readonly starts: (Row | undefined)[];
}

export const tableFor = (algorithm: Algorithm): StepTable => new StepTable(algorithm, { marks: true });

export class TabledRuns {
  /** The different steps of these runs, whatever else the table holds. */
  readonly steps = new Set<Outcome>();
  private readonly ends: Ends;
  private readonly perSetting = new WeakMap<Instance['told'], PerSetting>();
  /** By the bits of a label, on which those of a state depend. */
  private readonly rows: (Rows | undefined)[] = [];
  /** By what is told, which is all of a setting that they read. */
  private readonly claims = new Map<string, StepClaims>();
  private readonly run = new SynchronousRun();

  constructor(readonly table: StepTable) {
    this.ends = new Ends(table.locals.values);
  }

  /** The messages of the run, if it is a correct election within its bounds. */
  pass(instance: Instance, onCost?: CheckHooks['onCost']): number | undefined {
    const { run } = this;
    const { rows, starts, budget, bounds, passed, claims } =
      this.perSetting.get(instance.told) ?? this.prepareSetting(instance);
    const { ranks } = instance.setup.ring;
    const n = ranks.length;
    const copies = watchesSteps(instance) ? multiplicitiesIn(ranks) : undefined;
    run.clear(n, budget);
    for (let process = 0; process < n; process++) {
      const start = (starts[process * n + ranks[process]] ??= rows.ofStart(selvesOf(instance)[process]));
      if (copies && !claims.hold(instance, undefined, start.next, 0, copies[process])) return undefined;
      if (!run.take(start, process, 0)) return undefined;
    }
    // The hot loop shows no step to a claim.
    while (copies ? run.hasMore : run.deliverPlainly(rows.cells)) {
      const row = rows.ofDelivery(run.local, run.envelope);
      if (copies && !claims.hold(instance, run.local, row.next, run.now, copies[run.receiver])) return undefined;
      if (!run.deliver(row)) return undefined;
    }
    onCost?.('time', run.time, n);
    onCost?.('messages', run.messages, n);
    const isOver = instance.claimsApply && !run.isWithin(bounds);
    return !isOver && this.ends.areCorrect(instance, run.locals, passed) ? run.messages : undefined;
  }

  private prepareSetting(instance: Instance): PerSetting {
    const { algorithm, size, told } = instance;
    const key = JSON.stringify(told);
    const claims = this.claims.get(key) ?? new StepClaims(this.table.locals.values);
    if (watchesSteps({ ...instance, claimsApply: true })) this.claims.set(key, claims);
    const perSetting = {
      claims,
      ...limitsOf(instance),
      rows: (this.rows[size.b] ??= new Rows(
        this.table,
        (state) => algorithm.stateBits?.(state, size.b) ?? 0,
        this.steps,
      )),
      passed: new PairMap(),
      starts: new Array<undefined>(size.n ** 2).fill(undefined),
    };
    this.perSetting.set(told, perSetting);
    return perSetting;
  }
}
