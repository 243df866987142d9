import { InputError } from '@ringleader/core';
import { labelsOf } from '@ringleader/ring';
import { decodeRing, parseRing, type ReadOptions } from '@ringleader/ring-files';
import { withFlags } from '@ringleader/reports';

export const read = (input: string | Uint8Array, options?: ReadOptions) =>
  labelsOf(typeof input === 'string' ? parseRing(input, options) : decodeRing(input, options));

/** The labels, or the message of an InputError. Any other error escapes. */
export function outcome(input: string | Uint8Array, options?: ReadOptions) {
  try {
    return read(input, options);
  } catch (error) {
    if (error instanceof InputError) return withFlags(error.message);
    throw error;
  }
}

export function refusal(input: string | Uint8Array, options?: ReadOptions) {
  const result = outcome(input, options);
  if (typeof result !== 'string') throw new Error(`not refused, but read as ${JSON.stringify(result.slice(0, 9))}`);
  return result;
}

const WORD = String.raw`(?:'[^']*'|"'+"|[^\s'"])+`;
const FLAG = String.raw`--(no-header|header)|--(separator|column|label-type) (${WORD})`;
const OFFER = new RegExp(String.raw`(?:^|\); )((?:(?:${FLAG}) )+)reads .*? \((?<count>[\d,]+) labels?(?=\))`, 'g');

/** The options that a message offers, as a shell would pass them, each with the number of labels that it promises. */
export function offersIn(message: string) {
  return [...(message.split('\n')[1] ?? '').matchAll(OFFER)].map((offer) => {
    const options = {};
    for (const [, header, name, word] of offer[1].matchAll(new RegExp(FLAG, 'g'))) {
      if (header) options.header = header === 'header';
      else options[name.replace('-t', 'T')] = word.replace(/'([^']*)'|"('+)"/g, '$1$2');
    }
    return { flags: offer[1].trim(), options, count: Number(offer.groups.count.replaceAll(',', '')) };
  });
}
