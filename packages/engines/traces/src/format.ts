import type { Ending, Violation } from '@ringleader/judge';
import type { Scenario } from '@ringleader/model';
import type { RunResult, Step } from '@ringleader/simulator';

export const TRACE_FORMAT = 'ringleader-trace';
export const TRACE_VERSION = 3;

/** The last line of a trace. A file without it was cut short. */
export interface TraceEnd {
  readonly ending: Ending;
  readonly steps: number;
  readonly cycleStart?: number;
  readonly violations: readonly Violation[];
}

/** A whole trace, in memory. */
export interface Trace {
  readonly scenario: Scenario;
  readonly steps: readonly Step[];
  readonly end: TraceEnd;
}

export function headerLine(scenario: Scenario): string {
  return `${JSON.stringify({ format: TRACE_FORMAT, version: TRACE_VERSION, scenario })}\n`;
}

export function stepLine(step: Step): string {
  return `${JSON.stringify(step)}\n`;
}

export function endLine({ ending, steps, cycleStart, violations }: TraceEnd | RunResult): string {
  return `${JSON.stringify({ end: { ending, steps, cycleStart, violations } })}\n`;
}

export function formatTrace({ scenario, steps, end }: Trace): string {
  return headerLine(scenario) + steps.map(stepLine).join('') + endLine(end);
}
