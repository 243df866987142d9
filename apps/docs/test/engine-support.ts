import { runCheck } from '../src/engine/check.js';
import { compile } from '../src/engine/compile.js';
import { EDITED } from '../src/engine/script.js';
import { Session } from '../src/engine/session.js';

export const check = async (code, options = { upTo: 5 }) =>
  runCheck({ algorithm: EDITED, ...options }, await compile(code), () => undefined);

export async function loaded(source) {
  const session = new Session();
  return { session, summary: await session.load(source, source.code && (await compile(source.code))) };
}
