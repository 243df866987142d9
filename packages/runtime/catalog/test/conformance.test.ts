import { algorithms, builtIn, schedulers } from '@ringleader/catalog';
import { assertConformance } from '@ringleader/checker';
import { expect, it } from 'vitest';

const conforms = (part) => expect(() => assertConformance(part)).not.toThrow();

it.each([...algorithms.filter((each) => !each.neighbourCrashed), ...schedulers])('$name conforms', conforms);
it.each(algorithms.filter((each) => each.neighbourCrashed))('$name conforms, with a crash', { tags: 'slow' }, conforms);

it('finds names in any letter case, and as the literature writes them', () => {
  expect(['UK', 'U_k', 'Chang–Roberts'].map((name) => builtIn.algorithm(name).name)).toEqual([
    'uk',
    'uk',
    'chang-roberts',
  ]);
  expect(() => builtIn.scheduler('fair')).toThrow('choose from synchronous, random');
});
