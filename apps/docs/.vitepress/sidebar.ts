import { readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';

type Item = DefaultTheme.SidebarItem;

const guide = (pages: Readonly<Record<string, string>>): Item[] =>
  Object.entries(pages).map(([page, text]) => ({ text, link: `/guide/${page}` }));

const algorithms = JSON.parse(readFileSync(new URL('../algorithms/sidebar.json', import.meta.url), 'utf8')) as Item[];

export const sidebar: Item[] = [
  { text: 'Start', items: guide({ tour: 'A five-minute tour', 'getting-started': 'Getting started' }) },
  {
    text: 'For students',
    items: guide({
      model: 'The model',
      impossibility: 'What cannot be done',
      'writing-an-algorithm': 'Writing an algorithm',
      python: 'Writing in Python',
      'other-languages': 'Any other language',
      checking: 'Checking',
      crashes: 'Crashes',
    }),
  },
  { text: 'For lecturers', items: guide({ teaching: 'Teaching', drawing: 'Drawing', traces: 'Traces' }) },
  {
    text: 'For researchers',
    items: guide({
      'from-idea-to-result': 'From an idea to a result',
      experiments: 'Experiments',
      results: 'Results',
      randomised: 'Coins and exact odds',
      'schedulers-and-channels': 'Schedulers and channels',
      spin: 'A second opinion from SPIN',
      cluster: 'On a cluster',
    }),
  },
  {
    text: 'For engineers',
    items: [
      ...guide({ choosing: 'Choosing an algorithm' }),
      { text: 'The algorithms', link: '/algorithms/', collapsed: true, items: algorithms },
      ...guide({ live: 'Live rings' }),
    ],
  },
  {
    text: 'Reference',
    items: [
      { text: 'Commands', link: '/reference/commands' },
      ...guide({ commands: 'Using the command', 'ring-files': 'Ring files', performance: 'Performance' }),
      { text: 'API', link: '/reference/api/' },
    ],
  },
  { text: 'For maintainers', items: guide({ architecture: 'Architecture', releasing: 'Releasing' }) },
];
