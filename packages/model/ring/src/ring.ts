import { InputError, isDecimal, makeLabel, MAX_LABEL_LENGTH, withoutExponent, type LabelType } from '@ringleader/core';
import { escapeControls, formatCount, mention } from '@ringleader/text';

/** A run on so many still fits in Node's default heap. */
export const MAX_PROCESSES = 1_000_000;

/** Plain data. Process i sends to process i + 1 mod n. */
export interface Ring {
  /** For each process, the rank of its label among the distinct labels, from 0. */
  readonly ranks: readonly number[];
  /** For each rank, the label as it was written, but that a number has no exponent. */
  readonly names: readonly string[];
  /** Its processes get the names themselves, as numbers. That follows from the algorithm that runs on it. */
  readonly numeric?: true;
}

/** A double tells apart all decimals of up to this many digits. */
const EXACT_DIGITS = 15;
const isExactAsDouble = (text: string): boolean => text.length <= EXACT_DIGITS && isDecimal(text);

function rank<Key>(keys: readonly Key[], sorted: ArrayLike<Key>): number[] {
  const distinct = Array.from(sorted).filter((key, index) => index === 0 || key !== sorted[index - 1]);
  return keys.map((key) => {
    let [low, high] = [0, distinct.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (distinct[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  });
}

function rankTexts(texts: readonly string[], type: LabelType): number[] {
  if (type === 'number' && texts.every(isExactAsDouble)) {
    const values = texts.map(Number);
    return rank(values, Float64Array.from(values).sort());
  }
  const keys = texts.map((text) => makeLabel(text, type));
  return rank(keys, keys.toSorted());
}

function tidy(written: string | number, process: number): string {
  const text = String(written).trim().normalize();
  if (text === '') throw new InputError(`process ${process} has an empty label`);
  if (text.length > MAX_LABEL_LENGTH && Array.from(text.slice(0, 3 * MAX_LABEL_LENGTH)).length > MAX_LABEL_LENGTH) {
    throw new InputError(
      `the label of process ${process} is over the limit of ${formatCount(MAX_LABEL_LENGTH)} characters`,
    );
  }
  return text;
}

export function checkRingSize(n: number): void {
  if (!Number.isInteger(n) || n < 1) throw new InputError('a ring needs at least one process');
  if (n > MAX_PROCESSES)
    throw new InputError(`${formatCount(n)} processes is over the limit of ${formatCount(MAX_PROCESSES)}`);
}

/** Without a `type`, two spellings of one number are refused as ambiguous. */
export function makeRing(labels: readonly (string | number)[], type?: LabelType): Ring {
  checkRingSize(labels.length);
  const texts = type === 'text' ? labels.map(tidy) : labels.map(tidy).map(withoutExponent);
  const ranks = rankTexts(texts, type ?? 'number');
  const names = new Array<string>(ranks.reduce((a, b) => Math.max(a, b)) + 1).fill('');
  texts.forEach((text, process) => {
    const name = (names[ranks[process]] ||= text);
    if (name !== text && !type) {
      throw new InputError(
        `${quoteLabel(name)} and ${quoteLabel(text)} are two spellings of one number, which is ambiguous: ` +
          `${mention({ labelType: 'number' })} makes them homonyms, and ${mention({ labelType: 'text' })} keeps them apart`,
      );
    }
  });
  return { ranks, names };
}

/** The ring whose labels are these ranks counted from 1. No rank below the greatest may be missing. */
export function ringOfRanks(ranks: readonly number[]): Ring {
  const names: string[] = [];
  for (const rank of ranks) while (names.length <= rank) names.push(String(names.length + 1));
  return { ranks, names };
}

/** The label of each process, as written. */
export function labelsOf({ ranks, names }: Ring): string[] {
  return ranks.map((rank) => names[rank]);
}

/** A label for use in a sentence or a list: in quotes unless it is one plain word. */
export function quoteLabel(name: string): string {
  // A check names each of its millions of rings, in case the user's code hangs there.
  if (name.length === 1 && name >= '0' && name <= '9') return name;
  return /[\s,;"\p{C}]/u.test(name) ? escapeControls(JSON.stringify(name)) : name;
}

/** The first labels, such as `3,1,3,2` or `3,1,3,…`. */
export function showRing({ ranks, names }: Ring, most = 24): string {
  let shown = '';
  for (let i = 0; i < Math.min(most, ranks.length); i++) shown += (i > 0 ? ',' : '') + quoteLabel(names[ranks[i]]);
  return shown + (ranks.length > most ? ',…' : '');
}

/** The ring of some of a ring's processes, given by their ranks there. Its labels are ranked afresh, and keep their names. */
export function subRing({ names }: Ring, ranks: readonly number[]): Ring {
  const inUse = [...new Set(ranks)].sort((a, b) => a - b);
  const newRanks = new Map(inUse.map((rank, place) => [rank, place]));
  return { ranks: ranks.map((rank) => newRanks.get(rank) ?? 0), names: inUse.map((rank) => names[rank]) };
}
