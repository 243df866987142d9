import type { Algorithm } from './algorithm.js';
import { InputError } from './errors.js';
import type { Params } from './self.js';

/** Throws an `InputError` for a parameter that the algorithm does not have, or a value that it does not take. */
export function checkParams(algorithm: Pick<Algorithm, 'name' | 'params' | 'leastParams'>, given: Params = {}): void {
  const { params = {}, leastParams = {} } = algorithm;
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(params, name)) throw new InputError(`${algorithm.name} has no parameter "${name}"`);
    const least = Object.hasOwn(leastParams, name) ? leastParams[name] : 0;
    if (!Number.isSafeInteger(value) || value < least) {
      throw new InputError(`the parameter ${name} takes a whole number${least > 0 ? `, at least ${least}` : ''}`);
    }
  }
}

/** Which of these parameters a user means. Letter case matters only where it tells two of them apart. */
export function spellingOf(name: string, parameters: readonly string[]): string | undefined {
  const alike = parameters.filter((each) => each.toLowerCase() === name.toLowerCase());
  return alike.length === 1 ? alike[0] : alike.find((each) => each === name);
}
