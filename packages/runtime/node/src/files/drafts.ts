import { createHash, randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';

/** For what is worth trying, and no reason to fail. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Starts the name of every draft whose process id means something here: on this host, and in this container. */
function localPrefix(): string {
  const place = [
    hostname(),
    attempt(() => readFileSync('/etc/machine-id', 'utf8')),
    attempt(() => readlinkSync('/proc/self/ns/pid')),
  ];
  return `.ringleader-${createHash('sha256').update(JSON.stringify(place)).digest('hex').slice(0, 12)}-`;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** Nothing here can tell whether a command on another host still runs, so its drafts are left for that host to clear. */
function clearAbandoned(folder: string, prefix: string): void {
  for (const name of attempt(() => readdirSync(folder)) ?? []) {
    const owner = name.startsWith(prefix) ? /^(\d+)-[\da-f-]{36}\.tmp$/.exec(name.slice(prefix.length)) : null;
    if (owner && hasEnded(Number(owner[1]))) attempt(() => rmSync(join(folder, name)));
  }
}

function flushFolder(folder: string): void {
  let descriptor;
  try {
    fsyncSync((descriptor = openSync(folder, 'r')));
  } catch (error) {
    // Windows, some network file systems, and a folder that may be written but not read, offer no way to do it.
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!['EACCES', 'EBADF', 'EINVAL', 'EISDIR', 'ENOTSUP', 'EPERM'].includes(code)) throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const ignore = (): void => undefined;

function pathBeside(target: string): string {
  const [folder, prefix] = [dirname(target), localPrefix()];
  clearAbandoned(folder, prefix);
  return join(folder, `${prefix}${process.pid}-${randomUUID()}.tmp`);
}

/** Throws unless a draft can be made. It listens for no signal, since one is lost if its listener goes before its turn. */
export function tryDraft(target: string): void {
  const path = pathBeside(target);
  closeSync(openSync(path, 'wx'));
  rmSync(path);
}

/** A hidden file beside `target`, which takes its place once it is whole. */
export class Draft {
  readonly descriptor: number;
  private readonly path: string;
  private readonly forget: () => void;

  constructor(private readonly target: string) {
    this.path = pathBeside(target);
    // No more readable than the file that it replaces, even while it is being written.
    this.descriptor = openSync(this.path, 'wx', statSync(target, { throwIfNoEntry: false })?.mode);
    // Node ignores this signal, so that a write past `ulimit -f` fails like any other. `onExit` would make it fatal.
    if (!process.listeners('SIGXFSZ').includes(ignore)) process.on('SIGXFSZ', ignore);
    this.forget = onExit(() => rmSync(this.path, { force: true }));
  }

  /** Once this returns, a power cut cannot undo it. `isWanted` is asked at the last moment. */
  commit(isWanted: () => boolean): void {
    attempt(() => fchmodSync(this.descriptor, statSync(this.target).mode));
    fsyncSync(this.descriptor);
    if (!isWanted()) return;
    renameSync(this.path, this.target);
    flushFolder(dirname(this.target));
  }

  /** Removes it, unless it has been committed. */
  close(): void {
    this.forget();
    attempt(() => closeSync(this.descriptor));
    rmSync(this.path, { force: true });
  }
}
