import { csvLine } from '@ringleader/experiments';
import { showRing } from '@ringleader/ring';
import { counted } from '@ringleader/text';
import { ASPECTS } from './aspects.js';
import type { Marks } from './marks.js';
import type { Grade } from './students.js';

export const GRADE_COLUMNS = [
  ...['file', 'ok', 'verdict', 'rings', 'property', 'counterexample', 'k', 'detail'],
  ...['student', ...ASPECTS, 'mostMessages', 'mostMessagesAtN', 'mostTime', 'mostTimeAtN', 'large'],
] as const;

export type GradeRow = Record<(typeof GRADE_COLUMNS)[number], string | number | null>;

export function describeLarge({ sizes, runs }: NonNullable<Marks['large']>): string {
  return `tried, not exhausted: ${counted(runs, 'run')} at n = ${sizes.join(', ')}`;
}

export function gradeRow({
  file,
  student,
  verdict,
  aspects,
  failures,
  reason,
  greatest,
  large,
  result,
}: Grade): GradeRow {
  const counterexample = failures.at(0)?.counterexample;
  const violation = counterexample?.violations.find(({ property }) => property === counterexample.property);
  return {
    file,
    ok: String(verdict === 'holds'),
    verdict,
    rings: result?.rings ?? null,
    property: counterexample?.property ?? null,
    // With spaces, since a spreadsheet may read 1,2 as a number.
    counterexample: counterexample ? showRing(counterexample.settings.ring, Infinity).replaceAll(',', ' ') : null,
    k: counterexample?.settings.k ?? null,
    detail: [violation?.detail, reason].filter(Boolean).join('; ') || null,
    student: student ?? null,
    safety: aspects.safety ?? null,
    termination: aspects.termination ?? null,
    cost: aspects.cost ?? null,
    mostMessages: greatest.messages?.cost ?? null,
    mostMessagesAtN: greatest.messages?.n ?? null,
    mostTime: greatest.time?.cost ?? null,
    mostTimeAtN: greatest.time?.n ?? null,
    large: large ? describeLarge(large) : null,
  };
}

/** The table of marks, as CSV. */
export function formatGrades(grades: readonly Grade[]): string {
  const rows = grades.map(gradeRow).map((row) => GRADE_COLUMNS.map((column) => row[column]));
  const table = [GRADE_COLUMNS, ...rows].map(csvLine).join('');
  // Excel garbles a name such as Zoë unless a byte order mark says that the file is UTF-8.
  const hasStudents = grades.some(({ student }) => student !== undefined);
  return hasStudents && /\P{ASCII}/u.test(table) ? `\ufeff${table}` : table;
}
