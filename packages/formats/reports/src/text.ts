import { escapeControls } from '@ringleader/text';

export type Tone = 'good' | 'bad' | 'unsure' | 'strong' | 'faint';

export interface Span {
  readonly text: string;
  readonly tone?: Tone;
  /** A library's message. Only this may mention options or run over several lines, so users' text can do neither. */
  readonly isMessage?: boolean;
}

/** Lists may nest, and `condition && text` leaves a part out. */
export type Text = string | Span | false | null | undefined | readonly Text[];

export const good = (text: string): Span => ({ text, tone: 'good' });
export const bad = (text: string): Span => ({ text, tone: 'bad' });
export const unsure = (text: string): Span => ({ text, tone: 'unsure' });
export const strong = (text: string): Span => ({ text, tone: 'strong' });
export const faint = (text: string): Span => ({ text, tone: 'faint' });
export const message = (text: string): Span => ({ text, isMessage: true });

export const VERDICTS = { holds: good('ok'), violated: bad('violated'), undecided: unsure('no verdict') };

/** The parts that are there, with commas between them. */
export function listed(...parts: readonly Text[]): Text {
  return parts.filter(Boolean).map((part, place) => [place > 0 && ', ', part]);
}

/** Text as a layout shows it. `reword` names the options that a message mentions, as flags or as fields of a form. */
export function spansOf(text: Text, reword: (message: string) => string): Span[] {
  if (!text) return [];
  if (typeof text === 'string') return [{ text: escapeControls(text) }];
  if (!('text' in text)) return text.flatMap((part) => spansOf(part, reword));
  const lines = text.isMessage ? reword(text.text).split('\n') : [text.text];
  return [{ text: lines.map(escapeControls).join('\n'), tone: text.tone }];
}
