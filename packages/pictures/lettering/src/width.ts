import advances from './advances.json';

export interface Font {
  /** In pixels. */
  readonly size: number;
  readonly bold?: boolean;
}

/** The file gives, for each width in hundredths of an em, the characters that have it. */
const byCharacter = (table: Readonly<Record<string, string>>): Map<string, number> =>
  new Map(Object.entries(table).flatMap(([width, all]) => Array.from(all, (each) => [each, Number(width)] as const)));

const REGULAR = byCharacter(advances.regular);
const BOLD = byCharacter(advances.bold);

function guess(character: string): number {
  if (/[\p{Nonspacing_Mark}\p{Format}]/u.test(character)) return 0;
  return /\p{Extended_Pictographic}/u.test(character) ? 125 : 100;
}

/** In pixels, as set in DejaVu Sans. That is the widest usual font, and the only one on many Linux systems. */
export function widthOf(text: string, { size, bold }: Font): number {
  let hundredths = 0;
  for (const character of text) hundredths += (bold ? BOLD : REGULAR).get(character) ?? guess(character);
  return (hundredths * size) / 100;
}
