/** Wrong usage or input. Its message is for the user as it stands, and the command exits 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A budget ran out or a peer was lost. Never a pass: the command exits 3. */
export class NoVerdict extends Error {
  override name = 'NoVerdict';
}

/** Thrown by an algorithm that receives a message which none of its rules accepts. */
export class NoRule extends Error {
  override name = 'NoRule';

  constructor(mode: string, message: unknown) {
    super(`no rule for a process that is ${mode} and receives ${JSON.stringify(message)}`);
  }
}
