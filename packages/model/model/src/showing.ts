import { quoteLabel, type Ring } from '@ringleader/ring';
import { escapeControls } from '@ringleader/text';
import { isRecord, labelName, replaceLabels } from './labels.js';
import { fieldsOf, isTagKey, tagOf, unescapeKey } from './tags.js';

const MOST_ITEMS = 12;
const MOST_DEPTH = 6;
/** Roughly the characters that one value of a state may take, and that all its fields may. */
const ROOM = { value: 40, state: 240 };

interface Style {
  readonly ring: Ring;
  /** Anything that takes much over this many characters is cut short. */
  readonly room: number;
  /** Quotes a text that could be taken for something else, so that a slip such as `1→"11"` shows. */
  readonly quotes: boolean;
}

const ofMessages = (ring: Ring): Style => ({ ring, room: Infinity, quotes: false });
const ofStates = (ring: Ring, room: number): Style => ({ ring, room, quotes: true });

/** Shows items until there are `most` of them or they fill the room, and then says how many there are. */
function showItems<Item>(
  items: readonly Item[],
  show: (item: Item) => string,
  room: number,
  most = Infinity,
): string[] {
  const shown: string[] = [];
  for (let length = 0; shown.length < Math.min(items.length, most) && length < room;) {
    shown.push(show(items[shown.length]));
    length += shown[shown.length - 1].length + 1;
  }
  return shown.length < items.length ? [...shown, `… ${items.length} in all`] : shown;
}

function showFields(fields: [string, unknown][], style: Style, depth: number, room = style.room): string {
  const isKind = (key: string, field: unknown): boolean => typeof field === 'string' && /^(kind|type)$/.test(key);
  const showField = ([key, field]: [string, unknown]): string =>
    (isKind(key, field) ? '' : `${showName(key, style)}=`) + show(field, style, depth + 1);
  return showItems(fields, showField, room).join(' ');
}

function showText(text: string, { ring, room, quotes }: Style): string {
  const isWord = /^(?!(true|false|null)$)\p{L}[\p{L}\p{N}_-]*$/u.test(text);
  const isQuoted = quotes && !isWord;
  // The room is for the labels as written, which are mostly shorter than their ten digits.
  const start = replaceLabels(text.slice(0, 10 * room), ring, isQuoted ? String : quoteLabel);
  const isWhole = text.length <= 10 * room && start.length <= 2 * room;
  const shown = isWhole ? start : `${Array.from(start).slice(0, room).join('')}…`;
  return escapeControls(isQuoted ? JSON.stringify(shown) : shown);
}

function showList(items: unknown, style: Style, depth: number, showItem = show): string {
  return showItems(items as unknown[], (item) => showItem(item, style, depth + 1), style.room, MOST_ITEMS).join(',');
}

const showEntry = (entry: unknown, style: Style, depth: number): string =>
  (Array.isArray(entry) ? entry.slice(0, 2) : [entry]).map((part) => show(part, style, depth)).join(':');

const showName = (name: string, style: Style): string => showText(name, { ...style, quotes: false });

const showClass = (value: unknown, style: Style): string =>
  isRecord(value) && typeof value.$class === 'string' ? showName(value.$class, style) : '';

function showRecord(record: Record<string, unknown>, style: Style, depth: number): string {
  switch (tagOf(record)) {
    case '$set':
      return `{${showList(record.$set, style, depth)}}`;
    case '$map':
      return `{${showList(record.$map, style, depth, showEntry)}}`;
    case '$tuple':
      return `(${showList(record.$tuple, style, depth)})`;
    case '$list':
      return `[${showList(record.$list, style, depth)}]`;
    case '$is':
      return showName(record.$is as string, style);
    case '$same':
      return `(same as ${showPath((record.$same as unknown[]).slice(0, MOST_ITEMS).map(String), style.ring)})`;
    case undefined:
      return `{${showFields(fieldsOf(record) ?? [], style, depth)}}`;
  }
}

function show(value: unknown, style: Style, depth: number): string {
  if (depth > MOST_DEPTH) return '…';
  const name = labelName(value, style.ring);
  if (name !== undefined) return quoteLabel(name);
  if (Array.isArray(value)) return `[${showList(value, style, depth)}]`;
  if (isRecord(value)) return showClass(value, style) + showRecord(value, style, depth);
  return typeof value === 'string' ? showText(value, style) : escapeControls(String(value));
}

/** Any value on one line, with labels as written. Long lists are cut short. */
export function showValue(value: unknown, ring: Ring): string {
  return show(value, ofMessages(ring), 0);
}

/** Such as `⟨label=3 count=1⟩`. */
export function showMessage(message: unknown, ring: Ring): string {
  const [style, fields] = [ofMessages(ring), fieldsOf(message)];
  const shown = fields ? [showClass(message, style), showFields(fields, style, 0)] : [showValue(message, ring)];
  return `⟨${shown.filter(Boolean).join(' ')}⟩`;
}

/** A part of a state, cut short if it takes much over `room` characters. An absent one is `∅`. */
export function showPart(value: unknown, ring: Ring, room = ROOM.value): string {
  return value === undefined ? '∅' : show(value, ofStates(ring, room), 0);
}

/** Such as `label=3 status=active count=0`. Each field is cut short on its own, so that a long one hides no other. */
export function showState(state: unknown, ring: Ring): string {
  return showFields(fieldsOf(state) ?? [], ofStates(ring, ROOM.value), 0, ROOM.state) || showPart(state, ring);
}

/** Text from an algorithm, such as an error's message, with the labels in it as written. */
export function showLabelsIn(text: string, ring: Ring): string {
  return replaceLabels(text, ring, quoteLabel);
}

/** Such as `count`, `bounds.min` or `runs[0].word`. A key that is a label is shown as written, as in `seen[3]`. */
export function showPath(path: readonly (string | number)[], ring: Ring): string {
  const parts = path
    .filter((key) => !isTagKey(key))
    .map((key) =>
      typeof key === 'number' || /^\d+$/.test(key)
        ? `[${showValue(Number(key), ring)}]`
        : `.${showValue(unescapeKey(key), ring)}`,
    );
  return parts.at(0)?.startsWith('.') ? parts.join('').slice(1) : `state${parts.join('')}`;
}
