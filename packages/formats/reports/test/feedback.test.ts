import { asExercise, concludeMarks, isUntouchedFeedback, noFindings } from '@ringleader/marking';
import { formatFeedback } from '@ringleader/reports/feedback';
import { expect, it } from 'vitest';

const exercise = asExercise({ rings: 'distinct', knows: [], termination: 'explicit' });
const feedback = (printed, folder = '/home/a b/class/s1') =>
  formatFeedback(
    { ...concludeMarks(noFindings(exercise)), entry: 'e.ts', folder, printed },
    exercise,
    {},
    { spec: 'lab.json' },
  );

it.each([
  ['/home/a b/class/s1/e.ts file:///home/a%20b/class/s1/e.ts', './e.ts ./e.ts'],
  ['at f (file:///opt/tool/dist/chunk.js:3:4)', 'at f (…/chunk.js:3:4)'],
  ["open '/home/a/notes.txt' C:\\Users\\a\\x.ts", "open '…/notes.txt' …/x.ts"],
  ['1/2/3 a / b src/lib/e.ts', '1/2/3 a / b src/lib/e.ts'],
  ['\x1b[2J', '\\u001b[2J'],
])('tells %j as %j', (printed, told) => {
  expect(feedback(printed)).toContain(`\n  ${told}\n`);
});

it('cuts what was printed, and knows its own text from one that has been written in', () => {
  expect(feedback('line\n'.repeat(101)).match(/ {2}line|left out/g)).toHaveLength(101);
  expect(feedback('line\n'.repeat(100))).not.toContain('left out');
  const text = Buffer.from(feedback(`x${'😀'.repeat(4001)}`)).toString();
  expect(text).toContain('left out');
  expect([text, `${text}Well done.\n`, text.replace('undecided', 'holds')].map(isUntouchedFeedback)).toEqual([
    true,
    false,
    false,
  ]);
});
