import { InputError } from '@ringleader/core';
import { schedulers } from '@ringleader/schedulers';
import type { Parts } from '@ringleader/simulator';
import { escapeControls } from '@ringleader/text';
import { algorithms } from './algorithms.js';
import { channels } from './channels.js';

// So that U_k and Chang–Roberts can be typed as the literature writes them.
const simplified = (name: string): string => name.toLowerCase().replace(/[\s_–-]/g, '');

/** The entry of that name, in any letter case. */
export function findByName<Entry extends { name: string }>(entries: readonly Entry[], name: string): Entry | undefined {
  return entries.find((entry) => simplified(entry.name) === simplified(name));
}

function lookUpIn<Entry extends { name: string }>(entries: readonly Entry[], kind: string): (name: string) => Entry {
  return (name) => {
    const entry = findByName(entries, name);
    if (entry) return entry;
    const known = entries.map((each) => each.name).join(', ');
    throw new InputError(`there is no ${kind} "${escapeControls(name)}"; choose from ${known}`);
  };
}

/** Finds the built-in parts by name. It never loads a file. */
export const builtIn: Parts = {
  algorithm: lookUpIn(algorithms, 'algorithm'),
  scheduler: lookUpIn(schedulers, 'scheduler'),
  channel: lookUpIn(channels, 'channel'),
};
