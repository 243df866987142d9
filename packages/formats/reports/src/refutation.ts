import type { Refutation } from '@ringleader/checker';
import { describeParams } from '@ringleader/model';
import { labelsOf } from '@ringleader/ring';
import { commandLine, settingOptions } from './command-line.js';
import { blocks, command, fact, gap, line, type Report } from './report.js';
import { ringFact } from './settings.js';
import { bad, good, VERDICTS, type Text } from './text.js';

/** What is judged is the theorem, which holds when the algorithm fails. */
const VERDICT_BY_OUTCOME = { refuted: 'holds', survived: 'violated', undecided: 'undecided' } as const;

function describeOutcome({ outcome, property }: Refutation): Text {
  if (outcome === 'refuted') return [bad('refuted'), ': ', property];
  if (outcome === 'survived') return [good('survived'), ' this construction, which does not show that it is right'];
  return [VERDICTS.undecided, ': the run met its message budget'];
}

/** `algorithm` is its name or its file, for the command that runs the ring. */
export function refutationReport(algorithm: string, refutation: Refutation): Report {
  const { settings, ...rest } = refutation;
  const { ring, k, bounds, params } = settings;
  return {
    verdict: VERDICT_BY_OUTCOME[refutation.outcome],
    blocks: blocks(
      ringFact(ring),
      params && fact('parameters', describeParams(params).join(', ')),
      fact('claim', `${refutation.algorithm} ${refutation.statement}`),
      fact('verdict', describeOutcome(refutation)),
      gap,
      refutation.argument.map((sentence, index) => line(`${index + 1}. ${sentence}`)),
      gap,
      line('To run that ring yourself:'),
      command(commandLine(['run'], { '--algorithm': algorithm, ...settingOptions('run', settings), '--force': true })),
    ),
    data: { ...rest, labels: labelsOf(ring), k, bounds, params },
  };
}
