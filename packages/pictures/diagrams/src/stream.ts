import { readScene } from './cutting.js';
import type { Look } from './figure.js';
import { readStream, type Drawing } from './reading.js';
import { drawSnapshot } from './ring-picture.js';
import type { StreamedRun } from './run.js';
import type { SceneOptions } from './scene.js';
import { readShivizLog } from './shiviz.js';
import { readSnapshot } from './snapshot.js';
import { drawScene } from './space-time.js';

export const FORMATS = ['space-time', 'ring', 'shiviz'] as const;

export interface DrawingOptions extends SceneOptions, Look {
  /** `space-time` unless given. */
  readonly format?: (typeof FORMATS)[number];
}

/** Draws a run in any format, without ever holding all its steps. */
export async function drawStream(run: StreamedRun, options: DrawingOptions = {}): Promise<Drawing> {
  if (options.format === 'shiviz') return readStream(run, readShivizLog(run.ring));
  if (options.format === 'ring') {
    const snapshot = await readStream(run, readSnapshot(run.ring, options));
    return { text: drawSnapshot(snapshot, options), violations: snapshot.violations, omitted: snapshot.omitted };
  }
  const scene = await readStream(run, readScene(run.ring, options));
  return { text: drawScene(scene, options), violations: scene.violations, omitted: scene.omitted };
}
