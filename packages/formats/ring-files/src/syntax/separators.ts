import { InputError } from '@ringleader/core';
import { mention } from '@ringleader/text';
import type { ReadOptions } from '../options.js';
import { show } from '../refusal.js';

export interface Separator {
  /** As the option `separator` takes it. */
  readonly name: string;
  /** The one spelling that the CSV reader is given. */
  readonly mark: string;
  /** Every spelling. */
  readonly pattern: RegExp;
}

export const ARROW: Separator = { name: 'arrow', mark: '→', pattern: /(?:--?|==?|[–—])>|[→⟶⇒⟹↦⇨➔➜➝➞⭢]|➡\ufe0f?/ };
export const TAB: Separator = { name: 'tab', mark: '\t', pattern: /\t/ };
const SEMICOLON: Separator = { name: 'semicolon', mark: ';', pattern: /[;；]/ };
export const BAR: Separator = { name: 'bar', mark: '|', pattern: /\|/ };
export const COMMA: Separator = { name: 'comma', mark: ',', pattern: /[,，、]/ };
export const SPACE: Separator = { name: 'space', mark: ' ', pattern: /[^\S\n]+/ };
export const NEWLINE: Separator = { name: 'newline', mark: '\0', pattern: /\0/ };

/** The separators that labels seldom contain. Where several occur, the earlier is likelier to be the real one. */
export const MARKS = [ARROW, TAB, SEMICOLON, BAR, COMMA];

const ALL = [...MARKS, SPACE, NEWLINE];

export const asOption = ({ name }: Separator): ReadOptions => ({ separator: name });

export const literally = (mark: string): string => mark.replace(/[$()*+./?[\\\]^{|}]/, '\\$&');

export function separatorNamed(name: string): Separator {
  const written = name.replace('\\t', '\t').replace(/^\\n$|^\n$/, 'newline');
  const known =
    ALL.find((separator) => separator.name === written.toLowerCase()) ??
    ALL.find(({ pattern }) => pattern.exec(written)?.[0] === written);
  if (known) return known;
  if (/^[^"\p{Cc}]$/u.test(name)) return { name, mark: name, pattern: new RegExp(literally(name)) };
  const names = ALL.map((separator) => separator.name).join(', ');
  throw new InputError(
    `${mention('separator')} takes one character other than a quote, or one of ${names}; not ${show(name)}`,
  );
}
