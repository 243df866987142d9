import { isDecimal, makeLabel, withoutExponent } from '@ringleader/core';
import { labelsOf, type Ring } from '@ringleader/ring';
import { HEADING_WORD, NO_VALUE } from './mistakes.js';
import { wantedNames } from './options.js';

const isPlain = (name: string): boolean =>
  isDecimal(name) ||
  (/^\p{L}[\p{L}\d_.-]*$/u.test(name) && !NO_VALUE.test(name) && !wantedNames({}).includes(name.toLowerCase()));

const precedes = (a: string, b: string): boolean =>
  (isDecimal(a) && isDecimal(b) && Number(a) < Number(b)) || makeLabel(a) < makeLabel(b);

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that `parseRing` reads back as the same ring: `3,1,3,2` when the labels allow it, and otherwise JSON. */
export function formatRing(ring: Ring): string {
  const { names } = ring;
  const labels = labelsOf(ring);
  const rankedAsText = names.some(
    (name, rank) => withoutExponent(name) !== name || (rank > 0 && !precedes(names[rank - 1], name)),
  );
  if (!rankedAsText && names.every(isPlain) && !HEADING_WORD.test(labels[0])) return labels.join(',');
  const json = JSON.stringify(rankedAsText ? { labelType: 'text', labels } : labels);
  return json.replace(/[\p{Cc}\p{Cf}\u2028\u2029\ufffd]/gu, (unseen) => unseen.split('').map(escapeUnit).join(''));
}
