import { parse } from 'node:path';
import { InputError, NoVerdict, standIn, type Algorithm } from '@ringleader/core';
import { explainThrown, type Watch } from '@ringleader/guard';
import type { Copy, Input } from '@ringleader/loader';
import type { Code } from '@ringleader/purity';
import { escapeControls } from '@ringleader/text';
import { isSilent } from '../users/silence.js';
import { readSource } from '../users/source-file.js';
import type { Executable } from './executable.js';
import { carryOut, outlineIn, ProgramError, type Call } from './protocol.js';
import { RememberedSteps } from './remembered.js';
import { Session } from './session.js';

/**
 * The first so many trials get a fresh copy each, and then one in so many does. Python makes one in a millisecond, but any
 * other program has to be started again.
 */
const FRESH_COPIES = { python: { first: 300, thenOneIn: 32 }, any: { first: 16, thenOneIn: 512 } };

type Validate = (exported: unknown, name: string) => unknown;

/** A user's program in this thread, as an algorithm whose steps are calls of it. */
export class ProgramModule {
  readonly watch: Watch;
  private readonly name: string;
  private readonly main: Session;
  private readonly trial: Session;
  private latest: Algorithm | undefined;
  private copies = 0;
  private loadedByPython: string[] = [];

  constructor(
    private readonly executable: Executable,
    watch: Watch = {},
  ) {
    this.name = executable.inputs[0].name;
    this.main = new Session(executable, false);
    this.trial = new Session(executable, true);
    this.watch = {
      ...watch,
      locate: (error) => (error instanceof ProgramError ? error.place : undefined),
      // Its answers are plain data already, so they can seem to need the adapter only by changing.
      onNotPlain: () => {
        throw new InputError(
          escapeControls(
            `no verdict is possible, because ${this.name} is not deterministic: it gives different answers to the same call`,
          ),
        );
      },
    };
  }

  /** The program, and any files of the user's that it had loaded when it described itself. */
  get inputs(): Input[] {
    const { inputs } = this.executable;
    const others = this.loadedByPython.map((file) => readSource(file));
    const news = others.filter(({ path }) => !inputs.some((input) => input.path === path));
    return [...inputs, ...news.map(({ name, path, digest }) => ({ name, path, digest }))];
  }

  /** Every step of this one is a call, so that whatever the program prints is seen. */
  evaluate(validate: Validate): Copy {
    const call: Call = (...step) => (isSilent() ? this.trial : this.main).call(...step);
    return { exported: withSteps(this.outline(validate), call), variables: () => [] };
  }

  watchOf(): Watch {
    return this.watch;
  }

  /** For a check, which remembers steps and tests their purity. */
  code(validate: Validate): Code {
    const outline = this.outline(validate);
    const remembered = new RememberedSteps(this.main.call, outline.numeric !== true);
    return { ...this.loaded(), algorithm: withSteps(outline, remembered.call) };
  }

  /** For tests of a program that has been evaluated. They do not disturb its main process. */
  loaded(): Code {
    const { trial, watch } = this;
    const algorithm = withSteps(this.latest as Algorithm, trial.call);
    const { first, thenOneIn } = FRESH_COPIES[this.executable.language];
    const fresh = (): Algorithm => {
      if (++this.copies <= first || this.copies % thenOneIn === 0) trial.refresh();
      return algorithm;
    };
    return { algorithm, watch, fresh, remote: trial };
  }

  private outline(validate: Validate): Algorithm {
    const { name, watch } = this;
    let description;
    watch.enter?.();
    try {
      description = this.main.description;
    } catch (error) {
      if (error instanceof ProgramError)
        throw new InputError(escapeControls(`${name} failed to load: ${explainThrown(error, watch)}`));
      throw error instanceof NoVerdict ? new InputError(`while loading, ${error.message}`) : error;
    } finally {
      watch.leave?.();
    }
    const { files, ...fields } = description;
    if (this.executable.language === 'python') this.loadedByPython = files as string[];
    const outline = outlineIn(fields, name, parse(name).name);
    validate(outline, name);
    return (this.latest = outline);
  }
}

const withSteps = (outline: Algorithm, call: Call): Algorithm =>
  standIn(outline, (state, input, io) => carryOut(call(state, input, io.random), state, io));
