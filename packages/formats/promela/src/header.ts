import { describeTold, type Approach, type CheckOptions } from '@ringleader/checker';
import { showRing, type Ring } from '@ringleader/ring';
import { counted } from '@ringleader/text';
import { blockComment } from './comments.js';

export interface Contents {
  readonly settings: number;
  readonly steps: number;
  readonly commands: readonly string[];
  readonly stopsAtFaults: boolean;
}

const when = (condition: boolean, ...lines: string[]): string[] => (condition ? ['', ...lines] : []);

export function writeHeader(approach: Approach, options: CheckOptions & { ring: Ring }, contents: Contents): string {
  const { links, termination, weak, randomised } = approach.assumptions;
  const { waives = [] } = approach.claims;
  return blockComment([
    'An election for SPIN, exported by ringleader.',
    '',
    `algorithm  ${approach.algorithm}: ${links} links, ${termination} termination${weak ? ', weak election' : ''}`,
    `ring       ${showRing(options.ring, Infinity)}`,
    `told       ${describeTold(approach, options)}`,
    `settings   ${contents.settings}, the same that check goes through on this ring with the same options`,
    `table      ${counted(contents.steps, 'local step')}`,
    '',
    ...contents.commands.map((command) => `  ${command}`),
    '',
    'If pan reports "errors: 0", then in every setting and under every schedule, no assertion below fails: there',
    'are not several leaders, no process throws, resigns or halts too early, and when the ring falls silent the',
    'leader, what all have learned, who has halted and who has said "impossible" are as they should be.',
    "The search and the assertions owe nothing to ringleader's checker.",
    '',
    'It does not confirm that the table is true to the source: ringleader made it, by running the algorithm. Which',
    "outcome is due (must_elect, expected, expected_label) is ringleader's word too. It says nothing of an election",
    'that never ends, of one in which a process crashes, of bounds on costs, of invariants, or of any other ring.',
    ...when(
      waives.length > 0,
      `The algorithm waives ${waives.join(', ')}. Of what is said above, that is not asserted.`,
    ),
    ...when(
      randomised,
      'The coins are choices here, so an assertion fails if it can fail with any positive probability.',
    ),
    ...when(
      contents.stopsAtFaults,
      'The steps of this algorithm are endlessly many or too many, so the table stops where ringleader finds the',
      'election broken. SPIN has all that it needs to reach such a fault, and nothing beyond.',
    ),
    '',
    'A failed assertion is named after its property, and ./pan -S lists the steps to it. Two are faults of this file',
    'and not of the algorithm: step_is_in_table (a step is missing) and q_full (a channel is too short).',
    'A search that was cut short confirms nothing, and counts as an error: pan then says "depth limit reached",',
    '"out of memory", "reached -DMEMLIM bound" or that VECTORSZ is too small, and names no assertion.',
  ]);
}
