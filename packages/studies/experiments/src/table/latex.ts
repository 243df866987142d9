import { escapeControls } from '@ringleader/text';
import type { Sheet, SheetCell } from './sheet.js';

const MATH: Readonly<Partial<Record<string, string>>> = {
  '²': '^2',
  '³': '^3',
  '⌈': '\\lceil ',
  '⌉': '\\rceil ',
  '⌊': '\\lfloor ',
  '⌋': '\\rfloor ',
  '−': '-',
  '·': '\\cdot ',
  '∩': '\\cap ',
  '≥': '\\geq ',
  '≤': '\\leq ',
  '†': '\\dagger ',
  '…': '\\ldots ',
  '<': '<',
  '>': '>',
  '|': '|',
  Ω: '\\Omega ',
};

const TEXT: Readonly<Partial<Record<string, string>>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '–': '--',
  // After the end of a row, a bracket or a star would be read as an argument.
  '[': '{[}',
  '*': '{*}',
};

const symbols = (formula: string): string => formula.replace(/[^ -;]/g, (character) => MATH[character] ?? character);

// Inside a sentence: U_k, U*, Ω(kn), (k−2)n + 1 and k = 2.
const INLINE_FORMULA = /\b[A-Z]_[a-z\d]\b|\bU\*|Ω\(kn\)|\(k−\d\)n \+ \d|\b[nkb] [=≥] \d+\b/g;

function plain(content: string): string {
  return content.replace(/[^a-zA-Z\d ]/gu, (found) => {
    if (found in MATH) return `$${'²³'.includes(found) ? '{}' : ''}${symbols(found).trim()}$`;
    return '&%$#_{}'.includes(found) ? `\\${found}` : (TEXT[found] ?? found);
  });
}

function text(content: string): string {
  const line = escapeControls(content);
  const formulas = line.match(INLINE_FORMULA)?.map((formula) => `$${symbols(formula).replace('*', '^*')}$`);
  return line
    .split(INLINE_FORMULA)
    .map((words, place) => plain(words) + (formulas?.at(place) ?? ''))
    .join('');
}

function cell(content: SheetCell): string {
  if (typeof content === 'string') return text(content);
  // A user's formula may hold anything, so only what is plainly a formula is set as one.
  if (!/^(?:[a-zA-Z\d ()+/.,:⌈⌉⌊⌋−·Ω†-]|(?<![²³])[²³])+$/.test(content.formula)) return text(content.formula);
  return `$${symbols(content.formula).replaceAll('log', '\\log ').replace(':', '\\colon ').replace(/ +/g, ' ')}$`;
}

/** Floats for `\input`. They need the packages booktabs and graphicx. */
export function sheetsAsLatex(sheets: readonly Sheet[]): string {
  const row = (cells: readonly SheetCell[]): string => `      ${cells.map(cell).join(' & ')} \\\\`;
  const floats = sheets.map(({ heading, header, numeric, groups, notes }) => [
    '\\begin{table*}',
    `  \\caption{${text(heading)}.}`,
    '  \\smallskip',
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `    \\begin{tabular}{${header.map((_, column) => (numeric.includes(column) ? 'r' : 'l')).join('')}}`,
    '      \\toprule',
    row(header),
    ...groups.flatMap((group) => ['      \\midrule', ...group.map(row)]),
    '      \\bottomrule',
    '    \\end{tabular}}',
    '  \\par\\smallskip\\footnotesize',
    ...notes.map((note) => `  ${text(note)}`),
    '\\end{table*}',
  ]);
  return ['% Needs \\usepackage{booktabs,graphicx}.', ...floats.flat()].join('\n');
}
