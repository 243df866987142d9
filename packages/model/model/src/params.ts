import { checkParams, InputError, spellingOf, type Algorithm, type Params } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';

type Declared = Pick<Algorithm, 'name' | 'params' | 'leastParams'>;
type HasParams = Pick<Algorithm, 'params'>;
type ByName<Value> = Readonly<Record<string, Value>>;

const spellingIn = ({ params = {} }: HasParams, name: string): string | undefined =>
  spellingOf(name, Object.keys(params));

/** Throws an `InputError` for a parameter that none of the algorithms has. */
export function refuseUnknownParams(algorithms: readonly Declared[], given: ByName<unknown> = {}): void {
  const unknown = Object.keys(given).find((name) => !algorithms.some((algorithm) => spellingIn(algorithm, name)));
  if (unknown === undefined) return;
  const known = new Set(algorithms.flatMap(({ params = {} }) => Object.keys(params)));
  const names = [...known].join(', ') || 'none';
  throw new InputError(
    escapeControls(
      algorithms.length === 1
        ? `${algorithms[0].name} has no parameter "${unknown}"; it has ${names}`
        : `none of these algorithms has a parameter "${unknown}"; they have ${names}`,
    ),
  );
}

/** Of what several algorithms are given together, the part that is for this one, in its own spelling. */
export function ownParams<Value>(algorithm: HasParams, given: ByName<Value> = {}): ByName<Value> {
  const own = new Map<string, Value>();
  for (const [name, value] of Object.entries(given)) {
    const spelling = spellingIn(algorithm, name);
    if (spelling === undefined) continue;
    if (own.has(spelling)) throw new InputError(escapeControls(`the parameter ${spelling} is given twice`));
    own.set(spelling, value);
  }
  return Object.fromEntries(own);
}

/** All the algorithm's parameters, with those that are given in place of their defaults. */
export function paramsOf(algorithm: Declared, given?: Params): Params {
  if (!given) return { ...algorithm.params };
  refuseUnknownParams([algorithm], given);
  const own = ownParams(algorithm, given);
  checkParams(algorithm, own);
  return { ...algorithm.params, ...own };
}

/** Options as they are recorded: with every parameter's value, so that they still hold after a default is changed. */
export function withEveryParam<Options extends { readonly params?: Params }>(
  options: Options,
  algorithm: Declared,
): Options {
  return algorithm.params ? { ...options, params: paramsOf(algorithm, options.params) } : options;
}

/** Each in words, such as `window = 4`. */
export function describeParams(params: Params = {}): string[] {
  return Object.entries(params).map(([name, value]) => escapeControls(`${name} = ${value}`));
}
