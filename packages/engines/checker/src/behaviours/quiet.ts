/** Drops what is logged meanwhile, for steps that a run has taken or will take for itself. */
export function quietly<Result>(work: () => Result): Result {
  const methods = { ...console };
  for (const name of Object.keys(methods)) Reflect.set(console, name, () => undefined);
  try {
    return work();
  } finally {
    Object.assign(console, methods);
  }
}
