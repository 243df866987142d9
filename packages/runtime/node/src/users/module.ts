import { createRequire } from 'node:module';
import { InputError } from '@ringleader/core';
import { explainThrown, type Watch } from '@ringleader/guard';
import { Program, type Bundle, type Copy, type Input } from '@ringleader/loader';
import { codeOf, type Code } from '@ringleader/purity';
import { escapeControls } from '@ringleader/text';
import { hostFor } from './host.js';
import { Readings } from './readings.js';
import { readSource } from './source-file.js';

const { cache } = createRequire(import.meta.url);

/** A user's bundled file in this thread, which can be evaluated any number of times. */
export class UserModule {
  readonly program: Program;
  readonly watch: Watch;
  private readonly readings: Readings;
  private latest: Copy | undefined;
  private loadedByNode: string[] | undefined;

  constructor(bundle: Bundle, watch: Watch = {}) {
    this.program = new Program(bundle, hostFor(bundle));
    this.readings = new Readings(bundle.inputs[0].path);
    this.watch = {
      ...watch,
      locate: (error) => this.program.locate(error),
      search: (patterns) => this.program.search(patterns),
    };
  }

  /** The files in the bundle, and all that it had Node load or read when it was first evaluated. */
  get inputs(): Input[] {
    const others = (this.loadedByNode ?? []).map((file) => readSource(file));
    const code = [...this.program.bundle.inputs, ...others].map(({ name, path, digest }) => ({ name, path, digest }));
    return [...code, ...this.readings.inputs.filter(({ path }) => !this.loadedByNode?.includes(path))];
  }

  /** The watch for one copy's guard. */
  watchOf(copy: Copy): Watch {
    return { ...this.watch, variables: () => copy.variables().map((variable) => variable.get()) };
  }

  /** The code of a file that has been evaluated as an algorithm, without evaluating it again. */
  loaded(): Code {
    return codeOf(this.program, this.watch, () => this.latest as Copy);
  }

  /** A fresh copy, whose default export has passed `validate`. */
  evaluate(validate: (exported: unknown, name: string, code: string) => unknown): Copy {
    const before = this.loadedByNode ? undefined : new Set(Object.keys(cache));
    const [{ name }] = this.program.bundle.inputs;
    let copy: Copy;
    this.watch.enter?.();
    try {
      copy = before ? this.readings.watch(() => this.program.copy()) : this.program.copy();
    } catch (thrown) {
      const reason = explainThrown(thrown, this.watch).replace(/\nRequire stack:(\n.*?)+?(?= \(at |$)/, '');
      throw new InputError(escapeControls(`${name} failed to load: ${reason.replace(/\s*\n\s*/g, ' ')}`));
    } finally {
      this.watch.leave?.();
    }
    if (before) this.loadedByNode = Object.keys(cache).filter((file) => !before.has(file));
    const fault = this.program.whyNoObject(copy);
    if (fault !== undefined) throw new InputError(escapeControls(`${name} ${fault}`));
    validate(copy.exported, name, this.program.bundle.code);
    return (this.latest = copy);
  }
}
