/** Drops what a user's code prints meanwhile, for a run that is made a second time. */
export function silently<Result>(work: () => Result): Result {
  const streams = [process.stdout, process.stderr].map((stream) => ({ stream, write: stream.write.bind(stream) }));
  for (const { stream } of streams) stream.write = () => true;
  try {
    return work();
  } finally {
    for (const { stream, write } of streams) stream.write = write;
  }
}
