const POINTS_IN = { cm: 72 / 2.54, in: 72, pt: 1 };

/** The size in points of an SVG's smallest text, from its font sizes, its viewBox and its printed width. */
export function leastPrintedText(svg: string) {
  const root = /<svg [^>]*>/.exec(svg)[0];
  const [, value, unit] = / width="([\d.]+)(cm|in|pt)"/.exec(root);
  const pixels = Number(/viewBox="0 0 ([\d.]+)/.exec(root)[1]);
  const sizes = Array.from(svg.matchAll(/font-size="([\d.]+)"/g), ([, size]) => Number(size));
  if (sizes.length === 0) throw new Error('the picture has no text');
  return (Math.min(...sizes) * Number(value) * POINTS_IN[unit]) / pixels;
}
