import { builtIn } from '@ringleader/catalog';
import { summariseSweep, sweep } from '@ringleader/experiments';
import { plotSweep } from '@ringleader/plots';
import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { leastPrintedText } from '../../../../test/support/print.js';

const cellsOf = (grid) => summariseSweep(sweep({ samples: 3, ...grid }, builtIn)).cells;
const parse = (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml');
const all = (svg, selector) => [...parse(svg).querySelectorAll(selector)];
const texts = (svg) => all(svg, 'text').map((text) => text.textContent);
const captions = (svg) => texts(svg).filter((text) => text.endsWith('scheduler'));
const pointsOf = (path) =>
  path
    .getAttribute('d')
    .slice(1)
    .split('L')
    .map((point) => point.split(',').map(Number));

/** The lines of the last panel, solid or dotted. */
function linesOf(svg, dotted) {
  const groups = [...parse(svg).documentElement.lastElementChild.querySelectorAll('[aria-label=line]')];
  return groups
    .filter((group) => group.hasAttribute('stroke-dasharray') === dotted)
    .map((group) => pointsOf(group.firstElementChild));
}

const cells = cellsOf({ algorithms: ['uk', 'ak', 'bk'], n: [4, 8, 16, 32], k: [3] });

test('both axes are logarithmic, and each bound is a line on or above its measurements', () => {
  const svg = plotSweep(cells, { metric: 'time' });
  const [[uk, ak], [ukBound, akBound]] = [linesOf(svg, false), linesOf(svg, true)];
  // U_k takes exactly n(k+2), so each doubling of n is the same step on both axes.
  const steps = uk.slice(1).map(([x, y], i) => [x - uk[i][0], y - uk[i][1]]);
  for (const step of steps) expect(step).toEqual(steps[0].map((length) => expect.closeTo(length, 1)));
  expect(ukBound).toEqual(uk);
  ak.forEach(([, y], i) => expect(akBound[i][1]).toBeLessThan(y));
  expect(texts(svg)).toEqual(expect.arrayContaining(['4', '8', '16', '32', 'n', 'time', 'bound']));
});

test('without colour, sixteen algorithms still differ in shape or dashes', () => {
  const many = Array.from({ length: 16 }, (_, i) => ({ ...cells[0], algorithm: `a${i}` }));
  const legend = parse(plotSweep(many)).querySelector('g');
  const dashes = [...legend.querySelectorAll('[aria-label=line]')].map((line) => line.getAttribute('stroke-dasharray'));
  const shapes = [...legend.querySelectorAll('[aria-label=dot]')].map((dot) => dot.firstElementChild.getAttribute('d'));
  expect(new Set(shapes.map((shape, i) => `${shape} ${dashes[i]}`)).size).toBe(17);
});

test('what else varies makes panels, and only where a line would otherwise have two points at one x', () => {
  const grid = { algorithms: ['uk', 'lelann'], n: [8, 16], k: [1, 2] };
  expect(captions(plotSweep(cellsOf(grid))).map((caption) => caption.split(';')[0])).toEqual(['k = 1', 'k = 2']);
  expect(captions(plotSweep(cellsOf({ ...grid, n: [8] })))).toEqual([
    'n = 8; multiplicity 1, 2; synchronous scheduler',
  ]);
});

test('the trade puts A_k above and to the left of B_k', () => {
  const svg = plotSweep(cells, { metric: 'memoryBits', against: 'time' });
  const [, ak, bk] = linesOf(svg, false).map((line) => line.at(-1));
  expect([ak[0] < bk[0], ak[1] < bk[1]]).toEqual([true, true]);
  expect(texts(svg).filter((text) => text.startsWith('n = '))).toEqual(['n = 4', 'n = 32']);
});

test("it is the same each time, and a user's text stays text", () => {
  const name = '</text><script>&"x"';
  const named = cells.map((cell) => ({ ...cell, algorithm: name + cell.algorithm }));
  const svg = plotSweep(named);
  expect(plotSweep(named)).toBe(svg);
  expect(all(svg, 'script, style')).toEqual([]);
  expect(texts(svg)).toContain(`${name}uk`);
});

test('one point can be drawn, and none is refused', () => {
  expect(plotSweep(cells.slice(0, 1))).not.toMatch(/NaN|Infinity/);
  expect(() => plotSweep([{ ...cells[0], memoryBits: null }], { metric: 'memoryBits' })).toThrow(/nothing to plot/);
});

test('a cost of zero, or one that was not measured, is named under the plot', () => {
  const [first, ...rest] = cells;
  const words = (list) => texts(plotSweep(list)).join(' ');
  for (const messages of [{ ...first.messages, mean: 0 }, null]) {
    expect(words([{ ...first, messages }, ...rest])).toContain('Left out, with no figure above zero: uk at n = 4.');
  }
  expect(words(cells)).not.toContain('Left out');
});

test('a long caption is wrapped, and a long name is cut', () => {
  const long = { algorithm: 'x'.repeat(99), generator: 'asymmetric', scheduler: 'last-in-first-out-adversary' };
  expect(texts(plotSweep([{ ...cells[0], ...long }]))).toEqual(
    expect.arrayContaining([
      `${'x'.repeat(20)}…${'x'.repeat(20)}`,
      'k = 3; multiplicity 2; asymmetric rings;',
      'last-in-first-out-adversary scheduler',
    ]),
  );
});

test('a control character, which XML cannot hold, is escaped', () => {
  const svg = plotSweep([{ ...cells[0], algorithm: 'a\x1b', scheduler: 's\x1b' }]);
  expect(svg).not.toContain('\x1b');
  expect(texts(svg)).toContain('a\\u001b');
});

test('a point from which runs are missing says so, and so does a cell that has none left', () => {
  const cut = cellsOf({ algorithms: ['chang-roberts'], n: [4, 16, 64], samples: 10, maxMessages: 70 });
  expect(cut.map(({ missing }) => Math.sign(missing) + Math.floor(missing / 10))).toEqual([0, 1, 2]);
  for (const against of ['n', 'time']) {
    const words = texts(plotSweep(cut, { against }));
    expect(words.filter((text) => /^\d+\/\d+$/.test(text))).toEqual([`${cut[1].samples}/10`]);
    expect(words.join(' ')).toMatch(/missing from a circled point.*no correct run: chang-roberts at n = 64/);
  }
  expect(texts(plotSweep(cells)).join(' ')).not.toContain('missing');
});

const windows = cellsOf({ algorithms: ['wk', 'ak'], n: [8], params: { window: [1, 4, 16] } });

test('a parameter is the axis if only it varies, and an algorithm without it is level', () => {
  const svg = plotSweep(windows, { metric: 'time' });
  expect(svg).toBe(plotSweep(windows, { metric: 'time', against: 'window' }));
  const [wk, ak] = linesOf(svg, false);
  expect(wk).toHaveLength(3);
  expect(ak).toEqual([wk[0], wk[2]].map(([x]) => [x, ak[0][1]]));
  expect(texts(plotSweep(windows, { metric: 'memoryBits', against: 'time' }))).toContain('window = 16');
});

test('against n, each value of a parameter is a line', () => {
  const svg = plotSweep(windows, { against: 'n', metric: 'bitsSent', titles: new Map([['wk', 'W_k']]) });
  expect(texts(svg)).toEqual(expect.arrayContaining(['Wk, window = 1', 'Wk, window = 16', 'ak', 'bits sent']));
});

test('divided by a formula, a cost is on a linear axis', () => {
  const uk = cells.filter(({ algorithm }) => algorithm === 'uk');
  const heights = (per) => linesOf(plotSweep(uk, { metric: 'time', per }), false)[0].map(([, y]) => y);
  expect(new Set(heights('n*(k+2)')).size).toBe(1);
  const [a, b, c] = heights('k');
  expect((b - c) / (a - b)).toBeCloseTo(2, 2);
  expect(texts(plotSweep(windows, { per: 'window' })).join(' ')).toContain('no divisor above zero: ak.');
});

test.each([
  [{ against: 'widow' }, 'choose from n, k, window, time'],
  [{ per: 'n/widow' }, 'may use only'],
])('refuses %j', (options, message) => {
  expect(() => plotSweep(windows, options)).toThrow(message);
});

test.each([
  ['8.5cm', 1],
  ['7in', 2],
  ['700pt', 3],
])('at a printed width of %s, panels stand in %i columns and no text is under 7 pt', (printWidth, columns) => {
  const three = cellsOf({ algorithms: ['uk'], n: [8, 16], k: [2, 3, 4] });
  const svg = plotSweep(three, { printWidth, titles: new Map([['uk', 'U_k']]) });
  expect(parse(svg).documentElement.getAttribute('width')).toBe(printWidth);
  expect(leastPrintedText(svg)).toBeGreaterThanOrEqual(7);
  const starts = all(svg, 'text').filter((text) => text.textContent.startsWith('k = '));
  expect(starts).toHaveLength(3);
  expect(new Set(starts.map((text) => text.getAttribute('x'))).size).toBe(columns);
});

test('a narrow plot has fewer ticks, and one with too many panels for a page is refused', () => {
  const long = Array.from({ length: 8 }, (_, i) => ({ ...cells[0], n: 1000 * 2 ** i }));
  const ticks = (options) => all(plotSweep(long, options), '[aria-label="x-axis tick label"] text').length;
  expect([ticks({}), ticks({ printWidth: '8.5cm' })]).toEqual([8, 4]);
  const many = [2, 3, 4, 5, 6, 7, 8].flatMap((k) => long.map((cell) => ({ ...cell, k })));
  expect(() => plotSweep(many, { printWidth: '8.5cm' })).toThrow(/does not fit.*\n.*fewer/);
});
