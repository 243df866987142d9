import { algorithms } from './algorithms.js';
import { findByName } from './lookup.js';

/** What the paper's Table 1 says beyond the costs that its algorithms declare. */
export const paperTable = {
  entries: [
    { algorithm: 'uk', orders: { messages: 'O(n² + kn)' } },
    { algorithm: 'ak' },
    { algorithm: 'bk', orders: { time: 'O(k²n²)', messages: 'O(k²n²)' } },
  ],
  impossibilities: [
    { claim: 'unique', algorithm: 'uk' },
    { claim: 'asymmetric', algorithm: 'ak' },
    { claim: 'bounded', algorithm: 'bk' },
  ],
} as const;

interface TableContents {
  readonly entries: readonly ((typeof paperTable.entries)[number] | { readonly algorithm: string })[];
  readonly impossibilities: readonly (typeof paperTable.impossibilities)[number][];
}

/** Table 1 for these algorithms, by name or path. Its impossibilities say nothing of a user's file, so one drops them. */
export function paperTableFor(names: readonly string[]): TableContents {
  const builtIns = names.map((name) => findByName(algorithms, name)?.name);
  return {
    entries: names.map(
      (name, place) => paperTable.entries.find(({ algorithm }) => algorithm === builtIns[place]) ?? { algorithm: name },
    ),
    impossibilities: builtIns.includes(undefined) ? [] : paperTable.impossibilities,
  };
}
