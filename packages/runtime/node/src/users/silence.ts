let silences = 0;

export const isSilent = (): boolean => silences > 0;

/** Drops what a user's code prints meanwhile, for a run that is made a second time. */
export function silently<Result>(work: () => Result): Result {
  const streams = [process.stdout, process.stderr].map((stream) => ({ stream, write: stream.write.bind(stream) }));
  for (const { stream } of streams) stream.write = () => true;
  silences++;
  try {
    return work();
  } finally {
    silences--;
    for (const { stream, write } of streams) stream.write = write;
  }
}
