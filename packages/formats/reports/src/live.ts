import type { Algorithm, Told } from '@ringleader/core';
import { nameProcesses } from '@ringleader/judge';
import type { ElectionFailed, NodeOptions, Outcome, Provisional, RingOutcome, Traffic } from '@ringleader/live';
import { paramsOf, toldOrNull, type Instance } from '@ringleader/model';
import { quoteLabel } from '@ringleader/ring';
import { formatCount } from '@ringleader/text';
import { blocks, fact, type Block, type Blocks, type Report } from './report.js';
import { leaderFact, violationFacts, waiving } from './run.js';
import { marked, markedParams, ringFact, type Given } from './settings.js';
import { bad, listed, VERDICTS } from './text.js';

type NodeSettings = Pick<NodeOptions, keyof Told | 'params' | 'initiator'>;

/** The algorithm with what it is told. `params` are those that were given. */
function algorithmFact(algorithm: Algorithm, settings: NodeSettings, given?: Given<'algorithm' | keyof Told>): Block {
  const { k, n, bounds, params, initiator } = settings;
  const texts = {
    k: marked(given, 'k', `k = ${k ?? ''}`),
    n: `n = ${n ?? ''}`,
    bounds: marked(given, 'bounds', `bounds ${bounds?.min ?? ''},${bounds?.max ?? ''}`),
    initiator: initiator !== undefined && `${initiator ? '' : 'not '}an initiator`,
  };
  const told = algorithm.knows.map((name) => texts[name]);
  const name = marked(given, 'algorithm', algorithm.name);
  return fact('algorithm', listed(name, ...told, ...markedParams(paramsOf(algorithm, params), settings)));
}

function trafficFacts({ messages, controlMessages }: Traffic, whose = ''): Blocks {
  return [
    fact('messages', formatCount(messages) + whose),
    fact('control', `${formatCount(controlMessages)} more, to confirm the result`),
  ];
}

function failureFacts(
  { violations, cause }: Pick<ElectionFailed['findings'], 'violations' | 'cause'>,
  where = '',
): Blocks {
  return [
    // False terms fail an election even where nothing is seen to break.
    fact('verdict', [violations.length > 0 ? VERDICTS.violated : bad('not confirmed'), where]),
    violationFacts(violations),
    cause !== undefined && fact('cause', cause),
  ];
}

/** Of a whole ring of processes on one machine. The timeout is in seconds. */
export function liveReport(
  instance: Instance,
  outcome: RingOutcome,
  given: Given<'algorithm' | keyof Told | 'initiators' | 'seed'> & { readonly timeout: number },
): Report {
  const { algorithm, told, seed, setup } = instance;
  const { k, initiators } = toldOrNull(instance);
  const seeded = algorithm.randomised === true || algorithm.links === 'unoriented';
  const mark = (name: 'initiators' | 'seed', text: string): Block => fact(name, marked<typeof name>(given, name, text));
  return {
    verdict: outcome.ok ? 'holds' : 'violated',
    blocks: blocks(
      ringFact(setup.ring),
      algorithmFact(algorithm, { ...told, params: given.params }, given),
      initiators && mark('initiators', nameProcesses(initiators)),
      seeded && mark('seed', String(seed)),
      fact('links', `TLS on loopback, timeout ${given.timeout} s`),
      leaderFact(outcome),
      outcome.ok
        ? fact('verdict', [VERDICTS.holds, `: confirmed by every process${waiving(algorithm)}`])
        : failureFacts(outcome),
      trafficFacts(outcome),
    ),
    data: { ...outcome, algorithm: algorithm.name, waives: algorithm.waives, k, params: told.params, initiators },
  };
}

interface ListeningNode extends NodeSettings {
  readonly label: string;
  readonly address: string;
  readonly secured: boolean;
  readonly seed?: number;
  /** In seconds. */
  readonly timeout: number;
}

/** What one node says as it starts to listen. Its address is in the first. */
export function nodeFacts(algorithm: Algorithm, node: ListeningNode): Block[] {
  return blocks(
    fact('node', `label ${quoteLabel(node.label.trim())}, at ${node.address}`),
    algorithmFact(algorithm, node),
    algorithm.randomised && fact('seed', marked<'seed'>(node, 'seed', String(node.seed ?? 'none'))),
    fact('links', `${node.secured ? 'TLS' : 'TCP'}, timeout ${node.timeout} s`),
  );
}

function describeBelief({ leader, leaderLabel }: Provisional): string {
  if (leaderLabel === null) return 'none';
  return `${leader ? 'this node' : 'another node'}, label ${quoteLabel(leaderLabel)}`;
}

export const beliefFact = (belief: Provisional): Block => fact('for now', describeBelief(belief));

export function nodeReport(algorithm: Algorithm, outcome: Outcome): Report {
  return {
    verdict: 'holds',
    blocks: blocks(
      fact('leader', outcome.impossible ? 'none: every node says "impossible"' : describeBelief(outcome)),
      fact('verdict', [VERDICTS.holds, `: confirmed on a ring of ${outcome.n}${waiving(algorithm)}`]),
      trafficFacts(outcome, ' from this node'),
    ),
    data: { ok: true, ...outcome, waives: algorithm.waives },
  };
}

export function nodeFailureReport({ findings, traffic }: ElectionFailed): Report {
  const { n, violations, cause } = findings;
  return {
    verdict: 'violated',
    blocks: blocks(failureFacts(findings, `, on a ring of ${n} where this node is process 0`)),
    data: { ok: false, leader: false, leaderLabel: null, n, violations, cause, ...traffic },
  };
}
