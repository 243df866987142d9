/** Options by their names in the library. One that is only named has the value undefined. */
export type Mentioned = Readonly<Record<string, string | number | boolean | undefined>>;

const OPTION = /(\w+)(?:: ("(?:[^"\\]|\\.)*"|[\w.+-]+))?/g;
const MENTION = new RegExp(`\`\\{ (${OPTION.source}(?:, ${OPTION.source})*) \\}\``, 'g');

/**
 * How a library's message names its own options: `{ force }`, or `{ header: true, column: "2" }`. An application that
 * offers them in another way, as flags or as fields of a form, changes that with `rewordMentions`.
 */
export function mention(options: string | Mentioned): string {
  if (typeof options === 'string') return `\`{ ${options} }\``;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return mention(given.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join(', '));
}

function parseValue(json: string | undefined): Mentioned[string] {
  try {
    return JSON.parse(json ?? '') as Mentioned[string];
  } catch {
    return json;
  }
}

/** The message, with each mention of options in the words that `reword` gives. */
export function rewordMentions(message: string, reword: (options: Mentioned) => string): string {
  return message.replace(MENTION, (_, list: string) =>
    reword(Object.fromEntries(Array.from(list.matchAll(OPTION), ([, name, value]) => [name, parseValue(value)]))),
  );
}
