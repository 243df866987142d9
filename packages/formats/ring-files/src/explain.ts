import { InputError } from '@ringleader/core';
import { counted, escapeControls, formatCount, mention } from '@ringleader/text';
import { isNumber, textsOf, type Cell } from './cell.js';
import { TooManyLabels } from './limits.js';
import { isDebris } from './mistakes.js';
import type { ReadOptions } from './options.js';
import { Refusal, showAll } from './refusal.js';

type Read = (choice: ReadOptions) => Cell[];

interface Reading {
  readonly choice: ReadOptions;
  readonly labels: Cell[];
}

const canBeTyped = ({ column }: ReadOptions): boolean =>
  column === undefined || (column !== '' && column.length <= 64 && column === escapeControls(column));

/** Nobody means a ring whose labels are pieces of syntax, or a column that holds only one value, or its own headings. */
function makesSense({ choice, labels }: Reading): boolean {
  const isConstant = labels.every(({ text }) => text === labels[0].text);
  const hasHeadings = choice.header === false && new Set(labels.map(isNumber)).size > 1;
  if (choice.column !== undefined && (isConstant || hasHeadings)) return false;
  return Object.keys(choice).join() === 'labelType' || !labels.some(({ text, quoted }) => !quoted && isDebris(text));
}

/** Reads with the choice, adding the first answer to each further question that leads to a sensible ring. */
function follow(choice: ReadOptions, read: Read): Reading | Refusal | undefined {
  try {
    return [{ choice, labels: read(choice) }].find(makesSense);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const further of error.choices.filter(canBeTyped)) {
      const result = Object.keys(further).some((key) => !(key in choice)) && follow({ ...choice, ...further }, read);
      if (result) return result;
    }
    return error.choices.length > 0 ? undefined : error;
  }
}

function offer({ choice: { separator, header, column, labelType }, labels }: Reading, isPartial: boolean): string {
  const size = `${isPartial ? 'at least ' : ''}${counted(labels.length, 'label')}`;
  return `${mention({ separator, header, column, labelType })} reads ${showAll(textsOf(labels), 5)} (${size})`;
}

const describe = ({ line, message }: Refusal): string => `line ${formatCount(line)} ${message}`;

/** Every option that the message offers has been tried, on the start of the file if that is enough. */
export function explain(refusal: Refusal, readWhole: Read, readStart?: Read): InputError {
  const offers = new Map<string, string>();
  let obstacle: Refusal | undefined;
  for (const choice of refusal.choices.filter(canBeTyped)) {
    const result = follow(choice, readStart ?? readWhole);
    if (result instanceof Refusal && !choice.labelType) obstacle ??= result;
    if (result instanceof TooManyLabels) break;
    if (!result || result instanceof Refusal) continue;
    const ring = textsOf(result.labels).join('\0');
    if (!offers.has(ring)) offers.set(ring, offer(result, readStart !== undefined));
  }
  // An obstacle may come from the cut itself, as when it falls inside quotes.
  if (readStart && offers.size === 0 && obstacle) return explain(refusal, readWhole);
  const advice =
    [...offers.values()].join('; ') || (obstacle && `read another way, ${describe(obstacle).replace('\n', ': ')}`);
  return new InputError(describe(refusal) + (advice ? `\n${advice}` : ''));
}
