/** With thousands separators, the same in every locale. */
export function formatCount(count: number | string): string {
  return (typeof count === 'string' ? count : String(Math.round(count))).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Such as `1 ring` or `1,024 rings`. */
export function counted(count: number | string, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

/** An estimate, written to two digits. */
export function roughly(estimate: number): string {
  return formatCount(Number(estimate.toPrecision(2)));
}
