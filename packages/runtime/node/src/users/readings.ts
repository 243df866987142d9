import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Input } from '@ringleader/loader';

/** What a user's code has read besides itself. Results that were stored under other readings are not its results. */
export class Readings {
  readonly inputs: Input[] = [];

  /** `path` is that of the code, which stands for the place of a variable. */
  constructor(private readonly path: string) {}

  /** A step may read nothing, so it is enough to watch the code load. That is synchronous. */
  watch<Result>(load: () => Result): Result {
    const [{ readFileSync }, { env }] = [fs, process];
    fs.readFileSync = new Proxy(readFileSync, {
      apply: (read, _, args: Parameters<typeof readFileSync>) => {
        const [content, [path]] = [read(...args), args];
        if (typeof path !== 'number')
          this.add(String(path), content, path instanceof URL ? fileURLToPath(path) : resolve(String(path)));
        return content;
      },
    });
    process.env = new Proxy(env, {
      get: (_, name: string) => {
        const value = env[name];
        if (typeof value === 'string') this.add(name, value, this.path);
        return value;
      },
    });
    try {
      return load();
    } finally {
      [fs.readFileSync, process.env] = [readFileSync, env];
    }
  }

  private add(name: string, content: string | Buffer, path: string): void {
    // Git may change line ends on the way to another machine.
    const digest = createHash('sha256')
      .update(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'))
      .digest('hex');
    this.inputs.push({ name, path, digest, isData: true });
  }
}
