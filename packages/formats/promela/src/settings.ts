import { describeSettings } from '@ringleader/checker';
import { optionsOf, selvesOf, type Instance } from '@ringleader/model';
import { comment } from './comments.js';
import { unstarted } from './step-log.js';
import type { Table } from './table.js';

/** One option of `init`: what the processes are told, how they are wired, and which outcome is due. */
export function writeSetting(instance: Instance, table: Table): string {
  const { problem, flipped, labels, setup } = instance;
  const { mustElect, expectedLeader } = problem;
  const assignments = [
    `must_elect = ${mustElect}`,
    ...(expectedLeader === undefined ? [] : [`expected = ${expectedLeader in labels ? expectedLeader : 'NOBODY'}`]),
    ...selvesOf(instance).map((self, process) => `initial[${process}] = ${table.states.of(unstarted(self))}`),
    ...flipped.map((process) => `flipped[${process}] = true`),
  ];
  return `:: d_step { ${assignments.join('; ')} }  ${comment(describeSettings(optionsOf(setup)))}`;
}
