/** Windows has none, but there Node ends the processes that a process has started when that one ends. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Kills a process that leads a group, and all that it has started. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // They have all gone already.
  }
}
