import { makeLabel, type Label } from '@ringleader/core';
import { LABEL_BASE } from '@ringleader/model';

/** Other labels in the same order. */
export interface Labelling {
  readonly when: string;
  readonly labelOf: (rank: number) => Label;
}

const textLabels: string[] = [];

/** The first finds a label that is held against a constant, and the second, whose gaps all differ, finds a difference. */
export const NUMERIC_LABELLINGS: readonly Labelling[] = [
  { when: 'the labels are 1, 2, 3 and so on', labelOf: (rank) => rank + 1 },
  { when: 'the labels are other numbers in the same order', labelOf: (rank) => 7 + 3 * rank * (rank + 1) },
];

export const LABELLINGS: readonly Labelling[] = [
  { when: 'the labels are text, as on a live ring', labelOf: (rank) => (textLabels[rank] ??= makeLabel(9 + rank)) },
  ...NUMERIC_LABELLINGS,
];

const DIGITS = /(?<![\d.-])1000\d{6}(?![\d.e])/g;
const STRING = /"(?:[^"\\]|\\.)*"/;
/** In JSON: a number that may be a simulated label, after the name of its field if it has one. Or else a string. */
const TOKEN = new RegExp(`(${STRING.source}:)?(${DIGITS.source})|${STRING.source}`, 'g');

const hasDigits = (text: string): boolean => text.search(DIGITS) >= 0;

/** Whether a label is a key or part of a text, where its form shows. */
export const spellsLabel = (json: string): boolean =>
  [...json.matchAll(TOKEN)].some(([token, field = '', number]) => hasDigits(number ? field : token));

/**
 * Puts steps, as JSON, into other labels. Simulated labels are known by their size, so with the labels 1, 2, 3
 * `{"best":1000000002}` becomes `{"best":3}`. A constant may only look like a label: if the step on those labels still
 * gives `"ttl":1000000000`, that came from the code. It is left alone from then on, and the step is taken again.
 */
export class Relabeller {
  /** Such as `"ttl":1000000000`. */
  private readonly constants = new Set<string>();
  /** It has met a constant that it cannot tell from a label. */
  isConfused = false;

  relabel(json: string, labelling: Labelling): string {
    const other = (digits: string): Label => labelling.labelOf(Number(digits) - LABEL_BASE);
    return json.replace(TOKEN, (token, field: string | undefined, number: string | undefined) => {
      if (number)
        return this.constants.has(token)
          ? token
          : (field ? this.relabel(field, labelling) : '') + JSON.stringify(other(number));
      if (!hasDigits(token)) return token;
      const text = JSON.parse(token) as string;
      const isJson = /^[[{].*[\]}]$/.test(text);
      return JSON.stringify(
        isJson ? this.relabel(text, labelling) : text.replace(DIGITS, (digits) => String(other(digits))),
      );
    });
  }

  /** What a step on other labels still shows of this form is no label. Returns whether any of it is news. */
  learnFrom(result: string): boolean {
    if (!hasDigits(result)) return false;
    const known = this.constants.size;
    for (const [token, field] of result.matchAll(TOKEN)) {
      if (field) this.constants.add(token);
      else this.isConfused ||= hasDigits(token);
    }
    return this.isConfused || this.constants.size > known;
  }
}
