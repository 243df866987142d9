import { InputError } from '@ringleader/core';
import { counted, escapeControls, formatCount } from '@ringleader/text';
import * as v from 'valibot';
import { groupsBy } from '../groups.js';
import type { ResultText, Stamp } from '../shards/complete-set.js';
import { requireKnownVersion } from '../shards/fingerprint-format.js';
import { shareOf, showShard, WHOLE } from '../shards/shard.js';
import { csvLine, csvRows, digestCell, forEachCsvRow } from '../spreadsheet.js';
import { columnOf, COLUMNS, OPTIONAL_COLUMNS, PARAMETER_VALUE, RECORD, ROW_COLUMNS } from './columns.js';
import type { SweepRow } from './rows.js';
import { parameterOf, parametersIn, SETTING_FIELDS, settingOf } from './setting.js';

/** A whole sweep, or one shard of it. */
export interface SweepResults extends Stamp {
  /** In the whole sweep. */
  readonly runs: number;
  /** The parameters in the whole sweep, in order of name. Each has a column. Those of the rows unless given. */
  readonly parameters?: readonly string[];
  readonly rows: readonly SweepRow[];
}

type Cell = string | number | null;
type Places = [column: string, place: number][];

/** Other programs save a fraction with fewer digits than it has, which is no edit. */
const DIGITS_THAT_COUNT = 12;

function asDigested(value: string | number): string | number {
  if (typeof value === 'string') return escapeControls(value);
  return Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS_THAT_COUNT));
}

/** Of our filled cells by name, so that it survives any way of saving them, and a later release's new columns. */
function digestOf(row: SweepRow, { runs, shard, fingerprint }: Omit<SweepResults, 'rows'>): string {
  const cells = [
    ...ROW_COLUMNS.map((column) => [column, row[column] ?? ''] as const),
    ...Object.entries(row.params ?? {}).map(([name, value]) => [`param.${name}`, value] as const),
  ].flatMap(([name, value]) => (value === '' ? [] : `${name}=${asDigested(value)}`));
  return digestCell(JSON.stringify([cells.sort(), runs, showShard(shard), fingerprint]));
}

/**
 * One header row, then one row for each run. Only a shard has the columns `shard` and `shards`, and `paramColumns` and
 * `waives` are there only where they have something to say. Rows that were read from a file of an earlier release are
 * written with the columns that they had.
 */
export function formatSweep(results: SweepResults): string {
  const { rows, runs, parameters = parametersIn(rows), shard, fingerprint } = results;
  const columns = ROW_COLUMNS.filter((column) =>
    column === 'waives' ? rows.some((row) => row.waives) : rows.every((row) => row[column] !== undefined),
  );
  const stamp = {
    ...(parameters.length > 0 && { paramColumns: parameters.join(' ') }),
    runs,
    ...(shard.count > 1 && { shard: shard.index, shards: shard.count }),
    fingerprint,
  };
  const afterSetting = 1 + SETTING_FIELDS.length;
  const line = (own: Cell[], params: Cell[], last: Cell[]): string =>
    csvLine([...own.toSpliced(afterSetting, 0, ...params), ...last]);
  const lineOf = (row: SweepRow): string =>
    line(
      columns.map((column) => row[column] ?? null),
      parameters.map((name) => parameterOf(row, name)),
      [...Object.values(stamp), digestOf(row, results)],
    );
  return line(columns, parameters.map(columnOf), [...Object.keys(stamp), 'rowDigest']) + rows.map(lineOf).join('');
}

/** In any letter case, unless one matches exactly. */
function placeOf(column: string, header: readonly string[]): number {
  const exact = header.indexOf(column);
  return exact >= 0 ? exact : header.findIndex((title) => title.toLowerCase() === column.toLowerCase());
}

/** Where each of our columns is. Others, such as a user's own, are passed over. */
function locateColumns(header: readonly string[], name: string): Places {
  const places: Places = COLUMNS.map((column) => [column, placeOf(column, header)]);
  const absent = places.filter(([column, place]) => place < 0 && !OPTIONAL_COLUMNS.includes(column));
  if (absent.length === 0) return places.filter(([, place]) => place >= 0);
  if (/^"?run"?[;\t]/.test(header[0]?.toLowerCase() ?? ''))
    throw new InputError(`${name} has been saved with another separator than the comma`);
  throw new InputError(`${name} is not the result of a sweep: it has no column "${absent[0][0]}"`);
}

