import { deriveSeed } from '@ringleader/ring';
import type { Submission } from './students.js';

export const FEEDBACK_START = 'ringleader feedback\n';

/** The characters of a submission's printing that its feedback shows. Keep one more, to tell that it was cut. */
export const MOST_PRINTED = 8000;

/** In characters, of up to four bytes each. File systems allow 255 bytes. */
const LONGEST_NAME = 58;

const checksumOf = (text: string): string => deriveSeed(0, text).toString(16).padStart(8, '0');
const lastLineAfter = (text: string): string => `(end of feedback ${checksumOf(text)})\n`;

/** The last line holds a checksum, by which a file that a lecturer has written in is known, and never replaced. */
export function sealFeedback(lines: readonly string[]): string {
  // Half a character would not be read back as it was written.
  const text = `${FEEDBACK_START}\n${lines.join('\n')}\n\n`.replace(/\p{Cs}/gu, '\ufffd');
  return text + lastLineAfter(text);
}

export function isUntouchedFeedback(text: string): boolean {
  const body = text.slice(0, -lastLineAfter('').length);
  return text === body + lastLineAfter(body);
}

const madeSafe = (name: string): string =>
  Array.from(name.replace(/[\p{C}<>:"/\\|?*]|^\./gu, '_'))
    .slice(0, LONGEST_NAME)
    .join('');

/** The path, without the folders that all the others are in too. */
function ownPartOf(path: string, others: readonly string[]): string {
  const parts = path.split(/(?<=[/\\])/);
  const shared = parts.findIndex((_, i) => !others.every((other) => other.startsWith(parts.slice(0, i + 1).join(''))));
  return parts.slice(shared).join('');
}

/**
 * A file name for each submission: the student's own, or else the file's. Namesakes go by their paths. A name that had
 * to be changed ends in a checksum, which keeps it apart from the others.
 */
export function feedbackNames(submissions: readonly Submission[]): string[] {
  const names = submissions.map(({ student, entry }) => student ?? entry);
  const folded = names.map((name) => name.normalize().toLowerCase());
  return submissions.map(({ file }, index) => {
    const namesakes = submissions.filter((_, other) => folded[other] === folded[index]).map((other) => other.file);
    if (namesakes.length === 1 && madeSafe(names[index]) === names[index]) return `${names[index]}.txt`;
    // Names that are not UTF-8 may be read alike.
    const twins = submissions.slice(0, index).filter((other) => other.file === file).length;
    const name = namesakes.every((other) => other === file) ? names[index] : ownPartOf(file, namesakes);
    return `${madeSafe(name)}-${checksumOf(`${file}${twins}`)}.txt`;
  });
}
