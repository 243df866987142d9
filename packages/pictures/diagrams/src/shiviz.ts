import type { Ring } from '@ringleader/ring';
import type { SentMessage } from '@ringleader/simulator';
import { counted, escapeControls, formatCount } from '@ringleader/text';
import { narrateStep } from '@ringleader/traces';
import { readOutline } from './outline.js';
import { readRun, type Drawing, type Reading } from './reading.js';
import { noteOmissions, type DrawnRun } from './run.js';
import { Transit } from './transit.js';

/** The regular expression with which ShiViz parses the log. */
export const SHIVIZ_PATTERN = String.raw`(?<host>\S*) (?<clock>{.*})\n(?<event>.*)`;

/** Its text is as it is pasted into ShiViz. A file needs `shivizFile`. */
export type ShivizLog = Drawing;

/** For each process that has been heard of, how many of its events. */
type Clock = ReadonlyMap<number, number>;

/** ShiViz counts the lines before each event afresh, so its time grows as the square of a log: 15 s for 1.4 MB. */
const MOST_CHARACTERS = 512 * 2 ** 10;

function hostOf(process: number, { ranks, names }: Ring): string {
  const name = names[ranks[process]];
  return /^[\w.-]{1,24}$/.test(name) ? `p${process}:${name}` : `p${process}`;
}

export function* readShivizLog(ring: Ring): Reading<ShivizLog> {
  const outline = yield* readOutline('time');
  const { violations } = outline;
  const verdict = violations.map(({ property, detail }) => `VIOLATED ${property}: ${detail}`).join('; ');
  const clocks = new Map<number, Clock>();
  const transit = new Transit<{ sent: SentMessage; clock: Clock }>();
  const entries: string[] = [];
  let length = 0;
  let verdictToTell = verdict;
  yield (step) => {
    if (length > MOST_CHARACTERS) return;
    const { process, kind } = step.move;
    const clock = new Map(clocks.get(process));
    // The dead process never read what moves on, so only its notices tell of its past.
    transit.crash(step, (sent, old) => ({ sent, clock: old?.clock ?? clock }));
    const heard = transit.take(step)?.clock;
    if (heard && kind === 'deliver' && !step.unread) {
      for (const [other, count] of heard) clock.set(other, Math.max(count, clock.get(other) ?? 0));
    }
    clocks.set(process, clock.set(process, (clock.get(process) ?? 0) + 1));
    for (const sent of step.sent) transit.send({ sent, clock });
    const written = JSON.stringify(
      Object.fromEntries([...clock].map(([other, count]) => [hostOf(other, ring), count])),
    );
    const blamed = outline.blamed.size > 0 ? outline.blamed.has(entries.length) : entries.length === outline.steps - 1;
    const event = narrateStep({ ...step, changes: undefined }, ring) + (blamed && verdict ? `; ${verdict}` : '');
    const entry = `${hostOf(process, ring)} ${written}\n${escapeControls(event)}`;
    if (blamed) verdictToTell = '';
    entries.push(entry);
    length += entry.length;
  };
  const missing = outline.steps - entries.length;
  const window = `Showing the first ${counted(entries.length, 'step')}. Left out: the other ${formatCount(missing)}.`;
  const omitted = noteOmissions(outline, missing > 0 && window);
  const text = [entries.join('\n'), escapeControls(verdictToTell), omitted].filter(Boolean).join('; ');
  return { text: `${text}\n`, violations, omitted };
}

/** A log with vector clocks, one event for each step. A run too large for ShiViz is cut to its first steps. */
export function shivizLog(run: DrawnRun): ShivizLog {
  return readRun(run, readShivizLog(run.ring));
}

/** A log as ShiViz's upload wants it: the pattern on line 1, and on line 2 the delimiter of executions, which is none. */
export function shivizFile(log: string): string {
  return `${SHIVIZ_PATTERN}\n\n${log}`;
}
