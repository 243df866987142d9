/** A file that went into a bundle. */
export interface Input {
  /** What messages call it. */
  readonly name: string;
  readonly path: string;
  /** Of its contents, if whoever read it gave one. */
  readonly digest?: string;
  /** It is no part of the code, but a file or a variable of the environment that the code read as it loaded. */
  readonly isData?: true;
}

/** Version 3 of the usual format. Its `sources` are the inputs' names, and are empty for code that is not the user's. */
export interface SourceMap {
  readonly version: 3;
  readonly sources: string[];
  readonly sourcesContent: string[];
  readonly names: string[];
  readonly mappings: string;
}

export interface Declared {
  /** As the user wrote it. An anonymous default export is `default`, and a JSON file goes by its name. */
  readonly name: string;
  /** Such as `file.ts:3`. */
  readonly place: string;
}

/** A user's file with all that it imports. It is plain data, so it can be sent to a thread. */
export interface Bundle {
  /** The text of a strict-mode function. It is compiled as it stands, so its lines and columns are those of the map. */
  readonly code: string;
  /** What stacks, profiles and coverage reports call the code. It depends only on the file's name. */
  readonly sourceUrl: string;
  readonly map: SourceMap;
  /** The file itself comes first. */
  readonly inputs: readonly Input[];
  /** Whether the file itself is an ES module. */
  readonly isModule: boolean;
  /** The top-level variables of each scope. Scope 0 holds those of all ES modules, and each CommonJS file has its own. */
  readonly scopes: readonly (readonly Declared[])[];
}

/** A statement or an expression of the user's. */
export interface Construct {
  /** Where it starts in the bundle's code. */
  readonly offset: number;
  readonly file: string;
  /** Its first line, by its number from 1 and as it was written. */
  readonly line: number;
  readonly text: string;
  readonly isStatement: boolean;
}

export type Accessors = readonly [get: () => unknown, set: (value: unknown) => void];

/** The function's first parameter, in which it leaves what a copy is made of. */
export interface Receiver {
  exported?: unknown;
  readonly checkpoint?: () => void;
  readonly scopes: ((() => Accessors[]) | undefined)[];
}

export const RECEIVER = '__ringleader';

export type BundleFunction = (
  receiver: Receiver,
  require: (name: string) => unknown,
  module: { exports: unknown },
  exports: unknown,
) => void;

export const OPENING = `(function (${RECEIVER}, require, module, exports) { 'use strict';`;
export const CLOSING = '})';
