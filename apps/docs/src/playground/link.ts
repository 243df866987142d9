import { InputError } from '@ringleader/core';
import { pickSettings, SETTINGS, settingsWith, type Kind, type SettingValues } from '@ringleader/model';
import { makeRing, type Ring } from '@ringleader/ring';
import { parseRing } from '@ringleader/ring-files';
import type { Scenario } from '@ringleader/simulator';
import { truncate } from '@ringleader/text';
import { parseMoves, parseScenario } from '@ringleader/traces';
import lz from 'lz-string';
import * as v from 'valibot';
import { EDITED, type Course } from '../engine/script.js';

/** A scenario as a form holds it, with its ring as it was typed. */
export type Settings = Omit<Scenario, 'ring'> & { readonly ring: string };

const ORIGINS = ['counterexample', 'trace'] as const;
/** Of a run whose settings nobody typed. */
export type Origin = (typeof ORIGINS)[number];

/** All that a link restores. */
export interface Linked {
  readonly settings: Settings;
  readonly origin?: Origin;
  readonly course?: Course;
  readonly step?: number;
  /** The version that the course was made on. */
  readonly code?: string;
}

/** A link must stay short enough to be pasted into a message. */
export const MAX_LINKED_MOVES = 2000;

/** Each format is a part of the next. Format 1 has no last word, and format 2 no crashes and no origin. */
const VERSIONS = ['1', '2', '3'];
/** What formats 1 and 2 call the code in the editor. */
const EDITED_BEFORE = 'edited.ts';
/** Any other end shows that the link was cut short. */
const LAST_WORD = 'end';
const SPELT_OUT = settingsWith('field', 'link').filter(({ name }) => name !== 'params');
const PARAMETER = 'param.';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What nobody would type travels compressed. */
const packedSchema = v.pipe(
  v.string(),
  v.transform((packed) => lz.decompressFromEncodedURIComponent(packed)),
  v.string(),
  v.parseJson(),
  v.object({
    settings: v.optional(v.record(v.string(), v.unknown())),
    code: v.optional(v.string()),
    course: v.optional(
      v.object({
        choices: v.array(v.object({ at: count, move: v.unknown() })),
        end: v.optional(v.object({ steps: count, cycleStart: v.optional(count) })),
      }),
    ),
  }),
);

/** The part of a link after `#`, which a browser never sends to a server. */
export function formatLink({ settings, origin, course, step, code }: Linked): string {
  const { ring, algorithm, params = {}, assume } = settings;
  const query = new URLSearchParams({ v: VERSIONS[VERSIONS.length - 1], ring, algorithm });
  const values: SettingValues = settings;
  for (const { name, kind } of SPELT_OUT) if (values[name] !== undefined) query.set(name, kind.write(values[name]));
  for (const [name, value] of Object.entries(params)) query.set(PARAMETER + name, String(value));
  if (origin) query.set('from', origin);
  if (step) query.set('step', String(step));
  const others = pickSettings(settings, 'run', ({ field }) => !field);
  const rest = JSON.stringify({ settings: { ...others, assume }, course, code });
  if (rest !== '{"settings":{}}') query.set('more', lz.compressToEncodedURIComponent(rest));
  return `${query.toString().replaceAll('%2C', ',')}&${LAST_WORD}`;
}

function readRing(text: string): Ring | undefined {
  try {
    return parseRing(text);
  } catch {
    return undefined;
  }
}

/** In format 1, a label such as NA may stand bare among numbers, where it now needs quotes. */
function migrateRing(text: string): string {
  const quoted = text.replace(/<NA>|\\N|\b(?:n\/?a|nan|null|none|undefined)\b/gi, '"$&"');
  return [text, quoted].find(readRing) ?? text;
}

/** Whether a fragment is meant as a scenario, as a heading's anchor is not. */
export function isLink(fragment: string): boolean {
  const query = new URLSearchParams(fragment);
  return query.has('v') || query.has('ring');
}

/** A link that was written by hand has no version, and ends where it likes. */
function isWhole(query: URLSearchParams): boolean {
  const version = query.get('v');
  if (version && !VERSIONS.includes(version))
    throw new InputError(`this link is in format ${version}, and the playground reads formats ${VERSIONS.join(', ')}`);
  return query.has('ring') && (version === null || query.has(version === '1' ? 'algorithm' : LAST_WORD));
}

function fieldsIn(query: URLSearchParams): Record<string, unknown> {
  /** `inSetting` gives the value of the setting, of which a parameter is only a part. */
  function read(name: string, kind: Kind, inSetting = (value: unknown): unknown => value): unknown {
    const text = query.get(name) ?? '';
    const value = kind.read(text);
    const fault = kind.fault(inSetting(value));
    if (fault !== undefined)
      throw new InputError(`this link has ${truncate(`${name}=${text}`, 60)}, where a value ${fault}`);
    return value;
  }
  const algorithm = query.get('algorithm');
  const fields: Record<string, unknown> = algorithm
    ? { algorithm: algorithm === EDITED_BEFORE ? EDITED : algorithm }
    : {};
  for (const { name, kind } of SPELT_OUT) if (query.has(name)) fields[name] = read(name, kind);
  const params = [...query.keys()]
    .filter((name) => name.startsWith(PARAMETER))
    .map((name) => [name.slice(PARAMETER.length), read(name, SETTINGS.params.kind, (value) => ({ value }))]);
  if (params.length > 0) fields.params = Object.fromEntries(params);
  return fields;
}

const damage = (): InputError => new InputError('this link is damaged or cut short');

/** Nobody typed what travels compressed, so what is wrong with it would mean nothing to the reader. */
function unlessDamaged<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch {
    throw damage();
  }
}

/** Undefined if the fragment is not a link. A ring that cannot be read is left for the form to explain. */
export function parseLink(fragment: string): Linked | undefined {
  const text = fragment.replace(/^#/, '');
  if (!isLink(text)) return undefined;
  const query = new URLSearchParams(text);
  if (!isWhole(query)) throw damage();
  const { course, code, settings } = query.has('more')
    ? unlessDamaged(() => v.parse(packedSchema, query.get('more')))
    : {};
  const typed = query.get('ring') ?? '';
  const ring = query.get('v') === '1' ? migrateRing(typed) : typed;
  const given = { algorithm: 'uk', ...settings, ...fieldsIn(query), ring: readRing(ring) ?? makeRing([1]) };
  const scenario = unlessDamaged(() => parseScenario(given));
  if (scenario.algorithm === EDITED && code === undefined) throw damage();
  const step = v.parse(v.fallback(count, 0), Number(query.get('step')));
  const moves = unlessDamaged(() =>
    parseMoves(course?.choices.map(({ move }) => move) ?? [], scenario.ring.ranks.length),
  );
  const choices = course?.choices.map(({ at }, index) => ({ at, move: moves[index] }));
  // Older formats name no origin, but only a recorded run has an end.
  const origin = ORIGINS.find((each) => each === query.get('from')) ?? (course?.end && 'trace');
  return { settings: { ...scenario, ring }, origin, course: choices && { ...course, choices }, step, code };
}
