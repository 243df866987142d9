import { getSystemErrorMap } from 'node:util';

export const SECRET_HINT = 'do both ends have the same secret?';

/** Such as `connection refused`. */
export function describeSystemError({ code, errno, message }: NodeJS.ErrnoException): string {
  // A reset that the system did not report is Node's name for a TLS handshake that was broken off.
  if (code?.startsWith('ERR_SSL') || (code === 'ECONNRESET' && errno === undefined))
    return `TLS failed: ${SECRET_HINT}`;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
