import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { plainNumber, type Cell } from '../cell.js';
import { MAX_ENTRIES, TooManyLabels } from '../limits.js';
import { Refusal, show } from '../refusal.js';
import { breaksOf, COMMENT_LINE, firstLine, lineAt, rewrite } from './lines.js';

/** A list, or an object if it has keys. */
export interface Group {
  readonly line: number;
  items: Value[];
  keys?: string[];
}

export type Value = Cell | Group;

/** `gaps` counts the commas that were left out. */
type OpenGroup = Group & { gaps?: number };

export const isGroup = (value?: Value): value is Group => value !== undefined && 'items' in value;

/** No ring nests so deep or has so many values, and parsing such a file could fill the stack or the heap. */
const MAX_DEPTH = 64;
/** Enough for a ring of the greatest size, as records of about ten fields. */
const MAX_VALUES = 12 * MAX_ENTRIES;
const MIXED = 'mixes separators: put a comma between entries, and quote any that has a space or a comma';

const QUOTES = ['""', "''", '“”', '‘’'];
const STRING = QUOTES.map(([a, z]) => String.raw`${a}[^${z}\\\n]*(?:\\.[^${z}\\\n]*){0,65536}${z}?`).join('|');
const BLANK = String.raw`${COMMENT_LINE.source}|(?:#(?=\s)|//|\\\*|\x60{3}).*|/\*[^]*?(?:\*/|$)|[^\S\n ]+`;
const ESCAPES = new Map(Object.entries({ '"': '\\"', "\\'": "'", '\\x': '\\u00' }));
/** Stands before a string that was written with no quotes. */
const BARE = '/**/';

/** Rewrites the lists of Python, R, TLA+ and people as JSON, line for line. Commas may still be missing. */
function toJson(text: string): string {
  // With no objects, braces hold a set, and a colon is part of a label such as 10.0.0.1:80.
  const ofObjects = text.includes('{') && text.includes(':') ? '{}:' : '';
  const ends = String.raw`\s,;[\](){}"${ofObjects}`;
  const separators = new Set<string>();
  let words = 0;
  return rewrite(
    text.replace(/;\s*$/, ''),
    `(${BLANK})|(${STRING})|(<<|>>|[(){},;])|[^${ends}]+?(?=[${ends}]|>>|$)`,
    (match) => {
      const [token, blank, string, mark] = match;
      if (blank) return breaksOf(blank) || ' ';
      if (mark && ',;'.includes(mark) && separators.add(mark).size > 1)
        throw new Refusal(lineAt(text, match.index), MIXED);
      if (mark) return ofObjects.includes(mark) ? mark : /[({<]/.test(mark) ? '[' : /[,;]/.test(mark) ? ',' : ']';
      if (!ofObjects && ++words > 4 * MAX_ENTRIES) throw new TooManyLabels(lineAt(text, match.index));
      if (!string) return BARE + JSON.stringify(plainNumber(token));
      const isClosed = token.length > 1 && QUOTES.includes(token[0] + token.slice(-1));
      return `"${token.slice(1, -1).replace(/\\.|"/g, (piece) => ESCAPES.get(piece) ?? piece)}${isClosed ? '"' : ''}`;
    },
  );
}

/** Keeps numbers as they were written, and takes several values in a row as JSON Lines. */
function parse(text: string, isRewritten: boolean): Value[] {
  const json = `[${text}\n]`;
  const open: OpenGroup[] = [{ line: 1, items: [] }];
  const top = (): OpenGroup => open[open.length - 1];
  let [count, lastKeys] = [0, [] as string[]];
  const add = (value: Value): void => {
    if (top().items.push(value) > MAX_ENTRIES) throw new TooManyLabels(value.line);
    if (isGroup(value)) open.push(value);
    if (++count > MAX_VALUES || open.length > MAX_DEPTH)
      throw new Refusal(value.line, 'has too many brackets or values for a ring');
  };
  const end = (): void => {
    const group = top();
    if (group.gaps && group.gaps < group.items.length - 1) throw new Refusal(group.line, MIXED);
    // A million records can afford neither the spare room that push leaves, nor a list of keys each.
    group.items = group.items.slice();
    if (group.keys) group.keys = lastKeys = group.keys.join('\0') === lastKeys.join('\0') ? lastKeys : group.keys;
    open.pop();
  };
  const visitor: JSONVisitor = {
    onArrayBegin: (_at, _length, line) => add({ line: line + 1, items: [] }),
    onObjectBegin: (_at, _length, line) => add({ line: line + 1, items: [], keys: [] }),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty: (key) => top().keys?.push(key.trim()),
    onLiteralValue(value: unknown, at, length, line) {
      const written = typeof value === 'string' ? value.trim() : json.slice(at, at + length);
      add({ text: written, line: line + 1, quoted: typeof value === 'string' && !json.endsWith(BARE, at) });
    },
    onError(code, at, length, line) {
      const error = printParseErrorCode(code);
      if (error === 'InvalidCharacter' || (error === 'CommaExpected' && open.length === 2)) return;
      if (error === 'CommaExpected' && isRewritten && !top().keys) return void (top().gaps = (top().gaps ?? 0) + 1);
      if (error === 'UnexpectedEndOfString') throw new Refusal(line + 1, 'opens a quote that is never closed');
      if (error === 'EndOfFileExpected') throw new Refusal(lineAt(text.trimEnd()), 'closes a bracket that is not open');
      if (at > text.length)
        throw new Refusal(firstLine(text), 'opens a bracket that is never closed: is the file cut short?');
      if (!isRewritten) throw new SyntaxError(error);
      const found = show(json.slice(at, at + length).replace(/^"(.*)"$/, '$1'));
      if (/Escape|Unicode/.test(error))
        throw new Refusal(line + 1, `has a bad escape in ${found}: a backslash is written twice`);
      throw new Refusal(
        line + 1,
        `has ${found} where ${error === 'ValueExpected' ? 'a label' : 'a name, a colon, a comma or a bracket'} should be`,
      );
    },
  };
  visit(json, visitor, { allowTrailingComma: true });
  return (open[0].items[0] as Group).items;
}

/** The values of JSON, or else of lists as people type them. */
export function readValues(text: string): Value[] {
  try {
    return parse(text, false);
  } catch (error) {
    if (error instanceof SyntaxError) return parse(toJson(text), true);
    throw error;
  }
}
