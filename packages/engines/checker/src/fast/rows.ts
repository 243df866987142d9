// The steps of `tabled-runs.ts`, kept twice: every one as a `Row`, and the common ones also as four integers in one flat
// array, which is all that the hot loop reads. The row (3, 1) → 5, [1] of the example there, with 4 bits in its state, is
// the cells 3, 5, 1, 4 at place 3 × 293 + 1. The row (2, 294) has the same place and takes it over when it is next
// needed. The first cell then reads 2, so the loop stops, and `ofDelivery` puts ours back. The envelope need not be
// kept, since the place and the local determine it.
import type { Knowledge, Self } from '@ringleader/core';
import type { Outcome, StepTable } from '@ringleader/explorer';
import { restore } from '@ringleader/model';

/** One step of a deterministic one-way algorithm, in numbers. */
export interface Row {
  readonly next: number;
  readonly sent: readonly number[];
  readonly bits: number;
  /** It makes a state or a message that is too long to be worth a table. */
  readonly tooLong: boolean;
}

// Enums, because the bundler writes their values into the hot loop, where it would leave a constant as a variable.
/** A row as four integers. `Sent` is −1 for nothing. */
export enum Cell {
  Local,
  Next,
  Sent,
  Bits,
}

enum Layout {
  /** A power of two, for a mask in place of a division. It makes 4 MB of cells. */
  Rows = 262_144,
  /** Above the number of envelopes in most checks, so that few rows collide, and odd, so that every place is used. */
  Stride = 293,
}

/** Characters of JSON. A state or message that long holds a history, and will hardly come again. */
export const LONGEST_TEXT = 2000;

/** Where the cells of a delivery are. The steps of one local state lie close together, for the processor's cache. */
export function placeOf(local: number, envelope: number): number {
  return ((Math.imul(local, Layout.Stride) + envelope) & (Layout.Rows - 1)) << 2;
}

/** With more envelopes than rows, two steps of one local state could fall on one place. */
export const overflowsCells = (sent: readonly number[]): boolean =>
  sent.some((each) => each >= (Layout.Rows as number));

/**
 * A cache of the rows that send at most one message. A place may hold the step of another local state, which its first
 * cell tells. An empty place has local state 0, which has not started and so is delivered nothing.
 */
export class Cells {
  readonly numbers = new Int32Array(4 * Layout.Rows);

  keep(local: number, envelope: number, { next, sent, bits, tooLong }: Row): void {
    if (sent.length > 1 || tooLong || !Number.isInteger(bits)) return;
    const [{ numbers }, place] = [this, placeOf(local, envelope)];
    numbers[place + Cell.Local] = local;
    numbers[place + Cell.Next] = next;
    numbers[place + Cell.Sent] = sent.length > 0 ? sent[0] : -1;
    numbers[place + Cell.Bits] = bits;
  }
}

export class Rows {
  readonly cells = new Cells();
  private readonly rows = new Map<Outcome, Row>();

  constructor(
    private readonly table: StepTable,
    private readonly bitsOf: (state: unknown) => number,
    private readonly met: Set<Outcome>,
  ) {}

  ofStart(self: Self<Knowledge>): Row {
    return this.rowOf(this.table.outcomesOf(this.table.unstarted(self), { kind: 'start' }));
  }

  ofDelivery(local: number, envelope: number): Row {
    const row = this.rowOf(this.table.outcomesOf(local, { kind: 'deliver', port: 1 }, envelope));
    this.cells.keep(local, envelope, row);
    return row;
  }

  private rowOf([outcome]: readonly Outcome[]): Row {
    const known = this.rows.get(outcome);
    if (known) return known;
    const { locals, envelopes } = this.table;
    const {
      next,
      sent: [sent],
    } = outcome;
    const { state } = locals.values[next];
    // Rounded up, which can only raise a doubt.
    const bits = state ? Math.ceil(this.bitsOf(restore(state))) : 0;
    const texts = [state, ...sent.map((envelope) => envelopes.values[envelope].message)];
    const overflows = bits >= 2 ** 31 || overflowsCells(sent);
    const row = {
      next,
      sent,
      bits,
      tooLong: overflows || texts.some((text) => text && text.json.length > LONGEST_TEXT),
    };
    this.rows.set(outcome, row);
    this.met.add(outcome);
    return row;
  }
}
