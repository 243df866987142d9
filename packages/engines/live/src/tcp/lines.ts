import { frameTooLong } from '../frames.js';

const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, under a limit that may change from one line to the next. */
export class LineReader {
  private pieces: Buffer[] = [];
  private bytes = 0;

  constructor(private readonly limit: () => number) {}

  /** Gives the lines that this chunk ends. Throws `BadFrame` as soon as one is too long, whether or not it has ended. */
  *read(chunk: Buffer): Generator<string> {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      this.pieces.push(chunk.subarray(start, end));
      this.bytes += end - start;
      if (this.bytes > this.limit()) throw frameTooLong(this.limit());
      if (newline < 0) return;
      const line = Buffer.concat(this.pieces).toString();
      this.pieces = [];
      this.bytes = 0;
      start = end + 1;
      yield line;
    }
  }
}
