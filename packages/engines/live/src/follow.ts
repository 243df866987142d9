import { elect } from './elect.js';
import type { LinkedNodeOptions, Provisional } from './options.js';
import type { Outcome } from './outcome.js';

export type Result = ({ readonly confirmed: false } & Provisional) | ({ readonly confirmed: true } & Outcome);

/**
 * `elect` as a stream: a provisional result for each change of mind of an algorithm that terminates implicitly, and
 * the confirmed one once the ring has fallen silent. Leaving the loop early stops the node.
 */
export async function* follow(options: LinkedNodeOptions): AsyncGenerator<Result, void> {
  const leaving = new AbortController();
  const beliefs: Provisional[] = [];
  let wake = (): void => undefined;
  const outcome = elect({
    ...options,
    signal: options.signal ? AbortSignal.any([options.signal, leaving.signal]) : leaving.signal,
    onProvisional(belief) {
      options.onProvisional?.(belief);
      beliefs.push(belief);
      wake();
    },
  });
  const election = { over: false };
  const settled = Promise.allSettled([outcome]).then(() => {
    election.over = true;
    wake();
  });
  try {
    while (beliefs.length > 0 || !election.over) {
      const belief = beliefs.shift();
      if (belief) yield { confirmed: false, ...belief };
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    yield { confirmed: true, ...(await outcome) };
  } finally {
    leaving.abort();
    await settled;
  }
}
