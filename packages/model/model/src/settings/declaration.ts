import type { Algorithm, Assumptions, Knowledge } from '@ringleader/core';
import type { Kind } from './kinds.js';

/** What decides whether a setting has any effect. */
export interface Circumstances extends Pick<Assumptions, 'knows' | 'links'> {
  /** The channel can cause faults. */
  readonly faulty?: boolean;
}

/** What a default may depend on. A form has no algorithm while the code is still being written. */
export interface Basis {
  readonly n: number;
  readonly multiplicity: number;
  readonly algorithm?: Algorithm;
}

/** Values in an order. There may be millions, so each is made when it is asked for. */
export interface Series<Value = unknown> {
  readonly length: number;
  at(index: number): Value | undefined;
}

/** All that is said of a setting. The members that it has decide where it appears. */
export interface Declaration<Value = unknown> {
  readonly kind: Kind<Value>;
  /** Such as `--seed <number>`. Without one, no command offers it. */
  readonly flag?: string;
  /** Its help in `run` and `draw`. With this it is in `RunOptions`, a trace's first line and a link. */
  readonly run?: string;
  /** Its help in `check`. With this it is in `CheckOptions` and a result file, and is passed on if a run takes it too. */
  readonly check?: string;
  /** An exercise may fix it. `default` holds where the exercise does not, whatever the submission is. */
  readonly exercise?: { readonly default?: Value };
  /** Its field in the playground. With this, a link spells it out, and it outlasts a change to another field. */
  readonly field?: { readonly label: string; readonly most?: number; readonly placeholder?: string };
  /** The command that shows a counterexample again leaves it out. */
  readonly unrepeated?: true;
  /** It is the name or path of a part, which a `Setup` holds as a value. */
  readonly part?: true;
  /** It replaces what the algorithm says of itself, so options hold it under `assume`. */
  readonly assumed?: true;
  /** The processes are told it, so it applies only to an algorithm that knows this. */
  readonly told?: Knowledge;
  /** Always, unless given. */
  applies?(circumstances: Circumstances): boolean;
  /** For one run. */
  default?(basis: Basis): Value;
  /** How a report names a value, such as `k = 2`. */
  words?(value: Value): string;
  /** What a check tries on each ring where it applies and no value is given. */
  readonly tried?: {
    values(basis: Basis): Series<Value>;
    /** How a verdict names all of them. */
    readonly all: string;
    /** How it names the one that was given, and the one in a counterexample, if not as `words` does. */
    given?(value: Value): string;
    found?(value: Value): string;
  };
}

/** Gives the functions of a declaration the type of its kind, and keeps which members it has for `SettingsFor`. */
export function setting<Value, const Members extends Omit<Declaration<NoInfer<Value>>, 'kind'>>(
  kind: Kind<Value>,
  members: Members,
): Pick<Declaration<Value>, 'kind'> & Required<Pick<Declaration<Value>, keyof Members & keyof Declaration>> {
  return { kind, ...members } as never;
}
