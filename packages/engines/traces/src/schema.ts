import { FAULT_KINDS, KNOWLEDGE, RING_CLASSES, TERMINATIONS } from '@ringleader/core';
import { CLAIM_NAMES, PROPERTIES } from '@ringleader/judge';
import { settingsWith, type Move, type NamedDeclaration, type Scenario } from '@ringleader/model';
import { MAX_PROCESSES, type Ring } from '@ringleader/ring';
import type { Step } from '@ringleader/simulator';
import * as v from 'valibot';
import type { TraceEnd } from './format.js';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));
const port = v.picklist([0, 1]);
const flag = v.optional(v.literal(true));

/** For an object's schema: a field for each of these settings. A word among several may be in any letter case. */
export function settingFields(settings: readonly NamedDeclaration[]): v.ObjectEntries {
  const fieldOf = ({ kind }: NamedDeclaration): v.GenericSchema =>
    v.pipe(
      v.unknown(),
      v.transform((value) => (kind.choices && typeof value === 'string' ? kind.read(value) : value)),
      v.check(
        (value) => kind.fault(value) === undefined,
        ({ input }) => kind.fault(input) ?? '',
      ),
    );
  return Object.fromEntries(settings.map((setting) => [setting.name, v.optional(fieldOf(setting))]));
}

function usesEveryRank({ ranks, names }: Ring): boolean {
  return ranks.every((rank) => rank < names.length) && new Set(ranks).size === names.length;
}

const anyScenario: v.GenericSchema<unknown, Scenario> = v.object({
  ring: v.pipe(
    v.object({
      ranks: v.pipe(v.array(count), v.minLength(1), v.maxLength(MAX_PROCESSES)),
      names: v.array(v.string()),
      numeric: v.exactOptional(v.literal(true)),
    }),
    v.check((ring) => usesEveryRank(ring), 'its ranks do not match its names'),
  ),
  algorithm: v.string(),
  exercise: v.optional(v.looseObject({})),
  ...(settingFields(settingsWith('run').filter(({ assumed }) => !assumed)) as object),
  assume: v.optional(
    v.object({
      rings: v.exactOptional(v.picklist(RING_CLASSES)),
      knows: v.exactOptional(v.array(v.picklist(KNOWLEDGE))),
      termination: v.exactOptional(v.picklist(TERMINATIONS)),
    }),
  ),
});

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.pipe(
  anyScenario,
  v.check(
    ({ ring, flipped = [] }) => flipped.every((process) => process < ring.ranks.length),
    'it flips the ports of a process that is not on the ring',
  ),
);

const path = v.pipe(v.array(v.union([v.string(), count])), v.maxLength(100));
const sequence = v.union([v.array(v.unknown()), v.string()]);
const changeSchema = v.union([
  v.strictObject({ path, from: v.optional(v.unknown()), to: v.optional(v.unknown()) }),
  v.strictObject({ path, added: sequence, at: v.optional(count) }),
  v.strictObject({ path, removed: sequence, at: v.optional(count) }),
]);

const processOn = (n: number): v.GenericSchema<unknown, number> => v.pipe(count, v.maxValue(n - 1));

export function moveSchema(n: number): v.GenericSchema<unknown, Move> {
  const process = processOn(n);
  const coins = v.optional(v.array(count));
  const fault = v.object({ kind: v.picklist(FAULT_KINDS), at: count });
  return v.variant('kind', [
    v.object({ kind: v.picklist(['start', 'timeout']), process, coins }),
    v.object({ kind: v.literal('deliver'), process, port, coins }),
    v.object({ kind: v.literal('fault'), process, port, fault }),
    v.object({ kind: v.literal('crash'), process, lost: v.strictTuple([count, count]) }),
  ]);
}

export function stepSchema(n: number): v.GenericSchema<unknown, Step> {
  const process = processOn(n);
  const envelope = { id: count, message: v.unknown(), notice: flag };
  const sent = v.array(v.object({ ...envelope, to: process, port, fromPort: v.optional(port), backwards: flag }));
  return v.object({
    move: moveSchema(n),
    time: count,
    received: v.optional(v.object({ ...envelope, from: v.optional(process) })),
    unread: flag,
    sent,
    lost: v.optional(v.array(v.object(envelope))),
    passedOn: v.optional(v.strictTuple([sent, sent])),
    declared: v.array(
      v.variant('kind', [
        v.object({ kind: v.picklist(['elect', 'resign', 'halt', 'impossible']) }),
        v.object({ kind: v.literal('learn'), label: v.union([v.number(), v.string()]) }),
        v.object({ kind: v.literal('timer'), rounds: positive }),
      ]),
    ),
    droppedOut: flag,
    crash: v.optional(v.string()),
    changes: v.optional(v.array(changeSchema)),
  });
}

export function endSchema(n: number): v.GenericSchema<unknown, TraceEnd> {
  return v.object({
    ending: v.picklist(['complete', 'endless', 'unfinished']),
    steps: count,
    cycleStart: v.optional(count),
    violations: v.array(
      v.object({
        property: v.picklist(PROPERTIES),
        claim: v.optional(v.picklist(CLAIM_NAMES)),
        invariant: v.optional(v.string()),
        detail: v.string(),
        processes: v.array(processOn(n)),
      }),
    ),
  });
}
