// Stands in for `vitepress build`, which takes `--base` as it is typed, and breaks every link if a slash is missing.
import { posix } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vitepress';

const { values } = parseArgs({ options: { base: { type: 'string', default: '/' }, outDir: { type: 'string' } } });
await build(undefined, { ...values, base: posix.join('/', values.base, '/') });
