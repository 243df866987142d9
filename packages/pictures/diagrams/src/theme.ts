import type { Ring } from '@ringleader/ring';

export const THEME_NAMES = ['light', 'dark', 'grey'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Theme {
  readonly paper: string;
  readonly ink: string;
  readonly muted: string;
  readonly rule: string;
  readonly shade: string;
  readonly gold: string;
  readonly alarm: string;
  /** Each can be read against `paper`, and `paper` against each. */
  readonly labels: readonly string[];
}

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: {
    paper: '#ffffff',
    ink: '#1c2128',
    muted: '#5b6470',
    rule: '#e4e7eb',
    shade: '#fdeeb8',
    gold: '#ffc933',
    alarm: '#c4122f',
    labels: ['#0b66c3', '#b85300', '#0a7d5a', '#9339b0', '#7d6a00', '#c02a78', '#0b7689', '#5246c9', '#7c4a2d'],
  },
  dark: {
    paper: '#1b1b1f',
    ink: '#eceef1',
    muted: '#a3abb6',
    rule: '#303138',
    shade: '#4a4020',
    gold: '#ffc933',
    alarm: '#ff7b88',
    labels: ['#6cb6ff', '#ffa657', '#4fd1a1', '#d8a0f5', '#d9c84a', '#ff92c7', '#58d0e3', '#a8a2ff', '#d2a98c'],
  },
  grey: {
    paper: '#ffffff',
    ink: '#000000',
    muted: '#555555',
    rule: '#e4e4e4',
    shade: '#e0e0e0',
    gold: '#ffffff',
    alarm: '#000000',
    labels: ['#333333'],
  },
};

/** How each label is shown, by rank. */
export interface Palette {
  readonly colour: (rank: number | undefined) => string;
  readonly multiplicity: (rank: number) => number;
  /** Says so if one colour serves several labels. */
  readonly notes: readonly string[];
}

/** When labels outnumber the colours, only those with homonyms get one. */
export function paletteFor({ ranks, names }: Ring, { labels, muted }: Theme): Palette {
  const copies = new Uint32Array(names.length);
  for (const rank of ranks) copies[rank]++;
  let used = 0;
  const colours = Array.from(copies, (count) =>
    count > 1 || names.length <= labels.length ? labels[used++ % labels.length] : muted,
  );
  const notes = [
    ...(used < names.length ? ['Unique labels are grey.'] : []),
    ...(used > labels.length ? ['There are more labels than colours, so colours repeat.'] : []),
  ];
  return {
    colour: (rank) => (rank === undefined ? muted : colours[rank]),
    multiplicity: (rank) => copies[rank],
    notes: labels.length > 1 ? notes : [],
  };
}
