import { readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';

type Item = DefaultTheme.SidebarItem;

const guide = (pages: Readonly<Record<string, string>>): Item[] =>
  Object.entries(pages).map(([page, text]) => ({ text, link: `/guide/${page}` }));

const algorithms = JSON.parse(readFileSync(new URL('../algorithms/sidebar.json', import.meta.url), 'utf8')) as Item[];

export const sidebar: Item[] = [
  {
    text: 'Start',
    items: guide({
      tour: 'A five-minute tour',
      'getting-started': 'Getting started',
      'from-idea-to-result': 'From an idea to a result',
    }),
  },
  {
    text: 'Theory',
    items: guide({ model: 'The model', impossibility: 'What cannot be done', results: 'Results' }),
  },
  {
    text: 'Algorithms',
    items: [
      ...guide({ choosing: 'Choosing an algorithm' }),
      { text: 'The algorithms', link: '/algorithms/', collapsed: true, items: algorithms },
    ],
  },
  {
    text: 'Using it',
    items: guide({
      'ring-files': 'Ring files',
      'writing-an-algorithm': 'Writing an algorithm',
      python: 'Writing in Python',
      'other-languages': 'Any other language',
      'schedulers-and-channels': 'Schedulers and channels',
      checking: 'Checking',
      crashes: 'Crashes',
      randomised: 'Coins and exact odds',
      spin: 'A second opinion from SPIN',
      teaching: 'Teaching',
      traces: 'Traces',
      drawing: 'Drawing',
      experiments: 'Experiments',
      cluster: 'On a cluster',
      live: 'Live rings',
    }),
  },
  {
    text: 'Reference',
    items: [
      { text: 'Commands', link: '/reference/commands' },
      ...guide({ commands: 'Using the command' }),
      { text: 'API', link: '/reference/api/' },
    ],
  },
  {
    text: 'The project',
    items: guide({ architecture: 'Architecture', performance: 'Performance', releasing: 'Releasing' }),
  },
];
