import type { Options } from 'minisearch';
import type { DefaultTheme } from 'vitepress';

/** What people search for, where a page says it in other words. */
const SYNONYMS: Readonly<Record<string, string>> = {
  'guide/getting-started.md': 'install installation setup quick start npm',
  'guide/tour.md': 'tutorial introduction',
  'guide/model.md': 'definitions glossary homonyms anonymous',
  'guide/impossibility.md': 'impossible symmetry proof theorem',
  'guide/results.md': 'complexity',
  'guide/teaching.md': 'marking grade grading autograder homework assignment coursework lab',
  'guide/checking.md': 'model checking model checker verify verification',
  'guide/crashes.md': 'failure failure detector fault tolerance re-election coordinator dies kill',
  'guide/randomised.md': 'randomized probability expected messages',
  'guide/spin.md': 'Promela export model checker pan',
  'guide/writing-an-algorithm.md': 'custom algorithm own algorithm',
  'guide/other-languages.md': 'Java C C++ Go Rust executable binary stdin stdout',
  'guide/schedulers-and-channels.md': 'adversary daemon faults message loss',
  'guide/ring-files.md': 'input CSV JSON Excel spreadsheet',
  'guide/traces.md': 'replay record log',
  'guide/drawing.md': 'diagram picture SVG visualise visualize visualisation visualization',
  'guide/cluster.md': 'HPC resume checkpoint',
  'guide/live.md': 'deploy network TCP production security',
  'guide/performance.md': 'benchmark speed',
  'reference/commands.md': 'CLI command line options flags help',
};

interface Section {
  readonly id: string;
  /** The headings above its own. */
  readonly titles: readonly string[];
}

/** They belong to a page's opening section. */
const synonymsOf = ({ id, titles }: Section): string =>
  Object.entries(SYNONYMS).find(([page]) => titles.length === 0 && id.includes(page.replace(/md$/, 'html')))?.[1] ?? '';

const isApi = (path: string): boolean => path.startsWith('reference/api/');

/** Of an API page, only the package and the names that it defines. */
const outlineOf = (page: string): string =>
  page
    .replace(/^## References[^]*/m, '')
    .match(/^#(?:##)? .*/gm)
    ?.join('\n\n') ?? '';

// The functions below are sent to the browser as text, so those that run there can use nothing else from this file.
const indexing: Options<Section> = {
  fields: ['title', 'titles', 'text', 'synonyms'],
  // It runs only as the index is built.
  extractField: (section, field) => (field === 'synonyms' ? synonymsOf(section) : section[field as keyof Section]),
  // A_k is one word, and the same as Ak and the algorithm's name, ak.
  tokenize: (text) => text.replaceAll('_', '').split(/[^\p{L}\p{N}]+/u),
  processTerm: (term) => {
    const word = term.toLowerCase();
    // Every word must be found, so those that only make a question of it are dropped.
    if (/^(a|an|the|how|do|does|i|my|to|what|is)$/.test(word)) return null;
    // A plural is the same word.
    return word.replace(/(?<=ss)es$|(?<=..[^s])s$/, '');
  },
};

export const search: DefaultTheme.LocalSearchOptions = {
  detailedView: true,
  _render(page, environment, markdown) {
    if (!isApi(environment.relativePath)) return markdown.render(page, environment);
    // An entry with no text is left out.
    return markdown.render(outlineOf(page), environment).replace(/<\/h\d>/g, '$& API');
  },
  miniSearch: {
    options: indexing,
    searchOptions: {
      combineWith: 'AND',
      boost: { title: 4, synonyms: 4, text: 2, titles: 1 },
      // One slip in a short word makes another word.
      fuzzy: (term) => (term.length > 5 ? 0.2 : false),
      // Only this hook sees a result beside the whole query. It runs before they are sorted, so it weighs them too.
      filter: (result) => {
        const WEIGHTS = {
          // Small enough to put a word that is merely close, or longer, behind every result with the word itself.
          nearWord: 1e-9,
          // A page comes before the sections of other pages, and a heading (or its synonyms) with every word first.
          page: 3,
          heading: 10,
          // The API comes last, unless one of its names is typed in full.
          api: 1e-3,
          apiName: 4,
        };
        const { id, titles } = result as unknown as Section;
        const { queryTerms, match } = result;
        const exact = queryTerms.filter((term) => Object.hasOwn(match, term));
        const isInHeading = queryTerms.every(
          (term) => exact.includes(term) && match[term].some((field) => ['title', 'synonyms'].includes(field)),
        );
        result.score *= WEIGHTS.nearWord ** (queryTerms.length - exact.length);
        if (id.includes('/reference/api/')) result.score *= isInHeading ? WEIGHTS.apiName : WEIGHTS.api;
        else result.score *= (titles.length === 0 ? WEIGHTS.page : 1) * (isInHeading ? WEIGHTS.heading : 1);
        return true;
      },
    },
  },
};
