// A shape is a local state or an envelope with holes for its labels, numbered as they first appear. The states
// {"label":7,"held":9} and {"label":4,"held":2} both have the shape {"label":#0,"held":#1}.
import type { Knowledge, Label, Self } from '@ringleader/core';
import { Interner, type Local, type SavedEnvelope } from '@ringleader/explorer';
import { createProcess, keyOf, type Saved } from '@ringleader/model';

/** A shape, with the number of the label in each of its holes. */
export interface Filled {
  readonly shape: number;
  readonly labels: readonly number[];
}

/** In JSON: a text, which is passed over, or else a number. */
const NUMBER = /"(?:[^"\\]|\\.)*"|(-?\d[\d.e+-]*)/g;
const HOLE = /"(?:[^"\\]|\\.)*"|#(\d+)/g;

/** With every field, since JSON leaves out the undefined ones and a table tells locals apart by their order. */
const BLANK = { ...createProcess({ label: 0 } as Self<Knowledge>), self: undefined };

const join = (rest: object, saved: Saved): Saved => ({ ...saved, json: `[${JSON.stringify(rest)},${saved.json}]` });

function split(whole: Saved): [object, Saved] {
  const [rest, value] = JSON.parse(whole.json) as [object, unknown];
  return [rest, { ...whole, json: JSON.stringify(value) }];
}

export const textOfLocal = ({ state, ...rest }: Local): Saved => join(rest, state as Saved);
export const textOfEnvelope = ({ message, ...rest }: SavedEnvelope): Saved => join(rest, message);

export class Shapes {
  private readonly shapes = new Interner<Saved>();

  /** Makes a hole of each number that is one of `values`. Its label is its place among them. */
  of(text: Saved, values: readonly Label[]): Filled {
    const labels: number[] = [];
    const json = text.json.replace(NUMBER, (token, number?: string) => {
      const label = number === undefined ? -1 : values.indexOf(Number(number));
      if (label < 0) return token;
      return `#${labels.includes(label) ? labels.indexOf(label) : labels.push(label) - 1}`;
    });
    const shape = { ...text, json };
    return { shape: this.shapes.intern(keyOf(shape), () => shape), labels };
  }

  /** Whether they hold the same data, whichever parts of it are frozen. */
  areAlike(a: Filled, b: Filled): boolean {
    const { values } = this.shapes;
    return values[a.shape].json === values[b.shape].json && a.labels.join() === b.labels.join();
  }

  local(filled: Filled, values: readonly Label[]): Local {
    const [rest, state] = split(this.fill(filled, values));
    return { ...BLANK, ...rest, state };
  }

  envelope(filled: Filled, values: readonly Label[]): SavedEnvelope {
    const [rest, message] = split(this.fill(filled, values));
    return { ...(rest as SavedEnvelope), message };
  }

  private fill({ shape, labels }: Filled, values: readonly Label[]): Saved {
    const text = this.shapes.values[shape];
    const put = (token: string, hole?: string): string => (hole ? String(values[labels[Number(hole)]]) : token);
    return { ...text, json: text.json.replace(HOLE, put) };
  }
}
