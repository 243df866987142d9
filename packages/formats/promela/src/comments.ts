import { escapeControls } from '@ringleader/text';

/** Nothing in the text can end the comment, open another, or start a line. */
const asText = (text: string): string => escapeControls(text).replace(/\*(?=\/)|\/(?=\*)/g, '$&\\');

export const comment = (text: string): string => `/* ${asText(text)} */`;

export function blockComment([first, ...rest]: readonly string[]): string {
  return [`/* ${asText(first)}`, ...rest.map((line) => ` * ${asText(line)}`.trimEnd()), ' */'].join('\n');
}
