import type { Local, PairMap } from '@ringleader/explorer';
import { isAsPromised, judgeEveryOrder, type Instance } from '@ringleader/model';

/**
 * Judges the ends of runs, and remembers what has passed. A local's look is all of it that the judge reads, such as
 * "halted after the election, and learned 3". An end is usual if the leader is the one promised and all the others have
 * one look. Under one setting, the verdict on a usual end depends on the leader's local and that look alone: once 1,2,3
 * has passed with the leader 3 and that look, so has 1,3,2. Any other end goes to the judge each time.
 */
export class Ends {
  /** For each local state, a number for all of it but its label and the algorithm's own state. */
  private readonly looks: number[] = [];
  private readonly numbers = new Map<string, number>();

  /** `values` are the locals by their numbers, and may grow. */
  constructor(private readonly values: readonly Local[]) {}

  /** `passed` holds the pairs that the judge has passed under the instance's setting. */
  areCorrect(instance: Instance, locals: Int32Array, passed: PairMap): boolean {
    const { n } = instance.size;
    const { values } = this;
    let leader = 0;
    while (leader < n - 1 && !values[locals[leader]].leader) leader++;
    while (this.looks.length < values.length) this.addLook();
    const { looks } = this;
    const other = locals[leader === 0 ? n - 1 : 0];
    const look = looks[other];
    let isUsual = isAsPromised(instance, leader) && !values[other].leader;
    for (let process = 0; process < n; process++) isUsual &&= process === leader || looks[locals[process]] === look;
    if (isUsual && passed.get(locals[leader], look) >= 0) return true;
    const processes = Array.from(locals.subarray(0, n), (local) => values[local]);
    if (judgeEveryOrder(instance, processes, 'complete').length > 0) return false;
    if (isUsual) passed.add(locals[leader], look, 1);
    return true;
  }

  private addLook(): void {
    const { looks, numbers } = this;
    const key = JSON.stringify({ ...this.values[looks.length], label: null, self: null, state: null });
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    looks.push(numbers.get(key) as number);
  }
}
