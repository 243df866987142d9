import { exec, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const hasSpin = !spawnSync('spin', ['-V']).error && !spawnSync('cc', ['--version']).error;

export const PLAIN = ['spin -a model.pml', 'cc -o pan pan.c', './pan'];

/** Runs shell commands beside `model.pml`, and reads pan's last report. */
export async function spin(text, commands = PLAIN) {
  const cwd = mkdtempSync(join(tmpdir(), 'ringleader-spin-'));
  try {
    writeFileSync(join(cwd, 'model.pml'), text);
    const { stdout } = await promisify(exec)(commands.join(' && '), { cwd, maxBuffer: Infinity });
    const errors = Number([...stdout.matchAll(/errors: (\d+)/g)].at(-1)[1]);
    return { errors, failed: /assertion violated\W+(\w+)/.exec(stdout)?.[1], stdout };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
