// What sweeps, searches and tables all require of their input.
import { InputError } from '@ringleader/core';
import { escapeControls } from '@ringleader/text';

export interface Loaded<Part> {
  readonly source: string;
  readonly part: Part;
}

/** Rows tell parts apart by name alone, so two different ones may not share it. */
export function loadAll<Part extends { name: string }>(
  sources: readonly string[],
  load: (source: string) => Part,
): Loaded<Part>[] {
  const byName = new Map<string, Loaded<Part>>();
  for (const source of new Set(sources)) {
    const part = load(source);
    const earlier = byName.get(part.name);
    if (earlier && earlier.part !== part) {
      throw new InputError(escapeControls(`${earlier.source} and ${source} are both named ${part.name}; rename one`));
    }
    byName.set(part.name, earlier ?? { source, part });
  }
  return [...byName.values()];
}

export function requireCounts(name: string, values: readonly number[]): void {
  if (values.length === 0 || !values.every((value) => Number.isSafeInteger(value) && value >= 1)) {
    throw new InputError(`${name} takes whole numbers from 1 up`);
  }
}
