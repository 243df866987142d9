import type { CheckVerdict } from '@ringleader/checker';
import type { Text } from './text.js';

export interface Table {
  readonly headings?: readonly string[];
  readonly rows: readonly (readonly Text[])[];
  /** The places of the columns that hold numbers. */
  readonly numeric?: readonly number[];
  readonly indented?: boolean;
}

export type Block =
  | { readonly kind: 'fact'; readonly name: string; readonly text: Text }
  | { readonly kind: 'heading' | 'line' | 'paragraph' | 'command'; readonly text: Text }
  | ({ readonly kind: 'table' } & Table)
  | { readonly kind: 'gap' };

/** Plain data, so it can be sent from a worker. */
export interface Report {
  /** Missing where nothing was judged. */
  readonly verdict?: CheckVerdict;
  readonly blocks: readonly Block[];
  /** The same findings for a program, as `--json` prints them. */
  readonly data?: unknown;
}

/** Lists may nest, and `condition && block` leaves a block out. */
export type Blocks = Block | false | null | undefined | readonly Blocks[];

export function blocks(...parts: readonly Blocks[]): Block[] {
  return parts.flatMap((part) => (!part ? [] : 'kind' in part ? part : part.flatMap((each) => blocks(each))));
}

/** Such as `leader     process 1`. With no name, it goes on from the fact before it. */
export const fact = (name: string, text: Text): Block => ({ kind: 'fact', name, text });
export const heading = (text: Text): Block => ({ kind: 'heading', text });
export const line = (text: Text): Block => ({ kind: 'line', text });
/** Under a heading, and long enough to be wrapped. */
export const paragraph = (text: Text): Block => ({ kind: 'paragraph', text });
/** For the reader to type. */
export const command = (text: string): Block => ({ kind: 'command', text });
export const table = (contents: Table): Block => ({ kind: 'table', ...contents });
export const gap: Block = { kind: 'gap' };
