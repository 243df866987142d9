import { csvLine, csvRows, digestCell, textOfCell } from '@ringleader/experiments';
import { showRing } from '@ringleader/ring';
import { counted, escapeControls } from '@ringleader/text';
import { ASPECTS } from './aspects.js';
import type { Exercise } from './exercise.js';
import type { Marks } from './marks.js';
import { nameSome, type Grade, type Submission } from './students.js';

export const GRADE_COLUMNS = [
  ...['file', 'ok', 'verdict', 'rings', 'property', 'counterexample', 'k', 'detail'],
  ...['student', ...ASPECTS, 'mostMessages', 'mostMessagesAtN', 'mostTime', 'mostTimeAtN', 'large'],
] as const;

export type GradeRow = Record<(typeof GRADE_COLUMNS)[number], string | number | null>;

export function describeLarge({ sizes, runs }: NonNullable<Marks['large']>): string {
  return `tried, not exhausted: ${counted(runs, 'run')} at n = ${sizes.join(', ')}`;
}

export function describeImports({ builtIns }: Pick<Marks, 'builtIns'>): string | undefined {
  return builtIns && `imports ${builtIns.join(', ')}`;
}

export function gradeRow({
  builtIns,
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
  const crashed = counterexample?.crashed;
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
    detail:
      [
        violation?.detail,
        crashed && `crashed: ${crashed.map((process) => `p${process}`).join(', ')}`,
        reason,
        describeImports({ builtIns }),
      ]
        .filter(Boolean)
        .join('; ') || null,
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

const digestOfExercise = (exercise: Exercise): string => digestCell(JSON.stringify([exercise]));
const digestOfCells = (rows: readonly string[][]): string => digestCell(JSON.stringify(rows));

/**
 * The table of marks, as CSV. The last column, `digest`, is the same in every row: the exercise's digest, a dash, and the
 * digest of all the other cells.
 */
export function formatGrades(grades: readonly Grade[], exercise: Exercise): string {
  const rows = grades.map(gradeRow).map((row) => GRADE_COLUMNS.map((column) => row[column]));
  const cells = csvRows([GRADE_COLUMNS, ...rows].map(csvLine).join(''));
  const digest = `${digestOfExercise(exercise)}-${digestOfCells(cells)}`;
  const table = [[...GRADE_COLUMNS, 'digest'], ...rows.map((row) => [...row, digest])].map(csvLine).join('');
  // Excel garbles a name such as Zoë unless a byte order mark says that the file is UTF-8.
  const hasStudents = grades.some(({ student }) => student !== undefined);
  return hasStudents && /\P{ASCII}/u.test(table) ? `\ufeff${table}` : table;
}

/** Whether a table is, cell for cell, what `formatGrades` wrote. */
export function isUntouchedGrades(text: string): boolean {
  const table = csvRows(text);
  const [title, ...digests] = table.map((cells) => cells.at(-1) ?? '');
  const ending = `-${digestOfCells(table.map((cells) => cells.slice(0, -1)))}`;
  return title === 'digest' && new Set(digests).size === 1 && digests[0].endsWith(ending);
}

/** What would be lost if an untouched table were replaced by the marks of these submissions, if anything. */
export function objectionToReplacing(
  table: string,
  exercise: Exercise,
  submissions: readonly Pick<Submission, 'student' | 'file'>[],
): string | undefined {
  const [header, ...rows] = csvRows(table);
  const cellOf = (row: string[], column: string): string => textOfCell(row[header.indexOf(column)]);
  if (!cellOf(rows[0], 'digest').startsWith(digestOfExercise(exercise))) return 'holds the marks of another exercise';
  // Namesakes each need a row, so a name is used up when it is matched.
  const unmatched = submissions.map(({ student, file }) => escapeControls(student ?? file));
  const lost = [];
  for (const row of rows) {
    const name = cellOf(row, 'student') || cellOf(row, 'file');
    const match = unmatched.indexOf(name);
    if (match < 0) lost.push(name);
    else unmatched.splice(match, 1);
  }
  return lost.length > 0 ? `has marks for students who are not being marked now (${nameSome(lost)})` : undefined;
}
