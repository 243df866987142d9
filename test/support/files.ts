import { join } from 'node:path';
import { asAlgorithm } from '@ringleader/guard';
import { codeOf } from '@ringleader/purity';
import { withBundles } from '../../packages/runtime/node/src/users/bundles.js';
import { UserModule } from '../../packages/runtime/node/src/users/module.js';
import { root } from './cli.js';

/** A user's file as the checker is given it, but in this thread. The path may start from the checkout. */
export async function loadCode(file) {
  const path = file.startsWith('/') ? file : join(root, file);
  const { bundles } = await withBundles({ uses: [path] });
  const module = new UserModule(bundles.get(path));
  return codeOf(module.program, module.watch, () => module.evaluate(asAlgorithm));
}
