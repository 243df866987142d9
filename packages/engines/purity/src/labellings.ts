import type { Assumptions, Label } from '@ringleader/core';
import { LABEL_BASE } from '@ringleader/model';
import type { Ring } from '@ringleader/ring';

/** Other labels in the same order. */
export interface Labelling {
  readonly when: string;
  readonly labelOf: (rank: number) => Label;
}

/** Past this rank the gaps stay as they are, so that a label is still far below the simulated ones. */
const WIDEST_GAP_AT = 100;
const GREATEST_LABEL = 2 ** 31 - 2;

/**
 * The first finds a label that is held against a constant. The second, whose gaps differ, finds a difference, and it
 * begins 7, 13, which as text are in the other order.
 */
const LABELLINGS: readonly Labelling[] = [
  { when: 'the labels are 1, 2, 3 and so on', labelOf: (rank) => rank + 1 },
  { when: 'the labels are 7, 13, 25 and so on', labelOf: (rank) => 7 + 3 * rank * (Math.min(rank, WIDEST_GAP_AT) + 1) },
];

export const DIGITS = /(?<![\d.])1000\d{6}(?![\d.e])/g;

const known = new WeakMap<Ring, readonly Labelling[]>();

/** Those, and the ring's own numbers where they could be labels. A `numeric` algorithm may tell any two apart. */
export function labellingsFor(ring: Ring, { numeric }: Assumptions): readonly Labelling[] {
  if (numeric) return [];
  const labellings = known.get(ring) ?? [...LABELLINGS, ...ownLabelling(ring)];
  known.set(ring, labellings);
  return labellings;
}

function ownLabelling({ names }: Ring): Labelling[] {
  const own = names.map(Number);
  const isLabel = (value: number, rank: number): boolean =>
    Number.isInteger(value) && value > (own[rank - 1] ?? 0) && value <= GREATEST_LABEL && !hasDigits(String(value));
  if (own.at(-1) === own.length || !own.every(isLabel)) return [];
  return [{ when: "the labels are the ring's own numbers", labelOf: (rank) => own[rank] ?? GREATEST_LABEL }];
}

const STRING = /"(?:[^"\\]|\\.)*"/;
/** In JSON: a number that may be a simulated label, after the name of its field if it has one. Or else a string. */
const TOKEN = new RegExp(`(${STRING.source}:)?(${DIGITS.source})|${STRING.source}`, 'g');

const hasDigits = (text: string): boolean => text.search(DIGITS) >= 0;

/** Whether a label is a key or part of a text, where its form shows. */
export const spellsLabel = (json: string): boolean =>
  [...json.matchAll(TOKEN)].some(([token, field = '', number]) => hasDigits(number ? field : token));

/** The same JSON without the texts in which a label may show, such as `"p7"`, which can be in any form and order. */
export const withoutSpellings = (json: string): string =>
  json.replace(new RegExp(STRING, 'g'), (text) => (/\d/.test(text) ? '""' : text));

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
