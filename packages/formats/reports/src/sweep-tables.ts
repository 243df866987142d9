import {
  parameterOf,
  parametersIn,
  SETTING_FIELDS,
  type CellSummary,
  type CostSummary,
  type Growth,
  type SweepSummary,
} from '@ringleader/experiments';
import { METRIC_TITLES, type Measure } from '@ringleader/metrics';
import { formatCount } from '@ringleader/text';
import { gap, line, table, type Blocks } from './report.js';

/** A field of a setting, or a parameter. */
export interface SettingColumn {
  readonly title: string;
  readonly isText: boolean;
  readonly show: (row: CellSummary | Growth) => string;
}

const show = (value: string | number | null, absent: string): string =>
  typeof value === 'number' ? formatCount(value) : (value ?? absent);

/** The columns that tell the cells apart, and those that are the same in all. */
export function settingColumns(cells: readonly CellSummary[]): Record<'shown' | 'fixed', SettingColumn[]> {
  const [algorithm, n, ...rest] = [
    ...SETTING_FIELDS.map((title): SettingColumn => ({
      title,
      isText: typeof cells.at(0)?.[title] === 'string',
      show: (row) => show(row[title], '*'),
    })),
    ...parametersIn(cells).map((title): SettingColumn => ({
      title,
      isText: false,
      show: (row) => show(parameterOf(row, title), '-'),
    })),
  ];
  const varies = (column: SettingColumn): boolean => new Set(cells.map(column.show)).size > 1;
  return { shown: [algorithm, n, ...rest.filter(varies)], fixed: rest.filter((column) => !varies(column)) };
}

function showCost(cost: CostSummary | null): string[] {
  if (!cost) return ['-', ''];
  const tenths = (value: number): string => {
    const [whole, fraction] = value.toFixed(1).split('.');
    return `${formatCount(Number(whole))}.${fraction}`;
  };
  return [tenths(cost.mean), cost.margin === null ? '' : `± ${tenths(cost.margin)}`];
}

/** A figure with no title is the interval of the one before it. */
function titledTable(heading: string, settings: readonly SettingColumn[], figures: string[], rows: string[][]): Blocks {
  const header = [...settings.map(({ title }) => title), ...figures];
  const numeric = [...header.keys()].filter((place) => header[place] !== '' && !settings.at(place)?.isText);
  return [gap, line(heading), table({ headings: header, rows, numeric })];
}

export function meanTable({ cells }: SweepSummary, shown: readonly SettingColumn[], costs: readonly Measure[]): Blocks {
  const rows = cells.map((cell) => [
    ...shown.map((column) => column.show(cell)),
    formatCount(cell.samples) + (cell.missing > 0 ? ` of ${formatCount(cell.samples + cell.missing)}` : ''),
    ...costs.flatMap((cost) => showCost(cell[cost])),
  ]);
  const figures = ['runs', ...costs.flatMap((cost) => [METRIC_TITLES[cost], ''])];
  return titledTable('Means, with 95% confidence intervals', shown, figures, rows);
}

export function exponentTables(
  { exponents }: SweepSummary,
  shown: readonly SettingColumn[],
  costs: readonly Measure[],
): Blocks {
  return (['n', 'k'] as const).map((variable) => {
    const fixed = shown.filter(({ title }) => title !== variable);
    const rows = exponents
      .filter((growth) => growth.in === variable)
      .map((growth) => [
        ...fixed.map((column) => column.show(growth)),
        ...costs.map((cost) => growth[cost]?.toFixed(2).replace('-0.00', '0.00') ?? '-'),
      ]);
    const figures = costs.map((cost) => METRIC_TITLES[cost]);
    return rows.length > 0 && titledTable(`Fitted exponents in ${variable}`, fixed, figures, rows);
  });
}
