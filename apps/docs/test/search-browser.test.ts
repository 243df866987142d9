// Searches the built site's index. It starts no browser, and has this name so as to share their build.
import MiniSearch from 'minisearch';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { search } from '../.vitepress/search.js';
import { browserPath } from './build-site.js';

describe.runIf(browserPath)('search', () => {
  let index;
  beforeAll(async () => {
    const [file] = globSync('assets/chunks/@localSearchIndexroot.*.js', { cwd: inject('site'), absolute: true });
    const { options, searchOptions } = search.miniSearch;
    // VitePress adds `prefix`.
    index = MiniSearch.loadJSON((await import(file)).default, {
      ...options,
      searchOptions: { prefix: true, ...searchOptions },
    });
  });
  const found = (words) => index.search(words).map(({ id }) => id.replace('.html', ''));

  test.each([
    ['impossibility', 'guide/impossibility#'],
    ['impossib', 'guide/impossibility#'],
    ['A_k', 'algorithms/ak#'],
    ['lower bound', 'guide/impossibility#'],
    ['B_k', 'algorithms/bk#'],
    ['uk', 'algorithms/uk#'],
    ['Chang-Roberts', 'algorithms/chang-roberts#'],
    ['how do I install', 'guide/getting-started#'],
    ['model checking', 'guide/checking#'],
    ['counterexample', 'guide/checking#'],
    ['couterexample', 'guide/checking#'],
    ['scheduler', 'guide/schedulers-and-channels#'],
    ['expected messages', 'guide/randomised#'],
    ['marking', 'guide/teaching#'],
    ['Figure 1', 'playground#the-paper-s-figure-1'],
    ['message complexity', 'guide/model#costs'],
    ['encryption', 'guide/live#'],
    ['RunResult', 'reference/api/simulator#'],
    ['startProcess', 'reference/api/core#startprocess'],
    ['makeLabel', 'reference/api/core#makelabel'],
    ['simulate', 'reference/api/simulator#simulate'],
  ])('%s finds %s first', (words, first) => expect(found(words)[0]).toContain(`/${first}`));

  test('a name in the API that is also a common word is among the first few', () => {
    expect(found('check').slice(0, 8)).toContainEqual(expect.stringMatching(/api\/checker#check$/));
  });

  test.each(['expected', 'expected message', 'marking', 'check'])('%s itself comes before all near words', (words) => {
    const areExact = index.search(words).map(({ terms }) => words.split(' ').every((word) => terms.includes(word)));
    expect(areExact).toContain(false);
    expect(areExact.lastIndexOf(true)).toBe(areExact.indexOf(false) - 1);
  });
});