function locateParameters(header: readonly string[], parameters: readonly string[], name: string): Places {
  return parameters.map((parameter) => {
    const place = placeOf(columnOf(parameter), header);
    if (place < 0) throw new InputError(`${name} is damaged: it has no column "${columnOf(parameter)}"`);
    return [parameter, place];
  });
}

/**
 * Reads a finished sweep or shard, whatever its line ends, its quoting and the order of its rows and columns. A shard
 * that was dealt no run has only its header, and gives nothing. `onEdited` hears the line of each row whose values do
 * not match its digest. Files of earlier releases have no digests.
 */
export function parseSweep(
  { name, text: csv }: ResultText,
  onEdited?: (line: number) => void,
): SweepResults | undefined {
  const body = csv.replace(/^\ufeff/, '');
  requireKnownVersion(/,"?(v\d+-)[0-9a-f]{16}\b/.exec(body)?.[1], name);
  const rows: SweepRow[] = [];
  let header: string[] = [];
  let columns: Places | undefined;
  let parameterColumns: Places | undefined;
  let stamp: Omit<SweepResults, 'rows'> | undefined;
  let damage: string | undefined;

  forEachCsvRow(body, (cells, line) => {
    if (damage !== undefined) throw new InputError(`${name} is damaged: ${damage}`);
    if (!columns) {
      header = cells.map((title) => title.trim());
      columns = locateColumns(header, name);
      return;
    }
    const record = v.safeParse(
      RECORD,
      Object.fromEntries(columns.map(([column, place]) => [column, cells[place] ?? ''])),
    );
    if (!record.success) {
      damage = `line ${line} has no valid "${v.getDotPath(record.issues[0]) ?? ''}"`;
      return;
    }
    const { paramColumns, runs, shard, shards, fingerprint, rowDigest, ...row } = record.output;
    stamp ??= {
      runs,
      ...(paramColumns && { parameters: paramColumns.split(' ') }),
      shard: { index: shard, count: shards },
      fingerprint,
    };
    if (
      fingerprint !== stamp.fingerprint ||
      runs !== stamp.runs ||
      paramColumns !== stamp.parameters?.join(' ') ||
      shard !== stamp.shard.index ||
      shards !== stamp.shard.count
    ) {
      throw new InputError(`${name} mixes results: line ${line} is from another sweep or shard than the first row`);
    }
    if (shard > shards || row.run > runs)
      throw new InputError(`${name} is damaged: line ${line} lies outside its own sweep`);
    parameterColumns ??= locateParameters(header, stamp.parameters ?? [], name);
    const params: Record<string, number> = {};
    for (const [parameter, place] of parameterColumns) {
      const value = v.safeParse(PARAMETER_VALUE, cells[place]);
      if (!value.success) damage = `line ${line} has no valid "${columnOf(parameter)}"`;
      else if (value.output !== null) params[parameter] = value.output;
    }
    const read = Object.keys(params).length > 0 ? { ...row, params } : row;
    if (onEdited && rowDigest !== undefined && rowDigest !== digestOf(read, stamp)) onEdited(line);
    rows.push(read);
  });

  if (damage !== undefined) throw new InputError(`${name} is unfinished or damaged: ${damage}`);
  if (!columns) throw new InputError(`${name} is empty`);
  if (!stamp) return undefined;
  const due = shareOf(stamp.shard, stamp.runs);
  if (rows.length !== due) {
    const part = stamp.shard.count === WHOLE.count ? 'the sweep' : `shard ${showShard(stamp.shard)}`;
    const fault = rows.length < due ? 'unfinished' : 'damaged';
    throw new InputError(
      `${name} is ${fault}: it has ${counted(rows.length, 'run')}, and ${part} has ${formatCount(due)}`,
    );
  }
  rows.sort((a, b) => a.run - b.run);
  const twice = rows.find((row, place) => row.run === rows[place - 1]?.run);
  if (twice) throw new InputError(`${name} is damaged: it has run ${twice.run} twice`);
  // Without this, runs with different parameters could be averaged as one cell.
  if (groupsBy(rows, [settingOf, 'sample']).length < rows.length) {
    throw new InputError(`${name} is damaged: two of its runs have the same settings, as if a column had been removed`);
  }
  return { ...stamp, rows };
}

/** Whether a file is, cell for cell, what `formatSweep` wrote: its digests match, and nothing is added or moved. */
export function isUntouchedSweep(text: string): boolean {
  try {
    const results = parseSweep({ name: '', text });
    // A shard that was dealt no run has no cell to lose.
    if (!results) return true;
    const written = formatSweep(results);
    return text === written || csvRows(text).map(csvLine).join('') === csvRows(written).map(csvLine).join('');
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
