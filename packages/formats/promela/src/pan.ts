// What SPIN's verifier, pan, needs in order to finish.
import { quote } from 'shlex';
import type { Table } from './table.js';
import type { Extent } from './tabulation.js';

/** The verifier's own default. */
const DEFAULT_DEPTH = 10_000;
/** Its stack takes some 60 bytes for each, used or not. */
const MOST_DEPTH = 2_000_000;
/** One step of an algorithm is several statements of the model, and too shallow a search is no verdict. */
const TRANSITIONS_PER_STEP = 10;

export interface PanLimits {
  readonly vectorBytes: number;
  readonly depth: number;
  readonly memoryMb: number;
}

const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;

/** Each is on the generous side. */
export function limitsFor(n: number, twoWay: boolean, { mostSent }: Table, extent: Extent): PanLimits {
  const perProcess = 56 + 3 * mostSent + (twoWay ? 2 : 1) * (16 + 2 * extent.capacity);
  const vectorBytes = 64 + n * perProcess;
  return {
    vectorBytes: roundUp(vectorBytes, 1024),
    depth: Math.min(MOST_DEPTH, roundUp(TRANSITIONS_PER_STEP * (extent.longestPath + n), DEFAULT_DEPTH)),
    memoryMb: roundUp(1024 + (extent.configurations * vectorBytes) / 2 ** 20, 1024),
  };
}

export function commandsFor(file: string, { vectorBytes, depth, memoryMb }: PanLimits): string[] {
  return [
    `spin -a ${quote(file.replace(/^-/, './-'))}`,
    `cc -DSAFETY -DVECTORSZ=${vectorBytes} -DMEMLIM=${memoryMb} -o pan pan.c`,
    `./pan -m${depth} -n`,
  ];
}

/** pan resets the handler of SIGINT just before it prints its report, and has no other hook there. */
export function writePanDefaults({ depth }: PanLimits): string {
  return `/* Left alone, pan reports "errors: 0" of a search that it cut short. This makes that an error, and gives pan its depth. */
c_decl {
  extern long maxdepth;
  extern unsigned char bounded;
  __attribute__((constructor)) static void set_defaults(void) { maxdepth = ${depth}; bounded = 1; }
  \\#define signal(number, handler) (errors += (handler) == SIG_DFL && !done && !errors, signal(number, handler))
}`;
}
