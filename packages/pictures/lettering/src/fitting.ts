import { widthOf, type Font } from './width.js';

/** Never empty, so that breaking a word always gets on. */
function longestStart(text: string, font: Font, room: number): string {
  let start = '';
  for (const character of text) {
    room -= widthOf(character, font);
    if (room < 0 && start !== '') break;
    start += character;
  }
  return start;
}

/** Cuts the middle out, since a message ends with its value and like names often differ at the end. */
export function abridge(text: string, font: Font, room: number): string {
  if (widthOf(text, font) <= room) return text;
  const reverse = (characters: string): string => Array.from(characters).reverse().join('');
  const half = (room - widthOf('…', font)) / 2;
  return `${longestStart(text, font, half)}…${reverse(longestStart(reverse(text), font, half))}`;
}

/** Fills lines with the pieces, with spaces between unless told otherwise. One that no line can hold is abridged. */
export function fillLines(pieces: readonly string[], font: Font, room: number, between = ' '): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(lines[last] + between + piece, font) <= room) lines[last] += between + piece;
    else lines.push(abridge(piece, font, room));
  }
  return lines;
}

function piecesOf(word: string, font: Font, room: number, mostPieces: number): string[] {
  const start = mostPieces > 1 ? longestStart(word, font, room) : word;
  if (start === word) return [word];
  const end = start.lastIndexOf('=') + 1 || start.length;
  return [word.slice(0, end), ...piecesOf(word.slice(end), font, room, mostPieces - 1)];
}

/**
 * Breaks a paragraph at spaces, except those round `=`. A long word is broken over at most `mostPieces` lines, and
 * between a name and its value if it can be.
 */
export function wrap(text: string, font: Font, room: number, mostPieces: number): string[] {
  const pieces = text.split(/(?<!=) (?!=)/).flatMap((word) => piecesOf(word, font, room, mostPieces));
  return fillLines(pieces, font, room);
}
