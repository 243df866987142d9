import { describeSettings } from '@ringleader/checker';
import { CLAIMS, optionsOf, selvesOf, type Instance } from '@ringleader/model';
import { comment } from './comments.js';
import { unstarted } from './step-log.js';
import type { Table } from './table.js';

/** One option of `init`: what the processes are told, how they are wired, and which outcome is due. */
export function writeSetting(instance: Instance, table: Table): string {
  const { problem, flipped, labels, setup, expectedLeader, expectedLabel } = instance;
  const hasLabel = CLAIMS.elects.isMadeBy(instance.algorithm) && CLAIMS.elects.binds(instance);
  const assignments = [
    `must_elect = ${problem.mustElect}`,
    ...(hasLabel
      ? [
          `expected_label = ${expectedLabel === undefined ? 'NOBODY' : setup.ring.ranks[labels.indexOf(expectedLabel)] + 1}`,
        ]
      : []),
    ...(expectedLeader === undefined ? [] : [`expected = ${expectedLeader in labels ? expectedLeader : 'NOBODY'}`]),
    ...selvesOf(instance).map((self, process) => `initial[${process}] = ${table.states.of(unstarted(self))}`),
    ...flipped.map((process) => `flipped[${process}] = true`),
  ];
  return `:: d_step { ${assignments.join('; ')} }  ${comment(describeSettings(optionsOf(setup)))}`;
}
