import {
  assumptionsOf,
  ELECTS,
  goalOf,
  WAIVABLE,
  type Goal,
  InputError,
  KNOWLEDGE,
  LINKS,
  RING_CLASSES,
  TERMINATIONS,
  type Algorithm,
  type Assumptions,
  type Params,
} from '@ringleader/core';
import { parseFormula } from '@ringleader/metrics';
import { settingsWith, type SettingsWith } from '@ringleader/model';
import { escapeControls, formatCount } from '@ringleader/text';
import { settingFields } from '@ringleader/traces';
import * as v from 'valibot';

/** What a lecturer fixes, whatever a submission claims. It is plain data. */
export interface Exercise extends Assumptions, Goal, SettingsWith<'exercise'> {
  readonly name?: string;
  /** The file that each student hands in, such as `election.ts`, or a list of files of which they hand in one. */
  readonly entry?: string | readonly string[];
  /** Every submission has these parameters, with these values. */
  readonly params?: Params;
  /** Formulas. Memory is not among them, since only the submission itself can say what its state holds. */
  readonly costs?: { readonly time?: string; readonly messages?: string };
  /** Formulas too, which bound the expectation under the worst schedule. */
  readonly expectedCosts?: Exercise['costs'];
  /** Sizes at which some rings are tried. */
  readonly large?: readonly number[];
}

/** The ring of a counterexample has to fit in a command. */
const LARGEST = 5000;
const RELATIVE_CODE_FILE = /^(?:[^./\\][^/\\]*\/)*([^./\\][^/\\]*\.([cm]?[jt]s|py|sh|exe)|[^./\\]+)$/i;

const oneOf = <const Choice extends string>(...choices: readonly Choice[]): v.GenericSchema<unknown, Choice> =>
  v.pipe(v.string('must be text'), v.toLowerCase(), v.picklist(choices, `must be one of ${choices.join(', ')}`));
function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `at least ${least}` : `from ${least} to ${formatCount(most)}`;
  const message = `must be a whole number, ${range}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}
const flag = v.optional(v.boolean('must be true or false'));
const formula = v.optional(v.pipe(v.union([v.string(), v.number()], 'must be a formula'), v.transform(String)));
const closedObject = <Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> =>
  v.strictObject(entries, `does not fit; the fields are ${Object.keys(entries).join(', ')}`);

const entry = v.pipe(
  v.string('must be text, or a list such as ["election.ts", "election.py"]'),
  v.transform((path) => path.replaceAll('\\', '/').replace(/^\.\//, '')),
  v.regex(
    RELATIVE_CODE_FILE,
    `must be a TypeScript or JavaScript file, a Python file or an executable in a student's folder, such as "election.ts"`,
  ),
);

const bounds = v.optional(closedObject({ time: formula, messages: formula }));

const exerciseSchema = closedObject({
  name: v.optional(v.string('must be text')),
  entry: v.optional(
    v.lazy((given) => (Array.isArray(given) ? v.pipe(v.array(entry), v.nonEmpty('must name a file')) : entry)),
  ),
  rings: oneOf(...RING_CLASSES),
  knows: v.array(oneOf(...KNOWLEDGE), 'must be a list, such as [] or ["k"]'),
  termination: oneOf(...TERMINATIONS),
  links: v.optional(oneOf(...LINKS)),
  synchronous: flag,
  randomised: flag,
  weak: flag,
  numeric: flag,
  elects: v.optional(oneOf(...ELECTS)),
  waives: v.optional(v.array(oneOf(...WAIVABLE), 'must be a list, such as ["disagreement"]')),
  params: v.optional(
    v.record(
      v.pipe(v.string(), v.regex(/^[a-z]\w*$/i, 'must have a name of letters and digits')),
      wholeNumber(0),
      'must be like { "window": 4 }',
    ),
  ),
  ...(settingFields(settingsWith('exercise')) as object),
  large: v.optional(v.array(wholeNumber(1, LARGEST), 'must be a list of sizes, such as [32, 128]')),
  costs: bounds,
  expectedCosts: bounds,
});

/** A formula may name the exercise's parameters. With a submission's own, the student would choose the bound. */
function boundsOf(exercise: Exercise, field: 'costs' | 'expectedCosts'): Algorithm['costs'] {
  const { [field]: costs = {}, params = {}, numeric } = exercise;
  const given = Object.entries<string | undefined>(costs).flatMap(([metric, formula]) =>
    formula === undefined ? [] : [[metric, { formula, atMost: parseFormula(formula, Object.keys(params), numeric) }]],
  );
  return Object.fromEntries(given) as Algorithm['costs'];
}

/** Returns the value if it has the form of an exercise. Otherwise throws an `InputError` that names the field. */
export function asExercise(value: unknown): Exercise {
  const result = v.safeParse(exerciseSchema, value, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const path = v.getDotPath(issue);
    const fault = issue.input === undefined ? 'is missing' : issue.message;
    throw new InputError(escapeControls(`${path === null ? 'it' : `the field "${path}"`} ${fault}`));
  }
  boundsOf(result.output, 'costs');
  boundsOf(result.output, 'expectedCosts');
  if (result.output.expectedCosts && (result.output as Exercise).samples !== undefined)
    throw new InputError('"expectedCosts" needs the exact odds, so it does not go with "samples"');
  return result.output;
}

/** The files of which a student hands in one. There are none if any file may be a submission. */
export const entriesOf = ({ entry = [] }: Pick<Exercise, 'entry'>): readonly string[] => [entry].flat();

export function parseExercise(text: string): Exercise {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(escapeControls(`it is not JSON in UTF-8: ${(error as Error).message}`));
  }
  return asExercise(value);
}

/** A submission's rules and parameters under the exercise's terms. Nothing else that the submission says is kept. */
export function underExercise(submission: Algorithm, exercise: Exercise): Algorithm {
  const { name, params } = submission;
  return {
    name,
    params: (params ?? exercise.params) && { ...params, ...exercise.params },
    start: submission.start.bind(submission),
    receive: submission.receive.bind(submission),
    timeout: submission.timeout?.bind(submission),
    neighbourCrashed: submission.neighbourCrashed?.bind(submission),
    droppedOut: submission.droppedOut?.bind(submission),
    ...assumptionsOf(exercise),
    ...goalOf(exercise),
    costs: boundsOf(exercise, 'costs'),
    expectedCosts: exercise.expectedCosts && boundsOf(exercise, 'expectedCosts'),
  };
}
