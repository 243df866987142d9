import type { Advice, Fit, Possibility } from '@ringleader/adviser';
import { describeMultiplicity, labelsOf, type Classification, type Ring } from '@ringleader/ring';
import { counted, formatCount } from '@ringleader/text';
import { blocks, fact, gap, heading, paragraph, table, type Block, type Blocks, type Report } from './report.js';
import { ringFact, toldFact, type Given } from './settings.js';
import { bad, good, type Text } from './text.js';

export function classFacts(ring: Ring, classes: Classification): Block[] {
  const { asymmetric, period, hasUniqueLabel, multiplicity, distinctLabels } = classes;
  const repeats = multiplicity === 1 ? 'no homonyms' : `${describeMultiplicity(ring, classes)}, and none more often`;
  const memberships = [
    asymmetric ? 'asymmetric (in A)' : `symmetric, with period ${formatCount(period)} (not in A)`,
    hasUniqueLabel ? 'has a unique label (in U*)' : 'no unique label (not in U*)',
    `in K_k for k ≥ ${multiplicity}`,
  ];
  return [
    fact('labels', `${counted(distinctLabels, 'distinct label')}; ${repeats}`),
    fact('classes', memberships.join('; ')),
  ];
}

/** A heading and its paragraphs, or nothing if there are none. */
export function section(title: string, paragraphs: readonly Text[]): Blocks {
  return paragraphs.length > 0 && [gap, heading(title), paragraphs.map(paragraph)];
}

/** One paragraph for each reason, with the algorithms that share it. */
export function byReason(entries: readonly Pick<Fit, 'algorithm' | 'reason'>[]): string[] {
  return [...new Set(entries.map(({ reason }) => reason))].map((reason) => {
    const names = entries.filter((entry) => entry.reason === reason).map(({ algorithm }) => algorithm);
    return `${names.join(', ')}: ${reason ?? ''}`;
  });
}

const PROMISES: Readonly<Record<Possibility['promised'], string>> = {
  distinct: 'distinct',
  unique: 'U*',
  asymmetric: 'A',
  any: 'nothing',
};

function possibilityBlocks({ possibilities }: Advice): Blocks {
  const theorems = [...new Set(possibilities.map(({ theorem }) => theorem))];
  const answer = (possible: boolean): Text => (possible ? good('yes') : bad('no'));
  const rows = possibilities.map(({ told, promised, randomised, implicit, explicit, theorem, algorithms }) => [
    told + (randomised ? ', with coins' : ''),
    PROMISES[promised],
    answer(implicit),
    answer(explicit),
    `[${theorems.indexOf(theorem) + 1}]`,
    algorithms.join(', '),
  ]);
  return [
    heading('Is election possible, by what processes are told and the class that the ring is promised to be in?'),
    table({ rows: [['told', 'promised', 'implicit', 'explicit', 'why', 'algorithms'], ...rows], indented: true }),
    gap,
    theorems.map((theorem, index) => paragraph(`[${index + 1}] ${theorem}`)),
  ];
}

function fitBlocks({ conditions, algorithms }: Advice): Blocks {
  const withTraits = ({ algorithm, traits }: Fit): string =>
    algorithm + (traits.length > 0 ? ` (${traits.join(', ')})` : '');
  const literature = conditions.map(
    ({ source, holds, detail }) => `${source}: ${holds ? 'met' : 'not met'}; ${detail}`,
  );
  const electing = algorithms.filter(({ elects }) => elects).map(withTraits);
  const costly = algorithms.filter(({ tooCostly }) => tooCostly !== null).map(({ algorithm }) => algorithm);
  return [
    section('Conditions in the literature', literature),
    section('Elect on this ring', [electing.join(', ')]),
    section('Rightly say "impossible"', byReason(algorithms.filter(({ applies, elects }) => applies && !elects))),
    section('Do not apply', byReason(algorithms.filter(({ applies }) => !applies))),
    costly.length > 0 && section('Too costly to simulate without --force', [costly.join(', ')]),
  ];
}

export function adviceReport(ring: Ring, advice: Advice, given?: Given<'k' | 'bounds'>): Report {
  const { classes, told, ...findings } = advice;
  const { multiplicity, asymmetric, hasUniqueLabel, distinctLabels, period } = classes;
  const facts = [ringFact(ring), classFacts(ring, classes), toldFact(told, given)];
  return {
    blocks: blocks(facts, gap, possibilityBlocks(advice), fitBlocks(advice)),
    data: {
      ...told,
      labels: labelsOf(ring),
      multiplicity,
      asymmetric,
      hasUniqueLabel,
      distinctLabels,
      period,
      ...findings,
    },
  };
}
