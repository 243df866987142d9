import type { Moment } from './outline.js';
import type { Scene } from './scene.js';

/** As parts of a column, the most that lies between two steps at one time, and that all of them span. */
const NUDGE = { step: 0.26, all: 0.6 };

/**
 * By step number, the fraction of a column that parts steps which come one after another at one time. The steps of one
 * process are centred on their column. A notice takes no time, so the column of a crash is laid out for all the processes
 * together, rightwards: a last step, then the crash, then the steps that read its notices.
 */
export function nudgesOf({ rows, arrows }: Scene): Map<number, number> {
  const notices = arrows.filter(({ token }) => token.notice);
  const crashColumns = new Set(notices.map(({ from }) => from.column));
  const crashHeardAt = new Map(notices.map(({ from, to }) => [to?.index, from.index]));
  const groups = new Map<string, Moment[]>();
  for (const event of rows.flatMap(({ events }) => events).sort((a, b) => a.index - b.index)) {
    const key = crashColumns.has(event.column) ? `${event.column}` : `${event.column} ${event.process}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(event);
  }
  const nudges = new Map<number, number>();
  for (const group of groups.values()) {
    const ofStep = new Map<number | undefined, number>();
    const ofProcess = new Map<number, number>();
    for (const { index, process } of group) {
      const place = 1 + Math.max(ofProcess.get(process) ?? -1, ofStep.get(crashHeardAt.get(index)) ?? -1);
      ofStep.set(index, place);
      ofProcess.set(process, place);
    }
    const places = 1 + Math.max(...ofProcess.values());
    const gap = Math.min(NUDGE.step, NUDGE.all / places);
    const onTheColumn = crashColumns.has(group[0].column) ? 0 : (places - 1) / 2;
    for (const { index } of group) nudges.set(index, ((ofStep.get(index) ?? 0) - onTheColumn) * gap);
  }
  return nudges;
}
