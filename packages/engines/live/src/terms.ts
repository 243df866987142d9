import type { Told } from '@ringleader/core';
import { instantiate, paramsOf, whyToldFalsely, whyWrongRing, type Instance } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { escapeControls } from '@ringleader/text';
import { shorten, type Member, type Terms } from './frames.js';
import { LONGEST_NAME, toldOf, type ElectionOptions } from './options.js';

interface Term {
  /** What a message calls it. */
  readonly title: string;
  /** What neighbours compare. `told` has only what the algorithm declares that it knows. */
  readonly value: (options: ElectionOptions, told: Partial<Told>) => string | number | undefined;
  /** Why it is false of the ring, if it is. What a node is given counts, even if its algorithm has no use for it. */
  readonly whyFalse?: (options: ElectionOptions, instance: Instance, members: readonly Member[]) => string | undefined;
}

/** A live ring has no first process, so it is enough that the algorithm accepts one rotation. */
function whyNotAccepted(options: ElectionOptions, instance: Instance, members: readonly Member[]): string | undefined {
  const reason = whyWrongRing(instance);
  if (reason === undefined || !options.algorithm.accepts) return reason;
  const accepted = members.some(
    (_, first) =>
      whyWrongRing(instanceOf([...members.slice(first), ...members.slice(0, first)], options)) === undefined,
  );
  return accepted ? undefined : reason;
}

/** All that a node is told. Neighbours must agree on each term, and the first that is false of the ring is named. */
const TERMS: Readonly<Record<keyof Told, Term> & Record<string, Term>> = {
  n: {
    title: 'n',
    value: (_, { n }) => n,
    whyFalse: ({ n }, { classes }) =>
      n === undefined || n === classes.n ? undefined : `n = ${n} is false of this ring, where n = ${classes.n}`,
  },
  k: {
    title: 'k',
    value: (_, { k }) => k,
    whyFalse: ({ k }, { setup: { ring }, classes }) => whyToldFalsely({ setup: { ring, k }, classes }),
  },
  bounds: {
    title: 'the bounds',
    value: (_, { bounds }) => bounds && `${bounds.min},${bounds.max}`,
    whyFalse: ({ bounds }, { setup: { ring }, classes }) => whyToldFalsely({ setup: { ring, bounds }, classes }),
  },
  algorithm: { title: 'the algorithm', value: ({ algorithm }) => algorithm.name, whyFalse: whyNotAccepted },
  fingerprint: { title: "the algorithm's code", value: ({ fingerprint }) => fingerprint },
  labelType: { title: 'the label type', value: ({ labelType = 'number' }) => labelType },
  maxMessages: { title: 'the message budget', value: ({ maxMessages }) => maxMessages },
  force: { title: 'running on false terms', value: ({ force }) => (force ? 'yes' : 'no') },
};

/** Each parameter is a term too, under its name with this before it. */
const PARAMETER = 'the parameter ';

export function termsOf(options: ElectionOptions): Terms {
  const told = toldOf(options);
  const params = paramsOf(options.algorithm, options.params);
  const values = [
    ...Object.entries(TERMS).map(([name, { value }]) => [name, value(options, told) ?? 'none'] as const),
    ...Object.entries(params).map(([name, value]) => [PARAMETER + name, value] as const),
  ];
  return Object.fromEntries(
    values.map(([name, value]) => [name, shorten(escapeControls(String(value)), LONGEST_NAME)]),
  );
}

/** Each term on which two nodes differ, with both values. */
export function differencesOf(first: Partial<Terms>, second: Partial<Terms>): string[] {
  const parameters = Object.keys({ ...first, ...second }).filter((name) => name.startsWith(PARAMETER));
  return [
    ...Object.entries(TERMS).map(([name, { title }]) => [name, title]),
    ...parameters.map((name) => [name, escapeControls(name)]),
  ]
    .filter(([name]) => first[name] !== second[name])
    .map(([name, title]) => `${title} (${first[name] ?? 'none'} and ${second[name] ?? 'none'})`);
}

/** The election that these members hold. One with no initiator is no election, and is judged as if all were. */
export function instanceOf(members: readonly Member[], options: ElectionOptions): Instance {
  const { algorithm, params, labelType = 'number' } = options;
  const { k, bounds } = toldOf(options);
  const labels = members.map(({ label }) => label);
  const chosen = members.flatMap(({ initiator }, process) => (initiator ? [process] : []));
  const initiators = chosen.length > 0 ? chosen : undefined;
  const flipped = members.flatMap((member, process) => (member.flipped ? [process] : []));
  return instantiate({ algorithm, ring: makeRing(labels, labelType), k, bounds, params, initiators, flipped });
}

/** Why what this node was told is false of the ring of these members, or undefined if it is all true. */
export function whyTermsAreFalse(members: readonly Member[], options: ElectionOptions): string | undefined {
  if (options.algorithm.knows.includes('initiator') && !members.some(({ initiator }) => initiator)) {
    return 'no node is an initiator, and an election needs at least one';
  }
  const instance = instanceOf(members, options);
  for (const { whyFalse } of Object.values(TERMS)) {
    const reason = whyFalse?.(options, instance, members);
    if (reason !== undefined) return reason;
  }
  return undefined;
}
