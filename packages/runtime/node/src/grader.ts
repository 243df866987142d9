// The process in which one submission is marked. Its working directory is the student's folder.
import { InputError } from '@ringleader/core';
import type { Findings } from '@ringleader/marking';
import type { Limits } from '@ringleader/supervisor';
import { isWithin } from './files/submissions.js';
import { outputOf, replyFor, type Reply, type Request } from './pool/protocol.js';
import { SupervisedThread } from './pool/supervised-thread.js';
import type { GradeRequest } from './jobs/submission.js';
import { withBundles } from './users/bundles.js';

export interface GraderRequest extends GradeRequest {
  readonly limits: Limits;
  /** The folders of the other students. */
  readonly others: readonly string[];
}

const reply = (message: Reply): void => void process.send?.(message);

async function grade({ job, exercise, limits, others }: GraderRequest): Promise<void> {
  const { bundles } = await withBundles({ uses: [job.algorithm, job.channel] });
  if (bundles.get(job.algorithm)?.inputs.some(({ path }) => others.some((folder) => isWithin(path, folder))))
    throw new InputError("it imports a file from another student's folder");
  const thread = new SupervisedThread<Request>('worker.js', bundles, limits);
  for (let findings: Findings | undefined; !findings?.finished;) {
    thread.send({ task: 'submission', input: { job, exercise } });
    findings = outputOf((await thread.receive()) as Reply) as Findings;
    reply({ output: findings });
  }
}

// Not `exit`, which would wait for a thread that is stuck in a call of the system.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.once('message', (request: GraderRequest) => {
  grade(request).catch((error: unknown) =>
    reply(replyFor(error) ?? { noVerdict: `the marking failed: ${String(error)}` }),
  );
});
