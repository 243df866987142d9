import {
  asExercise,
  concludeMarks,
  feedbackNames,
  findEntry,
  formatGrades,
  isUntouchedGrades,
  noFindings,
  objectionToReplacing,
} from '@ringleader/marking';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const exercise = asExercise({ rings: 'distinct', knows: [], termination: 'explicit' });

it.each([
  [['a.ts', 'e.ts', 'E.ts', 'old/e.ts'], 'e.ts'],
  [['E.TS', 'old/e.ts'], 'E.TS'],
  [['lab/e.ts', 'lab/old/e.ts', 'the.ts'], 'lab/e.ts'],
  [['a/e.ts', 'b/e.ts'], 'e.ts is missing: it could be any of a/e.ts, b/e.ts'],
  [['e.js'], 'e.ts is missing: the folder holds e.js'],
  [[], 'e.ts is missing: the folder holds no file'],
])('finds the entry among %j', (files, expected) => {
  const { entry, refusal } = findEntry(files, 'e.ts');
  expect(refusal ?? entry).toBe(expected);
});

it('names feedback files apart, and within their folder, on any system', () => {
  const odd = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 300, size: 'max' }),
    fc.constantFrom('a', 'A', '..', '../a', 'a\\b', 'a:b', 'a_b', 'é', 'e\u0301'),
  );
  fc.assert(
    fc.property(fc.array(odd), (students) => {
      const names = feedbackNames(students.map((student) => ({ student, file: `class/${student}/e.ts` })));
      expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(students.length);
      expect(names.filter((name) => /^\.|[/\\:\p{Cc}]/u.test(name) || Buffer.byteLength(name) > 255)).toEqual([]);
    }),
  );
  expect(feedbackNames([{ student: "O'Neil, Zoë" }, { entry: 'a.ts' }])).toEqual(["O'Neil, Zoë.txt", 'a.ts.txt']);
  const namesakes = ['/in/one/src/e.ts', '/in/two/src/e.ts'].map((file) => ({ file, entry: 'e.ts' }));
  expect(feedbackNames(namesakes).join()).toMatch(/^one_src_e.ts-\w{8}.txt,two_src_e.ts-\w{8}.txt$/);
});

it("tells a spreadsheet that students' names are in UTF-8, where that matters", () => {
  const startOf = (names) =>
    formatGrades([{ ...concludeMarks(noFindings(exercise)), ...names }], exercise).split(',')[0];
  expect([{ student: 'Zoë' }, { student: 'Zoe' }, { file: 'Zoë.ts' }].map(startOf)).toEqual([
    '\ufefffile',
    'file',
    'file',
  ]);
});

const classOf = (...students) => students.map((student) => ({ student, file: `class/${student}/e.ts` }));
const tableOf = (submissions) =>
  formatGrades(
    submissions.map((each) => ({ ...concludeMarks(noFindings(exercise)), ...each })),
    exercise,
  );

it('knows a table of marks from one that has been worked on', () => {
  const table = tableOf(classOf('Zoë', '=b', 'c, "d"'));
  const [header, ...rows] = table.trimEnd().split('\n');
  expect([table, table.replaceAll('\n', '\r\n'), table.replace('false', '"false"')].every(isUntouchedGrades)).toBe(
    true,
  );
  const changed = [
    table.replace('false', 'true'),
    table.replaceAll('\n', ',note\n'),
    table.replace(/\n$/, ',note\n'),
    `${table}late\n`,
    `${table}${rows[0]}\n`,
    [header, ...rows.slice(1)].join('\n'),
    [header, ...rows.toReversed()].join('\n'),
    header,
  ];
  expect(changed.filter(isUntouchedGrades)).toEqual([]);
});

it('replaces marks only under the same exercise, with a row for each student', () => {
  const table = tableOf(classOf('=a', 'b', 'b'));
  expect(objectionToReplacing(table, exercise, classOf('b', 'c', '=a', 'b'))).toBeUndefined();
  expect(objectionToReplacing(table, exercise, classOf('=a', 'b'))).toContain('(b)');
  expect(objectionToReplacing(table, { ...exercise, upTo: 3 }, classOf('=a', 'b', 'b'))).toContain('another exercise');
});
