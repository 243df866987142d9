import { algorithms, builtIn, schedulers } from '@ringleader/catalog';
import { assertConformance } from '@ringleader/checker';
import { expect, it } from 'vitest';

it.each([...algorithms, ...schedulers])('$name conforms', (part) => {
  expect(() => assertConformance(part)).not.toThrow();
});

it('finds names in any letter case, and as the literature writes them', () => {
  expect(['UK', 'U_k', 'Chang–Roberts'].map((name) => builtIn.algorithm(name).name)).toEqual([
    'uk',
    'uk',
    'chang-roberts',
  ]);
  expect(() => builtIn.scheduler('fair')).toThrow('choose from synchronous, random');
});
