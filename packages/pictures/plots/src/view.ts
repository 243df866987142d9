import { InputError, type Size } from '@ringleader/core';
import { parameterOf, parametersIn, type CellSummary, type Setting } from '@ringleader/experiments';
import { MEASURES, METRIC_TITLES, parseFormula, type Measure } from '@ringleader/metrics';
import { escapeControls } from '@ringleader/text';

export interface PlotOptions {
  /** The vertical axis: `messages` unless given. */
  readonly metric?: Measure;
  /**
   * The horizontal axis: `n`, `k` or a parameter. Unless given, it is the first of those that varies. A second cost shows
   * the trade between the two.
   */
  readonly against?: string;
  /** A formula such as `n*log(n)`, by which the cost is divided. The vertical axis is then linear. */
  readonly per?: string;
  /** Such as `8.5cm`, `3.3in` or `240pt`. The plot is laid out for print at that width, with no text under 7 pt. */
  readonly printWidth?: string;
  /** By algorithm name, such as `U_k` for `uk`. */
  readonly titles?: ReadonlyMap<string, string>;
}

type Place = Pick<Setting, 'n' | 'k' | 'params'>;

/** What leads from each point of a line to the next: n, k or a parameter. */
export interface Variable {
  readonly name: string;
  readonly isParameter: boolean;
  /** Null for an algorithm that has no such parameter. */
  readonly of: (setting: Place) => number | null;
}

/** What a plot shows, with the defaults filled in. */
export interface View {
  readonly metric: Measure;
  /** The cost along the bottom, if it is not the variable that is there. */
  readonly trade: Measure | undefined;
  readonly along: Variable;
  readonly xTitle: string;
  readonly yTitle: string;
  /** What the cost is divided by, if it is. NaN where the formula has no value. */
  readonly divisor: ((cell: CellSummary) => number) | undefined;
}

function divisorOf(per: string, parameters: readonly string[]): View['divisor'] {
  const formula = parseFormula(per, parameters);
  return ({ n, k, labelBits: b, params = {} }) => {
    const size: Size = { n, k, b, min: n, max: n, params };
    try {
      return formula(size);
    } catch {
      return NaN;
    }
  };
}

/** Throws an `InputError` for an axis or a formula that does not suit these settings. */
export function viewOf(settings: readonly Place[], { metric = 'messages', against, per }: PlotOptions): View {
  const parameters = parametersIn(settings);
  const variables: Variable[] = [
    { name: 'n', isParameter: false, of: ({ n }) => n },
    { name: 'k', isParameter: false, of: ({ k }) => k },
    ...parameters.map((name) => ({ name, isParameter: true, of: (setting: Place) => parameterOf(setting, name) })),
  ];
  const varies = ({ of }: Variable): boolean => new Set(settings.flatMap((setting) => of(setting) ?? [])).size > 1;
  const names = [...variables.map(({ name }) => name), ...MEASURES];
  const wanted =
    names.find((name) => name === against) ?? names.find((name) => name.toLowerCase() === against?.toLowerCase());
  if (against !== undefined && wanted === undefined) {
    throw new InputError(
      `this sweep cannot be plotted against "${escapeControls(against)}"; choose from ${names.join(', ')}`,
    );
  }
  const trade = MEASURES.find((measure) => measure === wanted);
  const chosen = trade ? undefined : variables.find(({ name }) => name === wanted);
  const along = chosen ?? variables.find(varies) ?? variables[0];
  const divisorTitle = per && escapeControls(/^\w+$/.test(per.trim()) ? per.trim() : `(${per.trim()})`);
  return {
    metric,
    trade,
    along,
    xTitle: trade ? METRIC_TITLES[trade] : along.name,
    yTitle: METRIC_TITLES[metric] + (divisorTitle ? ` / ${divisorTitle}` : ''),
    divisor: per === undefined ? undefined : divisorOf(per, parameters),
  };
}
