/** What a worker tells its page, beside its answers: whether the user's code may be running. */
export interface Pulse {
  readonly inCode: boolean;
}

// The real one, which the user's code cannot replace. Outside a worker there is none.
const post = (globalThis as { postMessage?: (pulse: Pulse) => void }).postMessage?.bind(globalThis);

export const sendPulse = (inCode: boolean): void => post?.({ inCode });

export const isPulse = (data: unknown): data is Pulse => typeof data === 'object' && data !== null && 'inCode' in data;
