import type { Effort, Label } from '@ringleader/core';

/** Copying a label takes a fraction of the time of delivering a message. */
const LABELS_COPIED_IN_A_STEP = 4;

/**
 * What a contest takes on a ring, with so many more laps after it. A collect is copied by each loser that it passes, so
 * a long row of losers, as on a sorted ring, takes quadratic work for few messages. Only playing the contest shows
 * that, which this does on the segments' ends alone.
 */
export function contestEffort(labels: readonly Label[], moreLaps: number): Effort {
  const n = labels.length;
  let ends = labels.map((_, process) => process);
  let [laps, copied] = [moreLaps, 0];
  for (; ends.length > 1; laps += 3) {
    const lengths = ends.map((end, place) => (end - (ends.at(place - 1) as number) + n) % n);
    const labelAt = (place: number, offset: number): Label =>
      labels[(ends[place] - lengths[place] + 1 + offset + n) % n];
    const rising = ends.map((_, place) => {
      const behind = (place || ends.length) - 1;
      for (let offset = 0; offset < lengths[behind] && offset < lengths[place]; offset++) {
        if (labelAt(behind, offset) !== labelAt(place, offset)) return labelAt(behind, offset) < labelAt(place, offset);
      }
      return lengths[behind] < lengths[place];
    });
    const wins = (place: number): boolean => rising[place] && !rising.at(place - 1);
    const winners = ends.filter((_, place) => wins(place));
    // Equal segments all round: the ring is symmetric.
    if (winners.length === 0) break;
    let collector = winners[winners.length - 1];
    ends.forEach((end, place) => {
      copied += (end - collector + n) % n;
      if (wins(place)) collector = end;
    });
    ends = winners;
  }
  // The segments share the ring out among them, so they hold O(n) labels in all.
  return { messages: laps * n, steps: laps * n + copied / LABELS_COPIED_IN_A_STEP, labels: 4 * n };
}
