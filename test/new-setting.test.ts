// A setting that is only an entry in the table must reach every place where settings are given, stored or named.
import { expect, test, vi } from 'vitest';

vi.mock('../packages/model/model/src/settings/table.js', async (original) => {
  const table = await original<{ SETTINGS: object }>();
  const { setting } = await import('../packages/model/model/src/settings/declaration.js');
  const { oneOf, wholeNumber } = await import('../packages/model/model/src/settings/kinds.js');
  const patience = setting(wholeNumber(0, 9), {
    flag: '--patience <number>',
    run: 'how patient a run is',
    check: 'how patient a check is',
    exercise: { default: 0 },
    field: { label: 'Patience' },
    default: ({ algorithm }) => (algorithm?.name === 'uk' ? 1 : 0),
    words: (rounds) => `patience ${rounds}`,
  });
  const mood = setting(oneOf(['calm', 'cross']), {
    flag: '--mood <mood>',
    run: 'the mood of a run',
    check: 'the moods of a check',
    words: (each) => `a ${each} mood`,
    tried: { values: () => ['calm', 'cross'], all: 'every mood' },
  });
  return { ...table, SETTINGS: { ...table.SETTINGS, patience, mood } };
});

import { check, describeSettings, describeTold } from '@ringleader/checker';
import { scenarioTitle } from '@ringleader/diagrams';
import { asExercise } from '@ringleader/marking';
import { fixedBy, inForce } from '@ringleader/model';
import { makeRing } from '@ringleader/ring';
import { formatTrace, parseScenario, parseTrace } from '@ringleader/traces';
import { uk } from '@ringleader/uk';
import { checkSettingsOf } from '../apps/cli/src/options/check.js';
import { scenarioOf } from '../apps/cli/src/options/scenario.js';
import { createProgram } from '../apps/cli/src/program.js';
import { fieldsFor } from '../apps/docs/src/playground/form.js';
import { formatLink, parseLink } from '../apps/docs/src/playground/link.js';
import { repeatCommand } from '../packages/formats/reports/src/command-line.js';

const ring = makeRing([2, 1]);
const scenario = { ring, algorithm: 'uk', patience: 3, mood: 'cross' };
const TERMS = { rings: 'unique', knows: ['k'], termination: 'explicit' };

async function parsed(name: string, words: string) {
  const [command] = (await createProgram(name)).commands;
  command.configureOutput({ writeErr: () => undefined });
  command.parseOptions(words.split(' '));
  return { flags: command.opts(), help: command.helpInformation() };
}

test('its flag is in the help, is parsed, and reaches the options', async () => {
  const [run, checked] = [await parsed('run', '--patience 3 --mood CROSS'), await parsed('check', '--patience 3')];
  expect(run.help).toMatch(/--patience <number> +how patient a run is/);
  expect(checked.help).toMatch(/--patience <number> +how patient a check is/);
  expect(scenarioOf(ring, run.flags)).toEqual(scenario);
  expect(await checkSettingsOf(checked.flags)).toMatchObject({ patience: 3 });
  await expect(parsed('run', '--patience 10')).rejects.toThrow('It must be a whole number from 0 to 9.');
});

test('an exercise may fix it, and has a default of its own', () => {
  expect(fixedBy(asExercise({ ...TERMS, patience: 2 }), {})).toEqual({ crashes: 0, patience: 2 });
  expect(fixedBy(asExercise(TERMS), {})).toEqual({ crashes: 0, patience: 0 });
  expect(() => asExercise({ ...TERMS, patience: -1 })).toThrow('the field "patience" must be a whole number');
  expect(() => asExercise({ ...TERMS, mood: 'calm' })).toThrow('does not fit');
});

test('a trace and a link keep it, and refuse an unsound value', async () => {
  const trace = formatTrace({ scenario, steps: [], end: { ending: 'unfinished', steps: 0, violations: [] } });
  expect((await parseTrace(trace)).scenario).toEqual(scenario);
  expect(() => parseScenario({ ...scenario, mood: 'glum' })).toThrow('mood: must be one of calm, cross');
  const settings = { ...scenario, ring: '2,1' };
  expect(formatLink({ settings })).toContain('&patience=3&');
  expect(parseLink(formatLink({ settings })).settings).toEqual(settings);
});

test('the form has its field, with the default for the algorithm', () => {
  const usualFor = (algorithm) => fieldsFor({}, ring, algorithm).find(({ name }) => name === 'patience').usual;
  expect([usualFor(uk), usualFor({ ...uk, name: 'other' })]).toEqual([1, 0]);
  expect(inForce('patience', {}, { ...uk, n: 2, multiplicity: 1, algorithm: uk })).toBe(1);
});

test('a check tries its values, hands it to each run, names it, and can be repeated', () => {
  const [one, every] = [check(uk, { ring, k: 1, mood: 'calm' }), check(uk, { ring, k: 1 })];
  expect([one.runs, every.runs]).toEqual([1, 2]);
  expect(describeTold(every.approach, { k: 1 })).toBe('k = 1, with every mood');

  const job = { ring, k: 1, patience: 3 };
  const { counterexample } = check({ ...uk, receive: () => undefined }, job);
  expect(describeSettings(counterexample.settings)).toBe('2,1, with k = 1, with a calm mood');
  for (const showsInRun of [true, false]) {
    const command = repeatCommand({ counterexample, showsInRun }, { ...job, algorithm: 'mine.ts' });
    expect(command).toContain('--ring 2,1 -k 1 --patience 3 --mood calm');
  }
  expect(scenarioTitle(scenario)).toBe('uk on 2,1 (patience 3, a cross mood)');
});
