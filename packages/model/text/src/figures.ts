/** A number that need not be whole, such as an expectation, to ten digits. */
export function formatFigure(figure: number): string {
  return figure === Infinity ? 'infinite' : String(Number(figure.toPrecision(10)));
}
