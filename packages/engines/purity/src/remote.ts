// What confirming a step needs for code in another process. See `Code.remote`.
import { isRecord } from '@ringleader/model';
import { DIGITS } from './labellings.js';

/** With each simulated label as its rank among those in the text, so that steps which differ only by renaming are equal. */
export function upToRenaming(text: string): string {
  const labels = [...new Set(text.match(DIGITS))].sort();
  const ranks = new Map(labels.map((label, rank) => [label, `#${rank}`]));
  return text.replace(DIGITS, (label) => ranks.get(label) as string);
}

/** A text that is the same for two pieces of JSON if they differ only in the order of their lists. */
export function inAnyOrder(json: string): string {
  const sorted = (_: string, value: unknown): string => {
    if (Array.isArray(value)) return `[${value.sort().join()}]`;
    return isRecord(value) ? `{${Object.entries(value).sort().join()}}` : JSON.stringify(value);
  };
  return JSON.parse(json, sorted) as string;
}
