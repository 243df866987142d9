import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { showShard, type Stamp } from '@ringleader/experiments';
import { JOURNAL_START } from '../files/kinds.js';
import { readStart } from '../files/text.js';

const NEWLINE = 0x0a;

export const journalPathOf = (out: string): string => `${out}.journal`;

/**
 * The results of a job's units so far: a header that names the job, then a line for each unit, with a checksum.
 *
 * It needs no lock, so a kill leaves none behind. The first header in the file decides whose it is. Lines are only ever
 * appended, and one that is torn, by a kill or by another writer, fails its checksum and is done again. Two commands
 * for the same job write the same lines, which does no harm.
 */
export class Journal<Key = number> {
  private readonly header: string;
  private file: number | undefined;

  constructor(
    readonly path: string,
    { fingerprint, shard }: Stamp,
  ) {
    this.header = `${JOURNAL_START}${fingerprint} ${showShard(shard)}\n`;
  }

  /** Whether the file at the path is this job's now. */
  get isOurs(): boolean {
    return this.start() === this.header;
  }

  /** Starts the journal or takes it up again. Returns false, and changes nothing, if it is another job's. */
  claim(): boolean {
    const start = this.start();
    if (!this.header.startsWith(start)) return false;
    if (start !== '' && start !== this.header) truncateSync(this.path);
    this.file = openSync(this.path, 'a');
    if (start !== this.header) appendFileSync(this.file, this.header);
    return this.isOurs;
  }

  /** The results that were saved whole, by the position of their unit or by another key. */
  read(): Map<Key, unknown> {
    const bytes = readFileSync(this.path);
    const results = new Map<Key, unknown>();
    for (let start = 0, end; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE, start);
      if (end < 0) end = bytes.length;
      const line = bytes.toString('utf8', start, end).trimEnd();
      const entry = line.slice(line.indexOf(' ') + 1);
      if (line === this.lineOf(entry)) results.set(...(JSON.parse(entry) as [Key, unknown]));
    }
    return results;
  }

  add(key: Key, result: unknown): void {
    // The line break comes first, to end whatever a kill has left.
    if (this.file !== undefined) appendFileSync(this.file, `\n${this.lineOf(JSON.stringify([key, result]))}`);
  }

  /** Keeps the file unless it holds no result, when it would only stand in the way of another job. */
  close(): void {
    if (this.file === undefined) return;
    const { size } = fstatSync(this.file);
    closeSync(this.file);
    this.file = undefined;
    if (size === this.header.length) this.remove();
  }

  remove(): void {
    if (this.isOurs) rmSync(this.path, { force: true });
  }

  private start(): string {
    return readStart(this.path, this.header.length).toString();
  }

  /** The checksum covers the header too, so that no line can pass in another job's journal. */
  private lineOf(entry: string): string {
    return `${crc32(entry, crc32(this.header)).toString(16)} ${entry}`;
  }
}
