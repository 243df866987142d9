import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const KB = 1024;
/** In milliseconds. Asking another program is too slow for every look. */
const BETWEEN_QUESTIONS = 500;

/** The peak, so that a spike between two looks counts too, and with its children, since it may be a shell's script. */
function peakOnLinux(pid: number): number {
  try {
    const own = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1] ?? 0;
    return childrenOf(pid).reduce((sum, child) => sum + peakOnLinux(child), KB * Number(own));
  } catch {
    return 0;
  }
}

function childrenOf(pid: number): number[] {
  try {
    return (readFileSync(`/proc/${pid}/task/${pid}/children`, 'latin1').match(/\d+/g) ?? []).map(Number);
  } catch {
    return [];
  }
}

/** Both commands end with the kilobytes. */
function askSystem(pid: number): number {
  const [file, ...args] =
    process.platform === 'win32'
      ? ['tasklist', '/nh', '/fo', 'csv', '/fi', `PID eq ${pid}`]
      : ['ps', '-o', 'rss=', '-p', String(pid)];
  const { stdout } = spawnSync(file, args, { windowsHide: true });
  return KB * Number(String(stdout).split('","').at(-1)?.replace(/\D/g, ''));
}

/** Gives a function that tells how many bytes a process takes, and 0 once it has gone. */
export function gaugeOf(pid: number): () => number {
  if (process.platform === 'linux') return () => peakOnLinux(pid);
  let [size, asked] = [0, performance.now()];
  return () => {
    if (performance.now() - asked > BETWEEN_QUESTIONS) [size, asked] = [askSystem(pid), performance.now()];
    return size;
  };
}
