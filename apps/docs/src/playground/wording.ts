import { describeThrown } from '@ringleader/model';
import { rewordMentions, type Mentioned } from '@ringleader/text';
import { inTheEditor } from '../engine/script.js';

/** For each option of a library that a form offers, the words that point to its field. */
export type FieldNames = Readonly<Partial<Record<string, (value: Mentioned[string]) => string>>>;

const NOT_OFFERED = '\0';
const BEFORE_A_CLAUSE = /(?=[:;.] |\n)/;

/** Names the fields in place of a library's options, and drops each clause about an option that has none. */
export function inPageWords(message: string, fields: FieldNames = {}): string {
  const reworded = rewordMentions(message, (options) =>
    Object.entries(options)
      .map(([name, value]) => fields[name]?.(value) ?? NOT_OFFERED)
      .join(' and '),
  );
  return inTheEditor(reworded)
    .replaceAll(` (${NOT_OFFERED})`, '')
    .split(BEFORE_A_CLAUSE)
    .filter((clause) => !clause.includes(NOT_OFFERED))
    .join('');
}

/** A library's error or remark, as a sentence of this page. */
export function explain(error: unknown, fields: FieldNames = {}): string {
  return inPageWords(describeThrown(error), fields)
    .replace(/^(the|there|this|that|an?|as|only|no|on|for) /, (word) => word[0].toUpperCase() + word.slice(1))
    .replace(/[^.?!]$/, '$&.')
    .replaceAll('.\n', '. ')
    .replaceAll('\n', '; ');
}

/** Why a line of labels could not be read. Other readings of it come on a second line, and need options. */
export function explainRingError(error: unknown): string {
  const message = describeThrown(error).replace(/^line 1 /, 'The ring ');
  const [reason, readings = ''] = message.split('\n');
  if (inPageWords(readings) === readings) return explain(message);
  return `${explain(reason)} To leave no doubt, write it as a JSON list: ["a", "b"].`;
}
