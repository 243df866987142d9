import { FAULT_KINDS, InputError, type Channel } from '@ringleader/core';
import * as v from 'valibot';
import { Decoder } from './encoding.js';
import { COIN_LOADS, withLoadedCoin } from './loaded-coin.js';
import { sealMessage } from './plain-data.js';
import { watched, type Watch } from './watch.js';

const FAULT_LIST = `a list of { kind: '${FAULT_KINDS.join("' | '")}', at: the position of a waiting message }`;
const faultList = v.array(
  v.object({ kind: v.picklist(FAULT_KINDS), at: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
);

const guarded = new WeakSet<Channel>();

/** Guarding a channel twice changes nothing. */
export function guardChannel(channel: Channel, watch: Watch = {}): Channel {
  if (guarded.has(channel)) return channel;
  const { name } = channel;
  if (!channel.faults) return { name };
  const what = `faults of the channel ${name}`;
  const ask = watched(what, channel.faults.bind(channel), watch, {
    accepts: (faults) => v.is(faultList, faults),
    description: FAULT_LIST,
  });
  const held: Channel = {
    name,
    faults(waiting) {
      const { onNotPlain } = watch;
      if (onNotPlain) for (const message of waiting) sealMessage(message, { onNotPlain });
      // The classes are the algorithm's, so a channel sees only the fields of an instance.
      const shown = (): unknown[] => waiting.map((each) => (onNotPlain ? each : new Decoder(each, () => ({})).value));
      // A channel that made the choice itself would hide the other choices from a check.
      const [first, second] = COIN_LOADS.map((load) => withLoadedCoin(load, () => ask(shown())).result);
      if (first.some(({ at }) => at >= waiting.length)) throw new InputError(`${what} must return ${FAULT_LIST}`);
      if (JSON.stringify(first) === JSON.stringify(second)) return first;
      throw new InputError(
        `${what} gave two answers for the same messages: list all that may happen, with no chance or memory`,
      );
    },
  };
  guarded.add(held);
  return held;
}
