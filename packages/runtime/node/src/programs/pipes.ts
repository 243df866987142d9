// A step is synchronous, so its thread needs descriptors on which it can block. Node's own pipes to a child are not such.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** Our ends of a program's standard input and output. */
export interface Descriptors {
  readonly writing: number;
  readonly reading: number;
}

export interface Piped extends Descriptors {
  readonly child: ChildProcess;
}

type End = number | 'pipe';

function start({ file, args, env }: Command, input: End, output: End): ChildProcess {
  return spawn(file, args, { env: { ...process.env, ...env }, stdio: [input, output, 'pipe'], windowsHide: true });
}

/** Opening one end of a FIFO waits for the other, unless it is open for both meanwhile. */
function openEnds(fifo: string): Descriptors {
  const both = openSync(fifo, 'r+');
  const ends = { reading: openSync(fifo, 'r'), writing: openSync(fifo, 'w') };
  closeSync(both);
  return ends;
}

function throughFifos(command: Command): Piped {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-'));
  const fifos = ['input', 'output'].map((name) => join(folder, name));
  let input, output;
  try {
    execFileSync('mkfifo', fifos, { env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ''}` } });
    [input, output] = fifos.map(openEnds);
  } finally {
    rmSync(folder, { recursive: true });
  }
  try {
    return { child: start(command, input.reading, output.writing), writing: input.writing, reading: output.reading };
  } finally {
    closeSync(input.reading);
    closeSync(output.writing);
  }
}

/** Windows has no FIFOs. A named pipe blocks as well, and this thread passes on what goes through it. */
async function throughNamedPipe(command: Command): Promise<Piped> {
  const name = `\\\\.\\pipe\\ringleader-${randomUUID()}`;
  const server = createServer().listen(name);
  await once(server, 'listening');
  const descriptor = openSync(name, 'r+');
  const [socket] = (await once(server, 'connection')) as [Socket];
  server.close();
  const child = start(command, 'pipe', 'pipe');
  for (const stream of [socket, child.stdin]) stream?.on('error', () => undefined);
  if (child.stdin) socket.pipe(child.stdin);
  child.stdout?.pipe(socket);
  return { child, writing: descriptor, reading: descriptor };
}

/** Throws if the program cannot be started. */
export async function startPiped(command: Command): Promise<Piped> {
  const piped = process.platform === 'win32' ? await throughNamedPipe(command) : throughFifos(command);
  await once(piped.child, 'spawn');
  return piped;
}
