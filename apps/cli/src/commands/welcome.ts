import { compare } from '@ringleader/adviser';
import { algorithms } from '@ringleader/catalog';
import { gap, heading, line, ringFact, strong, table, toldFact } from '@ringleader/reports';
import { classFacts } from '@ringleader/reports/advice';
import { comparisonBlocks } from '@ringleader/reports/comparison';
import { classify, makeRing } from '@ringleader/ring';
import { EXIT } from '../exit-codes.js';
import { print } from '../printing/output.js';

const NEXT_STEPS = [
  ['run 3,1,3,2 --steps', 'follow one election, step by step'],
  ['classify 1,1,2,2', 'see when a ring can elect, and why'],
  ['compare 5,1,4,2,3', 'get this table for another ring, or for --file ring.csv'],
  ['draw 3,1,3,2 --out run.svg', 'draw a space-time diagram'],
  ['check uk --up-to 6', 'check an algorithm, or a file of your own, on every small ring'],
  ['--help', 'list every command'],
];

export function welcome(): void {
  const ring = makeRing([3, 1, 3, 2]);
  const comparison = compare({ ring }, algorithms);
  process.exitCode = EXIT[comparison.verdict];
  print(
    line([strong('ringleader'), ' elects a leader on rings whose processes may share labels. Here is one such ring.']),
    gap,
    ringFact(ring),
    classFacts(ring, classify(ring)),
    toldFact(comparison.told, {}),
    gap,
    comparisonBlocks(comparison),
    gap,
    heading('Try next'),
    table({ rows: NEXT_STEPS.map(([words, purpose]) => [`ringleader ${words}`, purpose]), indented: true }),
  );
}
