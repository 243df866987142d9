import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inSeconds, type Benchmark } from './figure.js';
import { measure, ringleader, root, scratch, type Measurement } from './measure.js';

const LAB = join(root, 'examples/lab');
/** Which of the lab's submissions each of ten students hands in. One of the right ones prints at every step. */
const TEN = ['chatty', ...Array<string>(5).fill('peterson'), 'quadratic', 'quadratic', 'never-halts', 'two-phases'];
const STUDENTS = 30;

const read = (path: string): string => readFileSync(join(root, 'examples', path), 'utf8');

/** The same five in Python. Most are Peterson's election with one change. */
function inPython(kind: string): string {
  const peterson = read('lab/submissions/in-python/election.py');
  if (kind === 'quadratic') return read('starter/election.py');
  if (kind === 'chatty') return peterson.replace(/( +)kind, label = .*/, '$&\n$1print(vars(self), message)');
  if (kind === 'never-halts') return peterson.replace(/( +)io.halt\(\)/, '$1else:\n$1    io.halt()');
  if (kind !== 'two-phases') return peterson;
  return peterson
    .replace('    label: Label\n', '$&    phase = 1\n')
    .replace(
      /( +)io.send\(\("compete", self.held\)\)/,
      '$1self.phase += 1\n$1if self.phase > 2: io.elect()\n$1io.send(("elected", self.label) if self.phase > 2 else ("compete", self.held))',
    );
}

function handIn(student: number): void {
  const kind = TEN[student % TEN.length];
  const [folder, other] = ['class', 'python'].map((name) => join(scratch, name, `student-${student}`));
  mkdirSync(other, { recursive: true });
  writeFileSync(join(other, 'election.py'), inPython(kind));
  cpSync(join(LAB, 'submissions', kind === 'chatty' ? 'peterson' : kind), folder, { recursive: true });
  if (kind !== 'chatty') return;
  const entry = join(folder, 'election.ts');
  writeFileSync(entry, readFileSync(entry, 'utf8').replace(/receive\(.*\{/, '$& console.log(state, message);'));
}

/** Marks each class with so many jobs, once. */
export function markClasses(...runs: [folder: 'class' | 'python', jobs: number][]): Measurement[] {
  for (let student = 0; student < STUDENTS; student++) handIn(student);
  cpSync(join(LAB, 'lab.json'), join(scratch, 'lab.json'));
  const commands = runs.map(([folder, jobs]) =>
    ringleader(`check ${folder} --spec lab.json --out ${folder}.csv --feedback ${folder}-feedback --jobs ${jobs}`),
  );
  const measured = measure(
    commands.map((command) => ({ ...command, exitCode: 1 })),
    1,
  );
  for (const { output } of measured)
    if (!output.includes(`18 of ${STUDENTS} submissions passed`) || output.includes('refused')) throw new Error(output);
  return measured;
}

export const marking: Benchmark = {
  name: 'marking',
  run() {
    const [one, two] = markClasses(['class', 1], ['class', 2]);
    return [
      {
        work: 'marking thirty submissions of the lab on two cores',
        value: two.seconds,
        unit: 's',
        target: { atMost: 60 },
      },
      {
        work: 'the speed of that on two cores against one',
        value: one.seconds / two.seconds,
        unit: '×',
        target: { atLeast: 1.3 },
        from: inSeconds(two.seconds, one.seconds),
      },
    ];
  },
};
