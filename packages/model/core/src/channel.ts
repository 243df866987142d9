export const FAULT_KINDS = ['lose', 'duplicate', 'overtake'] as const;

/** What happens to the message at position `at` of a link, where 0 is the oldest. */
export interface Fault {
  /** `duplicate` puts a copy right behind it. `overtake` moves it to the front. */
  readonly kind: (typeof FAULT_KINDS)[number];
  readonly at: number;
}

export interface Channel {
  readonly name: string;
  readonly summary?: string;
  /** The faults that may strike a link holding these messages, oldest first. A reliable FIFO channel has none. */
  faults?(waiting: readonly unknown[]): readonly Fault[];
}

/** The link's contents after a fault. */
export function applyFault<Item>(waiting: readonly Item[], { kind, at }: Fault): Item[] {
  if (kind === 'duplicate') return waiting.toSpliced(at, 0, waiting[at]);
  const others = waiting.toSpliced(at, 1);
  return kind === 'lose' ? others : [waiting[at], ...others];
}
