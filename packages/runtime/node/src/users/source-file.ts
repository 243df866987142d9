import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Source } from '@ringleader/loader';
import { fileError } from '../files/errors.js';
import { decodeText } from '../files/text.js';

export function readSource(path: string, name = relative('.', path)): Source {
  try {
    const filename = realpathSync(path);
    const text = decodeText(readFileSync(filename));
    // Git may change line ends on the way to another machine.
    const digest = createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex');
    const meta = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
    return { name, path: filename, digest, text, meta };
  } catch (error) {
    throw fileError(error, 'read', name);
  }
}
