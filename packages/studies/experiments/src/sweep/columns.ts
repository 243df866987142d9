// The columns of a sweep's CSV file, and what each may hold.
import { PROPERTIES } from '@ringleader/judge';
import * as v from 'valibot';
import { FINGERPRINT_PATTERN } from '../shards/fingerprint-format.js';
import { MAX_SHARDS } from '../shards/shard.js';
import { textOfCell } from '../spreadsheet.js';
import { MAX_RUNS } from './grid.js';
import type { SweepRow } from './rows.js';

const text = v.pipe(v.string(), v.transform(textOfCell));
const whole = v.pipe(v.string(), v.regex(/^\d{1,16}$/), v.transform(Number));
const upTo = (most: number): v.GenericSchema<string, number> => v.pipe(whole, v.minValue(1), v.maxValue(most));
const positive = upTo(Number.MAX_SAFE_INTEGER);
const blank = v.pipe(
  v.picklist(['', 'NA']),
  v.transform(() => null),
);
const cost = v.union([
  blank,
  v.pipe(v.string(), v.regex(/^-?\d+(\.\d+)?(e[+-]?\d+)?$/i), v.transform(Number), v.finite()),
]);

type RowColumn = Exclude<keyof SweepRow, 'params'>;

const ROW = {
  run: upTo(MAX_RUNS),
  algorithm: text,
  n: positive,
  k: positive,
  multiplicity: positive,
  generator: text,
  scheduler: text,
  sample: positive,
  seed: whole,
  verdict: v.picklist(['holds', 'violated', 'undecided']),
  violation: v.union([blank, v.picklist(PROPERTIES)]),
  time: whole,
  messages: whole,
  memoryBits: cost,
  bitsSent: cost,
  longestQueue: whole,
  labelBits: positive,
  timeBound: cost,
  messagesBound: cost,
  memoryBitsBound: cost,
  ending: v.optional(v.picklist(['complete', 'endless', 'unfinished'])),
  waives: v.optional(
    v.union([
      v.pipe(
        blank,
        v.transform(() => undefined),
      ),
      v.pipe(v.string(), v.regex(/^[a-z-]+( [a-z-]+)*$/)),
    ]),
  ),
} satisfies Record<RowColumn, unknown>;

// Every row repeats these, so that a file is plain CSV and yet says what it is a part of. The fingerprint follows
// the figures, so a row that was cut short cannot pass for a whole one.
const STAMP = {
  // Their names tell their columns from those that a user has added.
  paramColumns: v.optional(v.pipe(v.string(), v.regex(/^[a-z]\w*( [a-z]\w*)*$/i))),
  runs: upTo(MAX_RUNS),
  shard: v.optional(upTo(MAX_SHARDS), '1'),
  shards: v.optional(upTo(MAX_SHARDS), '1'),
  fingerprint: v.pipe(v.string(), v.regex(FINGERPRINT_PATTERN)),
};

export const ROW_COLUMNS = Object.keys(ROW) as RowColumn[];
export const RECORD = v.object({ ...ROW, ...STAMP, rowDigest: v.optional(v.pipe(v.string(), v.trim())) });
export const COLUMNS = Object.keys(RECORD.entries);
export const OPTIONAL_COLUMNS = Object.entries(RECORD.entries).flatMap(([name, { type }]) =>
  type === 'optional' ? [name] : [],
);

// pandas writes 4.0 in a column that has blanks.
export const PARAMETER_VALUE = v.union([blank, v.pipe(v.string(), v.regex(/^\d{1,16}(\.0+)?$/), v.transform(Number))]);

/** A parameter's column has its name, unless one of ours has that too. */
export function columnOf(parameter: string): string {
  return COLUMNS.some((column) => column.toLowerCase() === parameter.toLowerCase()) ? `param.${parameter}` : parameter;
}
