import { fileURLToPath } from 'node:url';
import { InputError, NoVerdict } from '@ringleader/core';
import { Unsupported } from '@ringleader/guard';
import { isRecord } from '@ringleader/model';
import type { Outside } from '@ringleader/purity';
import { escapeControls } from '@ringleader/text';
import { Connection } from './connection.js';
import { stampOf, type Executable } from './executable.js';
import type { Command } from './pipes.js';
import { callFor, DESCRIBE, ProgramError, resultIn, type Call } from './protocol.js';
import { lackOfPython, pythonCommand } from './python.js';

type Answer = Record<string, unknown>;

/** A step that asks for more may be drawing until it gets one that it likes. */
const MOST_IDLE_COINS = 100;

function commandFor({ language, inputs: [{ path }] }: Executable, isTrial: boolean): Command {
  if (language !== 'python') return { file: path, args: [] };
  // The build puts it in one folder with every chunk.
  const server = fileURLToPath(new URL('serve.py', import.meta.url));
  return {
    file: pythonCommand(),
    args: ['-B', server, path, ...(isTrial ? ['--trial'] : [])],
    env: { PYTHONHASHSEED: '0', PYTHONUTF8: '1', PYTHONSAFEPATH: '' },
  };
}

function notStarted({ language, inputs: [{ name }] }: Executable, code: string): InputError {
  if (language === 'python') return lackOfPython(name, `could not be started (${code})`);
  const hint = code === 'ENOENT' ? ': what its #! line names is missing, or the line ends as on Windows' : '';
  return new InputError(escapeControls(`${name} could not be started (${code})${hint}`));
}

/** A program with at most one process at a time, which is started when it is needed. */
export class Session {
  /** What a trial's clocks and sources of chance give. */
  outside: Outside | undefined;
  private connection: Connection | undefined;
  private described: Answer = {};

  /** A trial is a second opinion on steps that have been taken, so what it prints is not shown. */
  constructor(
    private readonly executable: Executable,
    private readonly isTrial: boolean,
  ) {}

  get description(): Answer {
    this.connect();
    return this.described;
  }

  readonly call: Call = (state, input, random) => {
    const connection = this.connect();
    const result = resultIn(this.ask(connection, callFor(state, input), random));
    if (typeof result === 'string') throw connection.breach(result);
    return result;
  };

  /** Leaves nothing of earlier steps. Python runs its files again, which is far quicker than starting. */
  refresh(): void {
    if (this.connection?.isOpen && this.executable.language === 'python') {
      this.requireUnchanged();
      this.ask(this.connection, { call: 'reload' });
      return;
    }
    if (this.connection?.isOpen) this.connection.close();
    this.connect();
  }

  private connect(): Connection {
    if (this.connection?.isOpen) return this.connection;
    const { executable, isTrial } = this;
    this.requireUnchanged();
    const command = commandFor(executable, isTrial);
    const connection = Connection.open(executable.inputs[0].name, command, isTrial);
    if (typeof connection === 'string') throw notStarted(executable, connection);
    this.described = this.ask(connection, DESCRIBE);
    return (this.connection = connection);
  }

  private requireUnchanged(): void {
    const { inputs, stamp } = this.executable;
    if (stampOf(inputs) !== stamp)
      throw new NoVerdict(escapeControls(`${inputs[0].name} was changed while it was in use`));
  }

  /** Answers the program's questions until it answers ours. */
  private ask(connection: Connection, call: object, random?: (limit: number) => number): Answer {
    for (let line = call; ;) {
      const answer = connection.exchange(line);
      if (!isRecord(answer)) throw connection.breach('an answer is a JSON object');
      if ('error' in answer) throw this.failure(answer);
      if (random && 'random' in answer) line = { value: flip(connection, answer.random, random) };
      else if (this.isTrial && 'reads' in answer) line = { value: this.read(answer) };
      else return answer;
    }
  }

  /** A value that Python cannot write says nothing about the election. */
  private failure(answer: Answer): Error {
    const error = new ProgramError(answer);
    if (this.executable.language !== 'python' || answer.unsupported !== true) return error;
    return new Unsupported(escapeControls(`in ${error.place ?? this.executable.inputs[0].name}, ${error.message}`));
  }

  private read(answer: Answer): number {
    const kind = answer.kind === 'clock' ? 'clock' : 'chance';
    if (this.outside) return this.outside(String(answer.reads), kind, new ProgramError({ error: '', ...answer }));
    return kind === 'clock' ? Date.now() : Math.random();
  }
}

/**
 * A program that gets no coin would wait for ever. It is given some that mean nothing, and its answer is dropped, since
 * starting it again for each such step would make marking crawl.
 */
function flip(connection: Connection, limit: unknown, random: (limit: number) => number): number {
  try {
    return random(limit as number);
  } catch (error) {
    let answer: unknown = { random: limit };
    const isQuestion = (): boolean => isRecord(answer) && ('random' in answer || 'reads' in answer);
    for (let turn = 0; turn < MOST_IDLE_COINS && isQuestion(); turn++)
      answer = connection.exchange({ value: turn % Number((answer as Answer).random) || 0 });
    if (isQuestion()) connection.close();
    throw error;
  }
}
